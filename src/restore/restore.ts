import { Injectable } from '@nestjs/common';
import { SYSTEM_ACTOR } from '../audit/audit-trail.js';
import { Configuration } from '../configuration/configuration.js';
import { PROJECT_SETTINGS, SETTINGS_SLUG } from '../configuration/project-settings.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import { Ledger } from '../executions/ledger.js';
import { Database } from '../platform/database/database.js';

export interface HeldProject {
  slug: string;
  unknownWrites: number;
  pendingApprovals: number;
}

/** A restored database has forgotten what was sent after its backup. This keeps it from sending any of that again. */
@Injectable()
export class Restore {
  constructor(
    private readonly db: Database,
    private readonly configuration: Configuration,
    private readonly store: ConversationStore,
    private readonly ledger: Ledger,
  ) {}

  /** Pauses every project's writes, and leaves each write that was cleared to go for a person to settle. */
  async holdWrites(): Promise<HeldProject[]> {
    for (const { id } of await this.db.rows<{ id: string }>`SELECT id FROM projects`) {
      await this.configuration.edit(
        { projectId: id, actor: SYSTEM_ACTOR, kind: PROJECT_SETTINGS, slug: SETTINGS_SLUG },
        (settings) => settings && { ...settings, writes_paused: true },
      );
    }
    const writes = await this.db.rows<{ id: string; conversation_id: string }>`
      SELECT id, conversation_id FROM executions WHERE effect = 'write' AND status IN ('queued', 'running')`;
    for (const write of writes) await this.doubt(write.conversation_id, write.id);

    return this.db.rows<HeldProject>`
      SELECT slug,
        (SELECT count(*)::integer FROM executions WHERE project_id = p.id AND status = 'unknown') AS "unknownWrites",
        (SELECT count(*)::integer FROM approvals WHERE project_id = p.id AND status = 'pending') AS "pendingApprovals"
      FROM projects p ORDER BY slug`;
  }

  private async doubt(conversationId: string, executionId: string): Promise<void> {
    await this.store.change(conversationId, async (conversation) => {
      const execution = await this.ledger.lock(conversation, executionId);
      await this.ledger.update(conversation, execution, { status: 'running', in_doubt: true });
      await this.ledger.conclude(conversation, execution, { status: 'unknown', error: 'restored' });
    });
  }
}
