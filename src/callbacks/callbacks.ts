import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Sql } from '../platform/database/sql.js';
import { newestFirst, type Page } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import { CallbackRow } from './callback.entity.js';
import type { CallbackChanges, CallbackRequest, CallbacksQuery, CallbackView } from './callback.schema.js';

@Injectable()
export class Callbacks {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly store: ConversationStore,
  ) {}

  async add(id: string, conversationId: string, request: CallbackRequest): Promise<void> {
    await this.store.change(
      conversationId,
      ({ tx, project, customer }) => tx.run`
        INSERT INTO callbacks (id, project_id, customer_id, conversation_id, status, content)
        VALUES (${id}, ${project.id}, ${customer.id}, ${conversationId}, 'open', ${this.cipher.seal(request)})`,
    );
  }

  async list({ project }: Caller, { status, ...paging }: CallbacksQuery): Promise<Page<CallbackView>> {
    const page = await newestFirst(this.db, CallbackRow, { project_id: project.id, status }, paging);
    return { ...page, data: page.data.map((row) => this.view(row)) };
  }

  async update({ project }: Caller, id: string, { status }: CallbackChanges): Promise<CallbackView> {
    const row = await this.db.first<CallbackRow>`
      UPDATE callbacks SET status = ${status} WHERE id = ${id} AND project_id = ${project.id} RETURNING *`;
    if (!row) throw Problem.notFound('callback');
    return this.view(row);
  }

  async of(sql: Sql, customerId: string): Promise<CallbackView[]> {
    const rows =
      await sql.rows<CallbackRow>`SELECT * FROM callbacks WHERE customer_id = ${customerId} ORDER BY id`;
    return rows.map((row) => this.view(row));
  }

  private view({ id, customer_id, conversation_id, status, content, created_at }: CallbackRow): CallbackView {
    const request = this.cipher.open(content);
    return { id, customer_id, conversation_id, status, ...request, created_at: created_at.toISOString() };
  }
}
