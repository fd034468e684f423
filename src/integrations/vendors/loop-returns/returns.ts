import { Decimal } from 'decimal.js';
import { z } from 'zod';
import { DAY_MS } from '../../../platform/time.js';
import {
  collect,
  formatMoney,
  isOwner,
  money,
  path,
  queryOf,
  refuse,
  requireOwner,
  VendorError,
  type Money,
  type Operation,
  type Owner,
} from '../../kit/index.js';
import { read, write, type Api, type Given } from './account.js';

/** Amounts are decimal strings, and ids come as numbers or as strings. */
interface Return {
  id: string | number;
  state: string;
  created_at: string;
  order_name: string;
  customer: string;
  currency: string;
  refund?: string | null;
  gift_card?: string | null;
  exchange?: string | null;
  handling_fee?: string | null;
  exchange_order_name?: string | null;
  status_page_url?: string | null;
  line_items?: { title: string }[];
  labels?: { url?: string; tracking_number?: string; carrier?: string; status?: string }[];
}

const PAYOUTS = ['refund', 'gift_card', 'exchange'] as const;

export const orderName = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .describe('The order number, as the customer sees it');
const byId = z.strictObject({
  return_id: z
    .string()
    .regex(/^\d{1,20}$/, 'must be digits')
    .describe('From get_return'),
});

function amountOf(found: Return, field: (typeof PAYOUTS)[number] | 'handling_fee'): string {
  return formatMoney(money(found[field] ?? 0, found.currency));
}

function show(found: Return): object {
  const { id, state, created_at, order_name, exchange_order_name, status_page_url } = found;
  return {
    id: String(id),
    state,
    created_at,
    order_name,
    items: found.line_items?.map(({ title }) => title),
    ...Object.fromEntries(
      [...PAYOUTS, 'handling_fee' as const].map((field) => [field, amountOf(found, field)]),
    ),
    exchange_order_name,
    status_page_url,
    labels: found.labels?.map(({ url, tracking_number, carrier, status }) => ({
      url,
      tracking_number,
      carrier,
      status,
    })),
  };
}

async function owned(api: Api, owner: Owner, query: object): Promise<Return> {
  const found = await api.get<Return>('/warehouse/return/details', { ...query, currency_type: 'shop' });
  requireOwner(owner, found.customer);
  return found;
}

function requireState({ state }: Return, ...allowed: string[]): void {
  if (!allowed.includes(state)) refuse(`The return's state is "${state}".`);
}

/** Every action is one POST under the return, and is done only if the answer is `true`. */
function action<Input extends typeof byId>(
  about: { name: string; title: string; description: string; input: Input },
  { route, outcome }: { route: string; outcome: string },
  decide: (found: Return, input: z.output<Input>) => { words?: string; money?: Money; json?: object },
): Operation<Given> {
  return write({
    ...about,
    boundTo: ['email'],
    async prepare(api, input, customer) {
      const id = input.return_id;
      const found = await owned(api, customer, { return_id: id });
      const { words = '', json, ...moved } = decide(found, input);
      return {
        summary: `${about.title} ${id} of order ${found.order_name}${words}`,
        ...moved,
        plan: { id, json, words },
      };
    },
    async send(api, { id, json }) {
      const answer = await api.post<unknown>(path`/warehouse/return/${id}/${route}`, { json });
      if (answer !== true && answer !== 'true') throw new VendorError('unclear');
      return { id, outcome };
    },
  });
}

function loopTime(ms: number): string {
  return new Date(ms).toISOString().slice(0, 19).replace('T', ' ');
}

export const returnOperations = [
  read({
    name: 'get_return',
    title: 'Get return',
    description:
      "The return of an order, with its state, amounts and labels. If none is found, try with or without the order number's #.",
    input: z.strictObject({ order_name: orderName }),
    boundTo: ['email'],
    run: async (api, query, customer) => show(await owned(api, customer, query)),
  }),
  read({
    name: 'list_returns',
    title: 'List returns',
    description:
      "The customer's returns among 500 of the shop's from the last 60 days, so finding none proves nothing. With an order number, use get_return.",
    input: z.strictObject({}),
    boundTo: ['email'],
    async run(api, _, customer) {
      // Loop's times have no zone, so the period ends a day late.
      const period = { from: loopTime(Date.now() - 60 * DAY_MS), to: loopTime(Date.now() + DAY_MS) };
      const returns = await collect(10, async (next: object | undefined) => {
        const page = await api.get<{ returns: Return[]; nextPageUrl?: string | null }>(
          '/warehouse/return/list',
          {
            ...period,
            filter: 'created_at',
            paginate: true,
            pageSize: 100,
            ...next,
          },
        );
        return {
          items: page.returns.filter((each) => isOwner(customer, each.customer)),
          next: queryOf(page.nextPageUrl),
        };
      });
      return returns.map(show);
    },
  }),
  action(
    {
      name: 'process_return',
      title: 'Process return',
      description:
        'Carries out the refund, gift card and exchange of an open return now, even if the items have not arrived.',
      input: byId,
    },
    { route: 'process', outcome: 'queued for processing' },
    (found) => {
      requireState(found, 'open');
      return {
        words: `: ${PAYOUTS.map((field) => `${field.replace('_', ' ')} ${amountOf(found, field)}`).join(', ')}`,
        money: money(Decimal.sum(...PAYOUTS.map((field) => found[field] ?? 0)), found.currency),
      };
    },
  ),
  action(
    {
      name: 'cancel_return',
      title: 'Cancel return',
      description: 'Cancels a return that has not been processed. Its items can then be returned again.',
      input: byId,
    },
    { route: 'cancel', outcome: 'cancelled' },
    (found) => {
      requireState(found, 'open', 'review');
      return {};
    },
  ),
  action(
    {
      name: 'flag_return',
      title: 'Flag return',
      description:
        'Stops a return from being processed until a person has reviewed it. Say why with add_note.',
      input: byId,
    },
    { route: 'flag', outcome: 'flagged' },
    () => ({ words: ' for review' }),
  ),
  action(
    {
      name: 'add_note',
      title: 'Add a note to return',
      description: 'Adds a note to a return that only the team can read.',
      input: byId.extend({ text: z.string().trim().min(1).max(254) }),
    },
    { route: 'note', outcome: 'noted' },
    (_, { text }) => ({ json: { content: text } }),
  ),
];
