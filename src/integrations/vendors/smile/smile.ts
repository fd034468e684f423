import { z } from 'zod';
import { ADJUST_POINTS, bearerAuth, path, summariseAdjustment, type Connector } from '../../kit/index.js';
import { credentials, memberOf, read, rowsOf, write, type Given } from './members.js';
import { rewardOperations } from './rewards.js';

interface Transaction {
  customer_id: number;
  points_change: number;
  description: string;
  created_at: string;
}

interface VipStatus {
  vip_tier?: { name: string } | null;
  vip_tier_expires_at: string | null;
  delta_to_next_vip_tier: number | null;
}

/** `internal_note` is for staff alone. */
function show({ points_change, description, created_at }: Transaction): object {
  return { points: points_change, description, at: created_at };
}

export const smile: Connector<Given> = {
  slug: 'smile',
  name: 'Smile.io',
  credentials,
  baseUrl: () => 'https://api.smile.io/v1',
  authorize: ({ api_key }) => bearerAuth(api_key),
  check: (api) => api.get('/customers', { limit: 1 }),
  notes: {
    checkedAgainst: "A republished copy of Smile's OpenAPI document",
    notOffered: 'An idempotency key, or a way to undo a redemption',
  },
  operations: [
    read({
      name: 'get_loyalty',
      title: 'Get loyalty account',
      description:
        "The customer's points, VIP tier and referral link. list_points_history shows where points came from.",
      input: z.strictObject({}),
      boundTo: ['email'],
      async run(api, _, owner) {
        const { id, state, points_balance, referral_url } = await memberOf(api, owner);
        const { customer } = await api.get<{ customer: { vip_status?: VipStatus | null } }>(
          path`/customers/${id}`,
          {
            include: 'vip_status.vip_tier',
          },
        );
        return {
          state,
          points: points_balance,
          referral_url,
          tier: customer.vip_status?.vip_tier?.name,
          tier_expires_at: customer.vip_status?.vip_tier_expires_at,
          needed_for_next_tier: customer.vip_status?.delta_to_next_vip_tier,
        };
      },
    }),
    read({
      name: 'list_points_history',
      title: 'List points history',
      description: 'Up to 20 times that the customer earned or spent points.',
      input: z.strictObject({}),
      boundTo: ['email'],
      run: async (api, _, customer) =>
        (await rowsOf<Transaction>(api, customer, 'points_transactions')).map(show),
    }),
    write({
      ...ADJUST_POINTS,
      boundTo: ['email'],
      async prepare(api, input, customer) {
        const { id, points_balance } = await memberOf(api, customer);
        return {
          summary: summariseAdjustment(input, points_balance),
          plan: { customer_id: id, points_change: input.points, description: input.reason },
        };
      },
      async send(api, plan, key) {
        // Smile has no idempotency key. The note lets staff see whether an unanswered request landed.
        const { points_transaction } = await api.post<{ points_transaction: Transaction }>(
          '/points_transactions',
          {
            json: { points_transaction: { ...plan, internal_note: `Countersign execution ${key}` } },
          },
        );
        return show(points_transaction);
      },
    }),
    ...rewardOperations,
  ],
};
