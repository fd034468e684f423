import { Injectable } from '@nestjs/common';
import { Configuration } from '../configuration/configuration.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import type { LockedConversation } from '../conversations/conversation.js';
import { Errands, type Errand } from '../errands/errands.js';
import { connectionTo } from '../errands/linked.js';
import type { Api } from '../integrations/vendors/stripe/account.js';
import { toStripeAmount } from '../integrations/vendors/stripe/amounts.js';
import { stripe } from '../integrations/vendors/stripe/stripe.js';
import { openOperation } from '../operations/operation-log.js';
import { Database } from '../platform/database/database.js';
import type { Transaction } from '../platform/database/sql.js';
import { Problem } from '../platform/http/problem.js';
import { parseBody } from '../platform/outbound/answer-text.js';
import { expireSession, isSigned, sessionEventSchema, type Session } from './checkout.js';
import { owed, Payment } from './payment.entity.js';
import { EXPIRE_LINK, Payments } from './payments.js';

const DEAD_ENDS = ['checkout.session.expired', 'checkout.session.async_payment_failed'];

/** A session, and where the event about it arrived. */
interface Report {
  project_id: string;
  connection: string;
  session: Session;
}

/** Acts on what a session says of itself rather than on the kind of event, so order and repeats do not matter. */
@Injectable()
export class StripeEvents {
  constructor(
    private readonly db: Database,
    private readonly configuration: Configuration,
    private readonly payments: Payments,
    errands: Errands,
  ) {
    errands.define(EXPIRE_LINK, stripe, (api, errand) => this.expireLink(api, errand));
  }

  async receive(to: { project: string; connection: string }, body: Buffer, signature: string): Promise<void> {
    const project = await this.projectNamed(to.project);
    const secret = project && connectionTo(stripe, project, to.connection)?.credentials.webhook_secret;
    if (!project || !secret || !isSigned(body, signature, secret))
      throw new Problem(
        400,
        'bad_signature',
        "Stripe-Signature does not match this connection's webhook_secret, or is too old.",
      );

    // The account's other events, and other systems' sessions, arrive here too.
    const event = sessionEventSchema.safeParse(parseBody(body.toString())).data;
    if (event?.data.object.metadata.countersign_project !== project.id) return;
    const report = { project_id: project.id, connection: to.connection, session: event.data.object };
    const payment = await this.paymentOf(report);
    if (report.session.payment_status === 'paid') return this.acceptMoney(report, payment);
    if (payment && isLinkOf(payment, report) && DEAD_ENDS.includes(event.type))
      await this.payments.withConversation(payment, (conversation) =>
        this.payments.endAndTell(conversation, payment.id, 'expired'),
      );
  }

  /** If the webhook is set up wrongly, this is the only place where the money shows. */
  private async expireLink(api: Api, { project_id, connection, subject }: Errand): Promise<void> {
    const session = await expireSession(api, subject);
    if (session?.payment_status !== 'paid') return;
    const report = { project_id, connection, session };
    await this.acceptMoney(report, await this.paymentOf(report));
  }

  private paymentOf({ project_id, session }: Report): Promise<Payment | null> {
    return this.db.manager.findOneBy(Payment, { id: session.client_reference_id, project_id });
  }

  private async acceptMoney(report: Report, payment: Payment | null): Promise<void> {
    const isBooked =
      payment &&
      (await this.payments.withConversation(payment, async (conversation) => {
        if (await isNews(conversation.tx, report)) await this.book(conversation, report, payment.id);
        return true;
      }));
    if (isBooked) return;
    await this.db.transaction(async (tx) => {
      if (await isNews(tx, report)) await alert(tx, report, 'unknown_payment', null);
    });
  }

  private async book(conversation: LockedConversation, report: Report, id: string): Promise<void> {
    const payment = await conversation.tx.one<Payment>`SELECT * FROM payments WHERE id = ${id}`;
    const fault = faultIn(report, payment);
    if (!fault) {
      await this.payments.endAndTell(conversation, id, 'paid');
      return;
    }
    await alert(conversation.tx, report, fault.reason, conversation.id);
    const words = `${payment.description}: a payment arrived, but ${fault.words}. The team will look into it.`;
    this.payments.tell(conversation, payment, words);
  }

  private async projectNamed(slug: string): Promise<ProjectConfig | undefined> {
    const row = await this.db.first<{ id: string }>`SELECT id FROM projects WHERE slug = ${slug}`;
    return row && this.configuration.current(this.db, row.id);
  }
}

function isLinkOf(payment: Payment, { connection, session }: Report): boolean {
  return payment.connection === connection && payment.session_id === session.id;
}

function faultIn(report: Report, payment: Payment): { reason: string; words: string } | undefined {
  const { amount_total, currency } = report.session;
  if (payment.status === 'paid') return { reason: 'paid_twice', words: 'this had been paid already' };
  if (payment.status !== 'due')
    return { reason: 'paid_too_late', words: 'this had been cancelled before we learned of it' };
  if (!isLinkOf(payment, report))
    return { reason: 'unknown_payment', words: 'not by the link that was sent' };
  if (currency?.toUpperCase() !== payment.currency || amount_total !== toStripeAmount(owed(payment)))
    return { reason: 'wrong_amount', words: 'not for the amount that is due' };
  return undefined;
}

/** True only the first time that a session is seen paid, whichever event says so. */
async function isNews(tx: Transaction, { project_id, session }: Report): Promise<boolean> {
  const added =
    await tx.rows`INSERT INTO paid_sessions VALUES (${project_id}, ${session.id}) ON CONFLICT DO NOTHING RETURNING 1`;
  return added.length > 0;
}

async function alert(
  tx: Transaction,
  report: Report,
  reason: string,
  conversation_id: string | null,
): Promise<void> {
  const { project_id, connection: source, session } = report;
  await openOperation(tx, {
    project_id,
    kind: 'unexpected_payment',
    subject: session.id,
    conversation_id,
    source,
    reason,
  });
}
