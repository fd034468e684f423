import { Decimal } from 'decimal.js';
import {
  ADD_ORDER_NOTE,
  byOrderNumber,
  formatMoney,
  linesToRefund,
  money,
  path,
  refundItemsSchema,
  refundSummary,
  refuse,
  textToHtml,
  VendorError,
} from '../../kit/index.js';
import { linesOf, ofOrder, ownedOrder, type Line, type Order } from './orders.js';
import { write } from './site.js';

const INVOICE_PAID = 2;
/** Magento rounds to these whatever the currency. */
const DECIMALS = 2;

interface Invoice {
  entity_id: number;
  order_id: number;
  state: number;
  transaction_id?: string;
  items: { order_item_id: number; qty: number }[];
}

/** Magento has no quote, so this is the line's share of what was invoiced. Its own rounding may differ by a cent. */
function worthOf(line: Line & { quantity: number }): Decimal {
  if (line.product_type === 'bundle' || line.weee_tax_applied_amount)
    refuse(`Only staff can refund ${line.name}: what it is worth cannot be worked out here.`);
  return Decimal.sum(line.row_invoiced, line.tax_invoiced, line.discount_tax_compensation_invoiced ?? 0)
    .minus(line.discount_invoiced)
    .times(line.quantity)
    .div(line.qty_invoiced);
}

/** Without a transaction, Magento would record a refund and pay nothing. */
function canPayBack(invoice: Invoice, items: Invoice['items']): boolean {
  return (
    invoice.state === INVOICE_PAID &&
    Boolean(invoice.transaction_id) &&
    items.every(({ order_item_id, qty }) =>
      invoice.items.some((each) => each.order_item_id === order_item_id && each.qty >= qty),
    )
  );
}

export const changeOperations = [
  write({
    name: 'refund_order',
    title: 'Refund order',
    description:
      'Refunds items of an invoiced order through its payment gateway, without shipping or restocking. For an order that is not invoiced, use cancel_order.',
    // With no items, Magento would refund everything.
    input: byOrderNumber.extend({ items: refundItemsSchema.min(1) }),
    boundTo: ['email'],
    async prepare(api, { order_number, items: wanted }, customer) {
      const order = await ownedOrder(api, customer, order_number);
      const lines = linesToRefund(
        linesOf(order).map((line) => ({
          ...line,
          id: String(line.item_id),
          refundable: line.qty_invoiced - line.qty_refunded,
        })),
        wanted,
      );
      const items = lines.map(({ item_id, quantity }) => ({ order_item_id: item_id, qty: quantity }));
      const invoice =
        (await ofOrder<Invoice>(api, '/invoices', order)).find((each) => canPayBack(each, items)) ??
        refuse('No single online payment covers these items.');
      const currency = order.order_currency_code;
      const amount = money(Decimal.sum(...lines.map(worthOf)).toDecimalPlaces(DECIMALS), currency);
      return {
        summary: refundSummary(amount, order.increment_id, lines, false),
        money: amount,
        plan: { invoiceId: invoice.entity_id, items, amount },
      };
    },
    async send(api, { invoiceId, items, amount }) {
      // Left out, the amount for shipping would be all of it.
      const memoId = await api.post<unknown>(path`/invoice/${invoiceId}/refund`, {
        json: {
          items,
          isOnline: true,
          notify: true,
          arguments: { shipping_amount: 0, adjustment_positive: 0, adjustment_negative: 0 },
        },
      });
      if (!(Number(memoId) > 0)) throw new VendorError('unclear');
      return { refunded: formatMoney(amount) };
    },
  }),
  write({
    name: 'cancel_order',
    title: 'Cancel order',
    description:
      'Cancels an order that has been neither invoiced nor shipped. For one that is invoiced, use refund_order.',
    input: byOrderNumber,
    boundTo: ['email'],
    async prepare(api, { order_number }, customer) {
      const { entity_id, increment_id, state, items } = await ownedOrder(api, customer, order_number);
      if (state === 'canceled') refuse('The order has been cancelled.');
      if (items.some(({ qty_invoiced, qty_shipped }) => qty_invoiced > 0 || qty_shipped > 0))
        refuse('It is too late: the order has been invoiced or shipped.');
      return { summary: `Cancel order ${increment_id}`, plan: { id: entity_id } };
    },
    async send(api, { id }) {
      const accepted = await api.post<unknown>(path`/orders/${id}/cancel`);
      if (accepted === false) refuse('The order cannot be cancelled.');
      // Older releases answer true whatever happened.
      const { state } = await api.get<Order>(path`/orders/${id}`);
      if (state === 'canceled') return { status: state };
      if (accepted === true) refuse('The order was not cancelled.');
      throw new VendorError('unclear');
    },
  }),
  write({
    ...ADD_ORDER_NOTE,
    async prepare(api, { order_number, note }, customer) {
      const { entity_id, increment_id } = await ownedOrder(api, customer, order_number);
      return { summary: `Add a note to order ${increment_id}: ${note}`, plan: { id: entity_id, note } };
    },
    async send(api, { id, note }) {
      const statusHistory = {
        comment: textToHtml(note),
        parent_id: id,
        is_customer_notified: 0,
        is_visible_on_front: 0,
      };
      const added = await api.post<unknown>(path`/orders/${id}/comments`, { json: { statusHistory } });
      if (added === false) refuse('The comment was not saved.');
      if (added !== true) throw new VendorError('unclear');
      return { added };
    },
  }),
];
