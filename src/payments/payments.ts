import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { wake } from '../../workflows/contract.js';
import type { Caller } from '../access/caller.js';
import { audit, SYSTEM_ACTOR } from '../audit/audit-trail.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import type { LockedConversation } from '../conversations/conversation.js';
import { Outbox } from '../conversations/outbox.js';
import { Errands } from '../errands/errands.js';
import { connectionTo } from '../errands/linked.js';
import type { Refusal } from '../executions/tool.js';
import { formatMoney, type Money } from '../integrations/kit/money.js';
import { stripe } from '../integrations/vendors/stripe/stripe.js';
import { Database } from '../platform/database/database.js';
import type { Sql, Transaction } from '../platform/database/sql.js';
import { Problem } from '../platform/http/problem.js';
import { after } from '../platform/time.js';
import { lockHolds } from './holds.js';
import { owed, Payment, type Ending, type Purpose } from './payment.entity.js';

export const EXPIRE_LINK = 'expire_link';
const MAX_UNPAID = 3;
const BATCH = 50;

export const NO_PAYMENTS: Refusal = {
  code: 'payments_not_configured',
  text: 'Not done: the business has not set up payments. Offer the customer another way.',
};
const TOO_MANY_UNPAID: Refusal = {
  code: 'too_many_unpaid',
  text: `Not done: the customer has ${MAX_UNPAID} unpaid orders, bookings or deposits. One must be paid or cancelled first.`,
};

const NEWS: Record<Ending, (what: string, amount: string) => string> = {
  paid: (what, amount) => `${what}: your payment of ${amount} has been received.`,
  expired: (what, amount) => `${what}: the ${amount} was not paid in time, so this has been cancelled.`,
  cancelled: (what) => `${what}: the team has cancelled this.`,
};

export type Charge = Pick<Payment, 'execution_id' | 'purpose' | 'reference' | 'description'> & Money;
type Listener = (tx: Transaction, payment: Payment, ending: Ending) => Promise<void>;

/** Without the webhook's secret a customer could pay, and we would never learn of it. */
export function takesPayments(project: ProjectConfig): boolean {
  return Boolean(
    connectionTo(stripe, project, project.settings.payments?.connection)?.credentials.webhook_secret,
  );
}

@Injectable()
export class Payments {
  private readonly listeners = new Map<Purpose, Listener>();

  constructor(
    private readonly db: Database,
    private readonly store: ConversationStore,
    private readonly outbox: Outbox,
    private readonly errands: Errands,
  ) {}

  /** The listener confirms or releases what was held, in the transaction that ends the payment. */
  onEnd(purpose: Purpose, listener: Listener): void {
    this.listeners.set(purpose, listener);
  }

  /** Call it under `lockHolds`. */
  async open(
    { tx, id, project, customer, now }: LockedConversation,
    charge: Charge,
  ): Promise<Payment | Refusal> {
    const { payments } = project.settings;
    if (!payments || !takesPayments(project)) return NO_PAYMENTS;
    const unpaid = (await this.of(tx, [customer.id])).filter(({ status }) => status === 'due');
    if (unpaid.length >= MAX_UNPAID) return TOO_MANY_UNPAID;
    const { execution_id, purpose, reference, description, amount, currency } = charge;
    return tx.one<Payment>`
      INSERT INTO payments (id, project_id, customer_id, conversation_id, execution_id, purpose, reference, description, amount, currency, due_by)
      VALUES (${uuid()}, ${project.id}, ${customer.id}, ${id}, ${execution_id}, ${purpose}, ${reference}, ${description},
        ${amount}, ${currency}, ${after(now, payments.hold_seconds * 1000)})
      RETURNING *`;
  }

  /** Newest first. */
  async of(sql: Sql, customerIds: string[]): Promise<Payment[]> {
    return sql.rows<Payment>`SELECT * FROM payments WHERE customer_id = ANY (${customerIds}) ORDER BY id DESC`;
  }

  async get({ project }: Caller, id: string): Promise<Payment> {
    const payment = await this.db.manager.findOneBy(Payment, { id, project_id: project.id });
    if (!payment) throw Problem.notFound('payment');
    return payment;
  }

  /** Call it under `lockHolds`. Undefined unless the payment was still due. */
  async end(tx: Transaction, id: string, ending: Ending, actor = SYSTEM_ACTOR): Promise<Payment | undefined> {
    const payment = await tx.first<Payment>`
      UPDATE payments SET status = ${ending}, url = NULL WHERE id = ${id} AND status = 'due' RETURNING *`;
    if (!payment) return undefined;
    const { project_id, purpose, connection, session_id } = payment;
    await this.listeners.get(purpose)?.(tx, payment, ending);
    if (ending !== 'paid' && connection && session_id)
      await this.errands.queue(tx, { project_id, kind: EXPIRE_LINK, subject: session_id, connection });
    audit(tx, project_id, {
      actor,
      action: `payment.${ending}`,
      subject: id,
      details: { purpose, ...owed(payment) },
    });
    return payment;
  }

  /** Only the caller that ends the payment tells the customer, so they hear of it once. */
  async endAndTell(
    conversation: LockedConversation,
    id: string,
    ending: Ending,
    actor?: string,
  ): Promise<boolean> {
    const payment = await this.end(conversation.tx, id, ending, actor);
    if (payment)
      this.tell(conversation, payment, NEWS[ending](payment.description, formatMoney(owed(payment))));
    return payment !== undefined;
  }

  tell(conversation: LockedConversation, { execution_id }: Payment, words: string): void {
    const text = 'There is news of a payment. Tell the customer.';
    conversation.report({ executionId: execution_id, text, data: words }, words);
    if (conversation.owesTurn) this.outbox.signalAfterCommit(conversation, wake);
  }

  /** Runs `work` under `lockHolds`, in the conversation where the customer is by now. Undefined once they are erased. */
  async withConversation<Result>(
    { conversation_id }: Pick<Payment, 'conversation_id'>,
    work: (conversation: LockedConversation) => Promise<Result>,
  ): Promise<Result | undefined> {
    const step = await this.store.change(conversation_id, async (conversation) => {
      const { tx, row } = conversation;
      const successor =
        row.successor_id && (await tx.first`SELECT 1 FROM conversations WHERE id = ${row.successor_id}`);
      if (successor) return { next: row.successor_id };
      await lockHolds(tx, row.project_id);
      return { result: await work(conversation) };
    });
    return step?.next ? this.withConversation({ conversation_id: step.next }, work) : step?.result;
  }

  async cancel(caller: Caller, id: string): Promise<Payment> {
    const ended = await this.withConversation(await this.get(caller, id), (conversation) =>
      this.endAndTell(conversation, id, 'cancelled', caller.keyId),
    );
    if (!ended) throw Problem.conflict('not_due', 'This payment is no longer due.');
    return this.get(caller, id);
  }

  /** Resolves to true when more may be waiting. */
  async releaseOverdue(): Promise<boolean> {
    const overdue = await this.db.rows<Payment>`
      SELECT * FROM payments WHERE status = 'due' AND due_by <= now() ORDER BY due_by LIMIT ${BATCH}`;
    for (const payment of overdue)
      await this.withConversation(payment, (conversation) =>
        this.endAndTell(conversation, payment.id, 'expired'),
      );
    return overdue.length === BATCH;
  }

  async cancelAll(tx: Transaction, project: ProjectConfig, customerIds: string[]): Promise<void> {
    await lockHolds(tx, project.id);
    for (const { id } of await this.of(tx, customerIds)) await this.end(tx, id, 'cancelled');
  }
}
