import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import type { Approval } from '../approvals/approval.entity.js';
import { audit } from '../audit/audit-trail.js';
import type { ConversationRow } from '../conversations/conversation.entity.js';
import { Conversations } from '../conversations/conversations.js';
import { Timeline, type EntryRow } from '../conversations/timeline.js';
import { CustomerData } from '../customers/customer-data.js';
import type { Customer } from '../customers/customer.js';
import { ExecutionHistory } from '../executions/execution-history.js';
import type { Execution } from '../executions/execution.entity.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Sql } from '../platform/database/sql.js';
import { CustomerDirectory, recordView } from './customer-directory.js';
import type { CustomerExport } from './privacy.schema.js';

/** Everything that is stored about one customer, decrypted. */
@Injectable()
export class CustomerExports {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly directory: CustomerDirectory,
    private readonly data: CustomerData,
    private readonly conversations: Conversations,
    private readonly timeline: Timeline,
    private readonly history: ExecutionHistory,
  ) {
    data.addSection('conversations', (sql, _project, customer) => this.conversationsOf(sql, customer));
    data.addSection('executions', (sql, _project, customer) => this.executionsOf(sql, customer));
    data.addSection('approvals', (sql, _project, customer) => this.approvalsOf(sql, customer));
  }

  /** Related records are named but not included: nobody has proved that they are this person's. */
  async of(caller: Caller, id: string): Promise<CustomerExport> {
    const { project, keyId } = caller;
    const customer = await this.directory.owned(caller, id);
    await this.db.transaction((tx) => {
      audit(tx, project.id, { actor: keyId, action: 'customer.exported', subject: id });
      return Promise.resolve();
    });
    return {
      exported_at: new Date().toISOString(),
      customer: recordView(customer),
      related_customers: await this.directory.relatedIds(this.db, project, customer),
      ...(await this.data.collect(this.db, project, customer)),
    };
  }

  private async conversationsOf(sql: Sql, customer: Customer): Promise<object[]> {
    const rows =
      await sql.rows<ConversationRow>`SELECT * FROM conversations WHERE customer_id = ${customer.id} ORDER BY id`;
    const entries = await sql.rows<EntryRow & { conversation_id: string }>`
      SELECT * FROM entries WHERE conversation_id = ANY (${rows.map((row) => row.id)}) ORDER BY seq`;
    const timelines = Map.groupBy(entries, (entry) => entry.conversation_id);
    return rows.map((row) => ({
      ...this.conversations.view({ row, customer }),
      entries: (timelines.get(row.id) ?? []).map((entry) => ({
        kind: entry.kind,
        created_at: entry.created_at,
        content: this.timeline.open(entry).content,
      })),
    }));
  }

  private async executionsOf(sql: Sql, customer: Customer): Promise<object[]> {
    const rows = await sql.rows<Execution>`
      SELECT e.* FROM executions e JOIN conversations c ON c.id = e.conversation_id
      WHERE c.customer_id = ${customer.id} ORDER BY e.id`;
    return rows.map((row) => this.history.detail(row, customer));
  }

  private async approvalsOf(sql: Sql, customer: Customer): Promise<object[]> {
    const rows = await sql.rows<Pick<Approval, 'remarks'>>`
      SELECT a.id, a.execution_id, a.tool, a.status, a.remarks, a.decided_at, a.created_at
      FROM approvals a JOIN conversations c ON c.id = a.conversation_id
      WHERE c.customer_id = ${customer.id} ORDER BY a.id`;
    return rows.map(({ remarks, ...row }) => ({ ...row, ...(remarks && this.cipher.open(remarks)) }));
  }
}
