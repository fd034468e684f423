import { Decimal } from 'decimal.js';
import {
  formatMoney,
  itemsAndShipping,
  linesToRefund,
  money,
  path,
  QUOTE_REFUND,
  refundSummary,
  refuse,
  VendorError,
  type ItemsAndShipping,
  type Money,
  type Owner,
} from '../../kit/index.js';
import { read, write, type Api } from './account.js';
import { destinationsOf, linesOf, ownedOrder } from './orders.js';

interface Payment {
  provider_id: string;
  amount: number;
  offline: boolean;
}

/** An offline refund pays nothing, and store credit alone is not the customer's money back. */
function paysBack(method: Payment[]): boolean {
  return (
    method.every(({ offline }) => !offline) && method.some(({ provider_id }) => provider_id !== 'storecredit')
  );
}

async function quote(
  api: Api,
  { order_number, items: wanted, shipping }: ItemsAndShipping,
  owner: Owner,
): Promise<{ summary: string; money: Money; plan: { id: number; json: object; amount: Money } }> {
  const order = await ownedOrder(api, owner, order_number);
  const lines = linesToRefund(
    (await linesOf(api, order)).map(({ id, name, quantity, quantity_refunded }) => ({
      id: String(id),
      name,
      refundable: quantity - quantity_refunded,
    })),
    wanted,
  );
  const destinations = shipping ? await destinationsOf(api, order) : [];
  const items = [
    ...lines.map(({ id, quantity }) => ({ item_type: 'PRODUCT', item_id: Number(id), quantity })),
    ...destinations
      .map(({ id, cost_ex_tax }) => ({ item_type: 'SHIPPING', item_id: id, amount: Number(cost_ex_tax) }))
      .filter(({ amount }) => amount > 0),
  ];
  if (items.length === 0) refuse('Shipping was free.');

  const { data } = await api.post<{ data: { refund_methods: Payment[][] } }>(
    path`/v3/orders/${order.id}/payment_actions/refund_quotes`,
    { json: { items } },
  );
  const method =
    data.refund_methods.find(paysBack) ?? refuse('Only staff can refund the way this order was paid.');
  const payments = method.map(({ provider_id, amount, offline }) => ({ provider_id, amount, offline }));
  const amount = money(
    Decimal.sum(...payments.map((payment) => payment.amount)),
    order.default_currency_code,
  );
  return {
    summary: refundSummary(amount, String(order.id), lines, shipping),
    money: amount,
    plan: { id: order.id, json: { items, payments }, amount },
  };
}

export const refundOperations = [
  read({
    ...QUOTE_REFUND,
    run: async (api, input, customer) => ({ amount: formatMoney((await quote(api, input, customer)).money) }),
  }),
  write({
    name: 'refund_order',
    title: 'Refund order',
    description:
      'Refunds items or shipping of a settled order to the original payment method, without restocking. The payment follows later.',
    input: itemsAndShipping,
    boundTo: ['email'],
    prepare: quote,
    async send(api, { id, json, amount }) {
      const { data } = await api.post<{
        data: { payments: { is_declined: boolean; declined_message?: string }[] };
      }>(path`/v3/orders/${id}/payment_actions/refunds`, { json });
      const declined = data.payments.filter(({ is_declined }) => is_declined);
      if (declined.length === 0) return { refunded: formatMoney(amount), status: 'submitted' };
      const reasons = declined.map(({ declined_message }) => declined_message).join(' ');
      if (declined.length === data.payments.length) refuse(`The refund was declined. ${reasons}`);
      throw new VendorError('unclear', `Part of the refund was declined. ${reasons}`);
    },
  }),
];
