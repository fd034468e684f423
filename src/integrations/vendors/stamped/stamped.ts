import { z } from 'zod';
import {
  ADJUST_POINTS,
  basicAuth,
  path,
  requireOwner,
  summariseAdjustment,
  VendorError,
  type Connector,
  type Owner,
} from '../../kit/index.js';
import { credentials, read, reviewOperations, v2, write, type Api, type Given } from './reviews.js';

interface Member {
  customerId: string;
  email: string;
  referralCode?: string;
  activity?: { totalPoints?: string; vipTier?: string };
}

const pointsOf = ({ activity }: Member): number => Number(activity?.totalPoints ?? 0);

/** The list of customers would match emails by prefix. This look-up is exact. */
async function memberOf(api: Api, owner: Owner): Promise<Member> {
  const member = await api.get<Member>(
    path`/v3/merchant/shops/${api.credentials.store_hash}/customers/lookup`,
    { email: owner.email },
  );
  requireOwner(owner, member.email);
  return member;
}

export const stamped: Connector<Given> = {
  slug: 'stamped',
  name: 'Stamped',
  credentials,
  baseUrl: () => 'https://stamped.io/api',
  authorize: ({ public_key, private_key }, { url }) =>
    url.pathname.includes('/api/v3/')
      ? { headers: { 'stamped-api-key': private_key } }
      : basicAuth(public_key, private_key),
  readError({ status, body }) {
    // Loyalty answers a wrong key with a 400.
    const isUnauthorized =
      status === 400 && /unauthorized/i.test((body as { message?: string } | null)?.message ?? '');
    return isUnauthorized ? new VendorError('bad_credentials') : undefined;
  },
  check: (api) => api.get(`${v2(api)}/dashboard/reviews`, { page: 1, take: 1 }),
  notes: {
    checkedAgainst:
      "Loyalty: a republished copy of Stamped's OpenAPI document. Reviews: facts from its plugins and third-party clients",
    notOffered: 'Reviews by email, points in Loyalty 1.0, or an idempotency key',
  },
  operations: [
    ...reviewOperations,
    read({
      name: 'get_loyalty',
      title: 'Get loyalty account',
      description: "The customer's points, VIP tier and referral code.",
      input: z.strictObject({}),
      boundTo: ['email'],
      async run(api, _, customer) {
        const member = await memberOf(api, customer);
        return {
          points: pointsOf(member),
          tier: member.activity?.vipTier,
          referral_code: member.referralCode,
        };
      },
    }),
    write({
      ...ADJUST_POINTS,
      boundTo: ['email'],
      async prepare(api, input, customer) {
        const member = await memberOf(api, customer);
        return {
          summary: summariseAdjustment(input, pointsOf(member)),
          plan: { id: member.customerId, json: input },
        };
      },
      async send(api, { id, json }) {
        await api.post(path`/v3/loyalty/shops/${api.credentials.store_hash}/customers/${id}/adjust-points`, {
          json,
        });
        return { points: json.points };
      },
    }),
  ],
};
