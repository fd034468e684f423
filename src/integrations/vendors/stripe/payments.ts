import { z } from 'zod';
import {
  formatMoney,
  fromUnixSeconds,
  money,
  path,
  refuse,
  requireOwner,
  VendorError,
  type Owner,
} from '../../kit/index.js';
import {
  customersOf,
  KEY_LIFETIME_SECONDS,
  list,
  read,
  withKey,
  write,
  type Api,
  type Customer,
} from './account.js';
import { formatStripeAmount, fromStripeAmount, toStripeAmount } from './amounts.js';

interface Transaction {
  id: string;
  amount: number;
  currency: string;
  status: string;
  created: number;
}

interface Charge extends Transaction {
  amount_captured: number;
  amount_refunded: number;
  disputed: boolean;
  failure_message: string | null;
  receipt_url: string | null;
  receipt_email: string | null;
  billing_details: { email: string | null };
  payment_method_details: { type: string; card?: { brand: string; last4: string } } | null;
}

interface PaymentIntent extends Transaction {
  latest_charge: string | null;
  last_payment_error: { message?: string } | null;
}

const byId = z.strictObject({ payment_id: z.string().min(1).describe('From list_payments, such as ch_123') });

function show({ id, status, amount, currency, created }: Transaction): object {
  return { id, status, amount: formatStripeAmount(amount, currency), date: fromUnixSeconds(created) };
}

function showCharge(charge: Charge): object {
  const { payment_method_details: method } = charge;
  return {
    ...show(charge),
    refunded: formatStripeAmount(charge.amount_refunded, charge.currency),
    disputed: charge.disputed,
    failure: charge.failure_message ?? undefined,
    paid_with: method?.card ? `${method.card.brand} ending in ${method.card.last4}` : method?.type,
  };
}

/** The newest of what a list holds for all of the customer's accounts. */
async function newest<Item extends Transaction>(api: Api, owner: Owner, route: string): Promise<Item[]> {
  const lists = (await customersOf(api, owner)).map(({ id }) =>
    list<Item & { customer: string | null }>(api, route, { customer: id }, ({ customer }) => customer === id),
  );
  return (await Promise.all(lists))
    .flat()
    .sort((a, b) => b.created - a.created)
    .slice(0, 20);
}

async function owned(api: Api, owner: Owner, id: string): Promise<Charge> {
  const charge = await api.get<Charge & { customer: Customer | null }>(path`/charges/${id}`, {
    expand: ['customer'],
  });
  requireOwner(owner, charge.customer?.email, charge.billing_details.email, charge.receipt_email);
  return charge;
}

export const paymentOperations = [
  read({
    name: 'list_payments',
    title: 'List payments',
    description:
      "The customer's latest charges, with what was refunded. For a payment that never went through, use list_payment_attempts.",
    input: z.strictObject({}),
    boundTo: ['email'],
    run: async (api, _, customer) => (await newest<Charge>(api, customer, '/charges')).map(showCharge),
  }),
  read({
    name: 'get_payment',
    title: 'Get payment',
    description: 'One charge, with a link to its receipt and the state of each of its refunds.',
    input: byId,
    boundTo: ['email'],
    async run(api, { payment_id }, customer) {
      const charge = await owned(api, customer, payment_id);
      const refunds = await list<Transaction>(api, '/refunds', { charge: charge.id });
      return { ...showCharge(charge), receipt_url: charge.receipt_url, refunds: refunds.map(show) };
    },
  }),
  read({
    name: 'list_payment_attempts',
    title: 'List payment attempts',
    description: "The customer's latest attempts to pay, unfinished ones included, and why any was declined.",
    input: z.strictObject({}),
    boundTo: ['email'],
    run: async (api, _, customer) =>
      (await newest<PaymentIntent>(api, customer, '/payment_intents')).map((intent) => ({
        ...show(intent),
        payment_id: intent.latest_charge,
        failure: intent.last_payment_error?.message,
      })),
  }),
  write({
    name: 'refund_payment',
    title: 'Refund payment',
    description: 'Refunds part or all of a charge to the original payment method.',
    input: byId.extend({
      amount: z
        .number()
        .positive()
        .optional()
        .describe("In the charge's currency, such as 12.5. Leave it out for all that is left"),
      reason: z.enum(['requested_by_customer', 'duplicate']).default('requested_by_customer'),
    }),
    boundTo: ['email'],
    keyLifetimeSeconds: KEY_LIFETIME_SECONDS,
    async prepare(api, { payment_id, amount, reason }, customer) {
      const { id, currency, amount_captured, amount_refunded } = await owned(api, customer, payment_id);
      const left = amount_captured - amount_refunded;
      if (left <= 0) refuse('Nothing of this payment is left to refund.');
      const units = amount === undefined ? left : toStripeAmount(money(amount, currency));
      if (units > left) refuse(`Only ${formatStripeAmount(left, currency)} is left to refund.`);
      const refund = fromStripeAmount(units, currency);
      return {
        summary: `Refund ${formatMoney(refund)} of payment ${id} (${formatStripeAmount(amount_captured, currency)})`,
        money: refund,
        plan: { charge: id, amount: units, reason },
      };
    },
    async send(api, form, key) {
      const refund = await api.post<Transaction & { failure_reason?: string }>('/refunds', {
        form,
        headers: withKey(key),
      });
      const { status, failure_reason = status } = refund;
      if (status === 'failed' || status === 'canceled') refuse(`The refund failed: ${failure_reason}.`);
      if (!['succeeded', 'pending', 'requires_action'].includes(status)) throw new VendorError('unclear');
      return show(refund);
    },
  }),
];
