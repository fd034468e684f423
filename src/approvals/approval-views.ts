import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { nameActors } from '../access/actors.js';
import { MESSAGE_KINDS, type Message } from '../conversations/entry.js';
import { Timeline, type EntryRow } from '../conversations/timeline.js';
import { Customers, customerView } from '../customers/customers.js';
import type { Execution } from '../executions/execution.entity.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Approval } from './approval.entity.js';
import type { ApprovalView } from './approval.schema.js';
import { Redaction } from './redaction.js';

const RECENT_MESSAGES = 6;
const EXCERPT = /^[^]{0,1000}/u;

type Call = Pick<Execution, 'id' | 'customer_id' | 'request' | 'decision'> & {
  window_closes_at: Date | null;
};

/** Approvals as the people who decide them see them, in four statements however many there are. */
@Injectable()
export class ApprovalViews {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly customers: Customers,
    private readonly timeline: Timeline,
  ) {}

  async of(approvals: Approval[]): Promise<ApprovalView[]> {
    const [calls, messages, actor] = await Promise.all([
      this.db.rows<Call>`
        SELECT id, customer_id, request, decision,
          (SELECT window_closes_at FROM meta_threads WHERE conversation_id = e.conversation_id)
        FROM executions e WHERE id = ANY (${approvals.map((a) => a.execution_id)})`,
      this.recentMessages([...new Set(approvals.map((approval) => approval.conversation_id))]),
      nameActors(
        this.db,
        approvals.flatMap((approval) => [...approval.approved_by, approval.decided_by, approval.claimed_by]),
      ),
    ]);
    const rows = approvals.flatMap((approval) =>
      calls.filter((call) => call.id === approval.execution_id).map((call) => ({ ...call, approval })),
    );
    return this.customers.join(
      this.db,
      rows,
      ({ approval, request: sealed, decision, ...call }, customer) => {
        const request = this.cipher.open(sealed);
        const redaction = new Redaction(request);
        const shown = redaction.call();
        const remarks = approval.remarks ? this.cipher.open(approval.remarks) : {};
        return {
          id: approval.id,
          status: approval.status,
          tool: approval.tool,
          title: request.title,
          ...shown,
          redacted: !isDeepStrictEqual(shown.arguments, request.arguments),
          possible_duplicate: decision === 'possible_duplicate',
          customer: customerView(customer),
          recent_messages: (messages.get(approval.conversation_id) ?? []).map((message) => ({
            role: message.kind,
            text: excerpt(redaction.text(message.content.text)),
            created_at: message.createdAt.toISOString(),
          })),
          conversation_id: approval.conversation_id,
          execution_id: approval.execution_id,
          required_approvers: approval.required_approvers,
          approved_by: approval.approved_by.map(actor),
          claimed_by: approval.claimed_by ? actor(approval.claimed_by) : null,
          decided_by: approval.decided_by ? actor(approval.decided_by) : null,
          decided_at: approval.decided_at?.toISOString() ?? null,
          reason: remarks.reason ?? null,
          customer_message: remarks.customer_message ?? null,
          reply_window_closes_at: call.window_closes_at?.toISOString() ?? null,
          expires_at: approval.expires_at.toISOString(),
          created_at: approval.created_at.toISOString(),
        };
      },
    );
  }

  private async recentMessages(conversationIds: string[]): Promise<Map<string, Message[]>> {
    const rows = await this.db.rows<EntryRow & { conversation_id: string }>`
      SELECT recent.* FROM unnest(${conversationIds}::uuid[]) AS c (id), LATERAL (
        SELECT * FROM entries WHERE conversation_id = c.id AND kind = ANY (${MESSAGE_KINDS})
        ORDER BY seq DESC LIMIT ${RECENT_MESSAGES}
      ) recent ORDER BY seq`;
    const messages = new Map(conversationIds.map((id) => [id, [] as Message[]]));
    for (const row of rows) messages.get(row.conversation_id)?.push(this.timeline.open<Message['kind']>(row));
    return messages;
  }
}

function excerpt(text: string): string {
  const start = EXCERPT.exec(text)?.[0] ?? '';
  return start === text ? text : `${start}…`;
}
