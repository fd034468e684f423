import { z } from 'zod';
import {
  ADJUST_POINTS,
  refuse,
  requireOwner,
  summariseAdjustment,
  VendorError,
  type Owner,
} from '../../kit/index.js';
import { read, write, type Api } from './account.js';

interface Member {
  email: string;
  points_balance: number;
  vip_tier_upgrade_requirements?: { points_needed: number } | null;
}

/** Loyalty is a product of its own, with its own host and keys. The token for reviews is not sent to it. */
async function loyalty(
  api: Api,
  method: string,
  route: string,
  request: { query?: object; json?: object },
): Promise<unknown> {
  const { loyalty_guid, loyalty_api_key } = api.credentials;
  if (!loyalty_guid || !loyalty_api_key)
    refuse('The connection needs both loyalty_guid and loyalty_api_key.');
  const headers = { 'x-guid': loyalty_guid, 'x-api-key': loyalty_api_key };
  return (
    await api.anonymous().request(method, `https://loyalty.yotpo.com/api/v2${route}`, { ...request, headers })
  ).body;
}

async function lookUp(api: Api, email: string): Promise<Member> {
  return (await loyalty(api, 'GET', '/customers', { query: { customer_email: email } })) as Member;
}

async function memberOf(api: Api, owner: Owner): Promise<Member> {
  const member = await lookUp(api, owner.email);
  requireOwner(owner, member.email);
  return member;
}

/** Being told that nobody has this address shows that the keys were accepted. */
export async function checkLoyalty(api: Api): Promise<void> {
  if (!api.credentials.loyalty_guid && !api.credentials.loyalty_api_key) return;
  await lookUp(api, 'nobody@example.com').catch((error: unknown) => {
    if (!(error instanceof VendorError && error.fault === 'not_found')) throw error;
  });
}

export const loyaltyOperations = [
  read({
    name: 'get_loyalty',
    title: 'Get loyalty account',
    description: "The customer's points, and how many more the next tier needs.",
    input: z.strictObject({}),
    boundTo: ['email'],
    async run(api, _, customer) {
      const { points_balance, vip_tier_upgrade_requirements } = await memberOf(api, customer);
      return { points: points_balance, points_to_next_tier: vip_tier_upgrade_requirements?.points_needed };
    },
  }),
  write({
    ...ADJUST_POINTS,
    boundTo: ['email'],
    async prepare(api, input, customer) {
      const { email, points_balance } = await memberOf(api, customer);
      return {
        summary: summariseAdjustment(input, points_balance),
        plan: { customer_email: email, point_adjustment_amount: input.points, history_title: input.reason },
      };
    },
    async send(api, json) {
      await loyalty(api, 'POST', '/points/adjust', { json });
      return { points: json.point_adjustment_amount };
    },
  }),
];
