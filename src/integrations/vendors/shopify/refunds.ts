import { Decimal } from 'decimal.js';
import {
  formatMoney,
  itemsAndShipping,
  linesToRefund,
  money,
  QUOTE_REFUND,
  refundSummary,
  refuse,
  VendorError,
  type ItemsAndShipping,
  type Money,
  type Owner,
} from '../../kit/index.js';
import { ownedOrder } from './orders.js';
import { ask, presented, PRESENTMENT, read, write, type Api, type MoneyBag } from './shop.js';
import { refuseOn, type UserErrors } from './user-errors.js';

const QUOTE = `query Quote($id: ID!, $refundLineItems: [RefundLineItemInput!], $shipping: Boolean) {
  order(id: $id) {
    suggestedRefund(refundLineItems: $refundLineItems, refundShipping: $shipping) {
      suggestedTransactions { gateway amountSet ${PRESENTMENT} parentTransaction { id } }
    }
  }
}`;

const REFUND = `mutation Refund($input: RefundInput!, $key: String!) {
  refundCreate(input: $input) @idempotent(key: $key) {
    refund { transactions(first: 20) { nodes { status } } }
    userErrors { message }
  }
}`;

interface Suggestion {
  suggestedTransactions: { gateway: string; amountSet: MoneyBag; parentTransaction: { id: string } | null }[];
}

async function quote(
  api: Api,
  { order_number, items, shipping }: ItemsAndShipping,
  owner: Owner,
): Promise<{ summary: string; money: Money; plan: { input: object; amount: Money } }> {
  const { id, name, lineItems } = await ownedOrder(api, owner, order_number);
  const lines = linesToRefund(
    lineItems.nodes.map((line) => ({ ...line, refundable: line.refundableQuantity })),
    items,
  );
  const refundLineItems = lines.map((line) => ({
    lineItemId: line.id,
    quantity: line.quantity,
    restockType: 'NO_RESTOCK',
  }));
  const { order } = await ask<{ order: { suggestedRefund: Suggestion | null } }>(api, QUOTE, {
    id,
    refundLineItems,
    shipping,
  });

  // Only the transactions move money, so their sum is what gets approved.
  const suggested = order.suggestedRefund?.suggestedTransactions ?? [];
  const transactions = suggested.map(({ gateway, amountSet, parentTransaction }) => ({
    orderId: id,
    parentId: parentTransaction?.id,
    gateway,
    kind: 'REFUND',
    amount: amountSet.presentmentMoney.amount,
  }));
  const sum = Decimal.sum(0, ...transactions.map(({ amount }) => amount));
  if (!suggested[0] || sum.isZero()) refuse('No payment is left to refund for this.');
  const amount = money(sum, presented(suggested[0].amountSet).currency);
  const input = {
    orderId: id,
    currency: amount.currency,
    notify: true,
    refundLineItems,
    ...(shipping && { shipping: { fullRefund: true } }),
    transactions,
  };
  return { summary: refundSummary(amount, name, lines, shipping), money: amount, plan: { input, amount } };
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
      'Refunds items or shipping to the original payment method, without restocking. To stop an order that has not shipped, use cancel_order.',
    input: itemsAndShipping,
    boundTo: ['email'],
    keyLifetimeSeconds: 24 * 3600,
    prepare: quote,
    async send(api, { input, amount }, key) {
      const { refundCreate } = await ask<{
        refundCreate: { refund: { transactions: { nodes: { status: string }[] } }; userErrors: UserErrors };
      }>(api, REFUND, { input, key });
      refuseOn(refundCreate.userErrors);
      const states = refundCreate.refund.transactions.nodes.map(({ status }) => status);
      // The refund is on the order's record by now, so a payment that failed needs a person.
      if (states.length === 0 || states.some((status) => status !== 'SUCCESS' && status !== 'PENDING'))
        throw new VendorError(
          'unclear',
          `The refund is recorded, but its payments are: ${states.join(', ') || 'missing'}.`,
        );
      return { refunded: formatMoney(amount), status: states.includes('PENDING') ? 'pending' : 'succeeded' };
    },
  }),
];
