import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { ConversationStore } from '../conversations/conversation-store.js';
import { callNamed, connectionTo } from '../errands/linked.js';
import type { Prepared, Refusal, ToolOutcome } from '../executions/tool.js';
import { Connections } from '../integrations/connections.js';
import { formatMoney } from '../integrations/kit/money.js';
import { KEY_LIFETIME_SECONDS } from '../integrations/vendors/stripe/account.js';
import { stripe } from '../integrations/vendors/stripe/stripe.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Sql } from '../platform/database/sql.js';
import { MINUTE_MS } from '../platform/time.js';
import type { Builtin } from '../tools/builtin/builtin-tools.js';
import { defineBuiltin, type TypedCall } from '../tools/builtin/define-builtin.js';
import { createSession } from './checkout.js';
import { asReference, failure, isRefused, lockHolds, success } from './holds.js';
import { owed, purposeSchema, type Payment } from './payment.entity.js';
import { NO_PAYMENTS, Payments, takesPayments, type Charge } from './payments.js';

const input = z.strictObject({
  for: purposeSchema.describe('"booking" pays the deposit of a booking; "deposit" is one that stands alone'),
  reference: z
    .string()
    .max(100)
    .describe("The order's number, the booking's reference, or the deposit's name. Empty lists the deposits"),
});
type Call = TypedCall<z.output<typeof input>>;

const NOTHING_TO_PAY: Refusal = {
  code: 'nothing_to_pay',
  text: 'This customer has nothing to pay under this reference.',
};

const notDue = ({ status, description }: Payment): Refusal => ({
  code: 'not_due',
  text: `No link was made. ${description} is already ${status}.`,
});

/** Gives each payment one Checkout link, however often and from wherever it is asked for. */
@Injectable()
export class PaymentLinks {
  readonly tool: Builtin = defineBuiltin({
    name: 'take_payment',
    title: 'Take payment',
    description:
      'Returns a link by which the customer pays for their order, booking or a deposit. Pass it on unchanged. You are told when the money arrives: never take their word for it.',
    effect: 'write',
    input,
    repeatable: true,
    policy: { require_approval: false },
    isAvailable: takesPayments,
    resendWindowSeconds: KEY_LIFETIME_SECONDS,
    destination: ({ config }) => {
      const { connection, success_url } = config.settings.payments ?? {};
      return { connection, success_url, base_url: connectionTo(stripe, config, connection)?.base_url };
    },
    prepare: (call) => this.prepare(call),
    run: (call) => this.send(call),
  });

  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly store: ConversationStore,
    private readonly connections: Connections,
    private readonly payments: Payments,
  ) {}

  private async prepare(call: Call): Promise<Prepared | Refusal> {
    const found = await this.find(this.db, call);
    if (isRefused(found)) return found;
    const money = { amount: Number(found.amount), currency: found.currency };
    return { summary: `Ask for ${formatMoney(money)}: ${found.description}`, ...money };
  }

  /** The payment that is due or, for a deposit that nobody has asked for yet, what to charge. */
  private async find(sql: Sql, call: Call): Promise<Payment | Charge | Refusal> {
    const { for: purpose, reference } = call.arguments;
    const own = await this.payments.of(sql, [call.context.customer.id]);
    const payment = own.find(
      (each) =>
        each.purpose === purpose &&
        (purpose === 'deposit'
          ? each.reference === reference && (each.status === 'due' || each.execution_id === call.executionId)
          : each.reference === asReference(reference)),
    );
    if (payment) return payment.status === 'due' ? payment : notDue(payment);
    return purpose === 'deposit' ? depositFor(call) : NOTHING_TO_PAY;
  }

  private async send(call: Call): Promise<ToolOutcome> {
    const { config: project, executionId: key, context } = call;
    const { payments: settings } = project.settings;
    if (!settings) return failure(NO_PAYMENTS);
    const payment = await this.store.change(context.conversation.id, async (conversation) => {
      await lockHolds(conversation.tx, project.id);
      const found = await this.find(conversation.tx, call);
      return isRefused(found) || 'id' in found ? found : this.payments.open(conversation, found);
    });
    if (!payment || isRefused(payment)) return failure(payment ?? NOTHING_TO_PAY);
    if (payment.url) return this.show(payment);

    const made = await callNamed(
      this.connections,
      { vendor: stripe, project, slug: settings.connection },
      'write',
      (api) => createSession(api, payment, { key, successUrl: settings.success_url }),
    );
    if (made.kind !== 'succeeded') return made;
    // A link that loses to another, or to the deadline, is shown to nobody, and so cannot be paid.
    await this.db.run`
      UPDATE payments SET connection = ${settings.connection}, session_id = ${made.value.id}, url = ${this.cipher.seal(made.value.url)}
      WHERE id = ${payment.id} AND status = 'due' AND session_id IS NULL`;
    return this.show(await this.db.one<Payment>`SELECT * FROM payments WHERE id = ${payment.id}`);
  }

  private show(payment: Payment): ToolOutcome {
    if (!payment.url) return failure(notDue(payment));
    return success({
      for: payment.description,
      amount: formatMoney(owed(payment)),
      link: this.cipher.open(payment.url),
      minutes_left_to_pay: Math.max(Math.floor((Number(payment.due_by) - Date.now()) / MINUTE_MS), 0),
    });
  }
}

function depositFor({ config, executionId, arguments: { reference } }: Call): Charge | Refusal {
  const deposits = new Map(Object.entries(config.settings.payments?.deposits ?? {}));
  const deposit = deposits.get(reference);
  if (!deposit) {
    const known = [...deposits].map(([slug, each]) => ({
      reference: slug,
      name: each.name,
      amount: formatMoney(each),
    }));
    return { code: 'unknown_deposit', text: `No link was made. The deposits are: ${JSON.stringify(known)}` };
  }
  const { name: description, amount, currency } = deposit;
  return { execution_id: executionId, purpose: 'deposit', reference, description, amount, currency };
}
