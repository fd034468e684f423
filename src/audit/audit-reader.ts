import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { nameActors } from '../access/actors.js';
import type { Caller } from '../access/caller.js';
import { Database } from '../platform/database/database.js';
import { givenFilters, toPage, type Page } from '../platform/http/paging.js';
import { during } from '../platform/http/period.js';
import { AuditEntry } from './audit-entry.entity.js';
import type { AuditEntryView, AuditQuery } from './audit.schema.js';
import { verifyChain, type ExportedEntry, type Verification } from './chain.js';

const BATCH = 1000;

@Injectable()
export class AuditReader {
  constructor(private readonly db: Database) {}

  async list({ project }: Caller, query: AuditQuery): Promise<Page<AuditEntryView>> {
    const { limit, cursor, actor, action, subject } = query;
    const rows = await this.db.manager.find(AuditEntry, {
      where: givenFilters<AuditEntry>({
        project_id: project.id,
        seq: cursor === undefined ? undefined : LessThan(cursor),
        actor,
        action,
        subject,
        at: during(query),
      }),
      order: { seq: 'DESC' },
      take: limit + 1,
    });
    const page = toPage(rows, limit, (row) => row.seq);
    const named = await nameActors(
      this.db,
      page.data.map((row) => row.actor),
    );
    return {
      ...page,
      data: page.data.map((row) => ({ ...exported(row), actor_name: named(row.actor).name })),
    };
  }

  async verify(caller: Caller, earlierHead: string | undefined): Promise<Verification> {
    const { hash } = await this.db.one<{ hash: string }>`
      SELECT hash FROM audit_heads WHERE project_id = ${caller.project.id}`;
    return verifyChain(this.entries(caller), earlierHead ? [hash, earlierHead] : [hash]);
  }

  async *jsonLines(caller: Caller): AsyncGenerator<string> {
    for await (const batch of this.batches(caller)) {
      yield batch.map((entry) => `${JSON.stringify(entry)}\n`).join('');
    }
  }

  private async *entries(caller: Caller): AsyncGenerator<ExportedEntry> {
    for await (const batch of this.batches(caller)) yield* batch;
  }

  /** Oldest first. No connection is held between batches, so a slow reader costs nothing. */
  private async *batches({ project }: Caller): AsyncGenerator<ExportedEntry[]> {
    for (let seq = 0; ;) {
      const rows = await this.db.rows<AuditEntry>`
        SELECT * FROM audit_entries WHERE project_id = ${project.id} AND seq > ${seq} ORDER BY seq LIMIT ${BATCH}`;
      const last = rows.at(-1);
      if (!last) return;
      yield rows.map(exported);
      seq = last.seq;
    }
  }
}

function exported({ seq, at, actor, action, subject, details, hash }: AuditEntry): ExportedEntry {
  return { seq, at: at.toISOString(), actor, action, subject, details, hash };
}
