import { z } from 'zod';
import type { ProjectConfig } from '../configuration/project-config.js';
import { verifiedDigests } from '../customers/customers.js';
import type { ToolOutcome } from '../executions/tool.js';
import { orderNumberSchema } from '../integrations/kit/order-number.js';
import type { Builtin } from '../tools/builtin/builtin-tools.js';
import { defineBuiltin, type TypedCall } from '../tools/builtin/define-builtin.js';
import { optionalText } from '../tools/builtin/optional-text.js';
import type { GuestCheck, OrderLookup } from './order-lookup.js';
import { SourceUnavailable, type SourcedOrder } from './order-source.js';
import type { Order } from './order.schema.js';

const RECENT_ORDERS = 10;
const ITEMS_SHOWN = 40;

const argumentsSchema = z.strictObject({
  order_number: optionalText(
    'As the customer wrote it. Leave it out to list their orders',
    orderNumberSchema,
  ),
  email: optionalText("Only for a guest check: the order's email, as the customer wrote it"),
});

const NOT_FOUND: ToolOutcome = {
  kind: 'failed',
  code: 'order_not_found',
  text: 'No order with this number was found for this customer. Ask them to check their details.',
};

/** The store's own words stay out, since a guest may be asking. */
const UNAVAILABLE: ToolOutcome = {
  kind: 'failed',
  code: 'store_unavailable',
  text: 'The store cannot be read just now, so nothing is known of this. Ask the customer to try again later.',
};

export function lookupOrderTool(orders: OrderLookup): Builtin {
  return defineBuiltin({
    name: 'lookup_order',
    title: 'Look up order',
    description:
      "Returns the status, items and shipping of one of the customer's orders, or lists their recent orders.",
    effect: 'read',
    input: argumentsSchema,
    identity: ['id'],
    // The tool checks for itself, since a project may let guests in.
    policy: { require_verified_customer: false },

    run: (call) =>
      lookUp(orders, call).catch((error: unknown) => {
        if (error instanceof SourceUnavailable) return UNAVAILABLE;
        throw error;
      }),
  });
}

async function lookUp(
  orders: OrderLookup,
  {
    config,
    context,
    arguments: { order_number: number, email },
  }: TypedCall<z.output<typeof argumentsSchema>>,
): Promise<ToolOutcome> {
  // No order is found by a sender id, so a customer with nothing more has yet to be verified.
  const verified = verifiedDigests(config, context.customer).length > 0;
  if (verified && !number) {
    const recent = await orders.recent(config, context.customer, RECENT_ORDERS);
    return { kind: 'succeeded', text: JSON.stringify({ orders: recent.map(summarise) }) };
  }
  const own = verified && number && (await orders.own(config, context.customer, number));
  if (own) return { kind: 'succeeded', text: JSON.stringify(describe(own)) };

  if (config.settings.guest_order_check && number && email)
    return guestOutcome(await orders.asGuest(config, context.conversation, { number, email }));
  return verified ? NOT_FOUND : notVerified(config);
}

function summarise({ number, status, placed_at, total, currency }: Order): object {
  return { number, status, placed_at, total, currency };
}

/** The buyer's identifiers stay out: whoever proved one of them has not proved the others. */
function describe(order: SourcedOrder): object {
  const { items, shipping, otherParcels } = order;
  const more = items.length > ITEMS_SHOWN ? { items_not_shown: items.length - ITEMS_SHOWN } : {};
  return {
    ...summarise(order),
    shipping,
    other_parcels: otherParcels,
    items: items.slice(0, ITEMS_SHOWN),
    ...more,
  };
}

function guestOutcome(check: GuestCheck): ToolOutcome {
  switch (check.kind) {
    case 'matched':
      return { kind: 'succeeded', text: JSON.stringify({ shipping_status: check.shippingStatus }) };
    case 'no_match':
      return NOT_FOUND;
    case 'too_many_tries':
      return {
        kind: 'failed',
        code: 'too_many_tries',
        text: 'Too many guest checks. The customer has to be verified, or try again later.',
      };
  }
}

function notVerified(config: ProjectConfig): ToolOutcome {
  const guestHint = config.settings.guest_order_check
    ? " For the shipping status alone, call again with the order's number and its email."
    : '';
  return {
    kind: 'failed',
    code: 'customer_not_verified',
    text: `This needs the customer's identity to be verified first. What they say in the chat is no proof.${guestHint}`,
  };
}
