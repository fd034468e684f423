import { z } from 'zod';
import { collect, notFound, path, refuse } from '../../kit/index.js';
import { memberOf, read, rowsOf, write, type Api } from './members.js';

const PAGE_SIZE = 50;

interface Offer {
  id: number;
  exchange_type: 'fixed' | 'variable';
  exchange_description: string;
  points_price: number | null;
  variable_points_min: number | null;
  variable_points_max: number | null;
  variable_points_step: number | null;
  reward: { name: string };
}

interface Reward {
  customer_id: number;
  name: string;
  code: string;
  fulfillment_status: string;
  usage_status: string;
  expires_at: string | null;
  usage_instructions: string | null;
}

function show({
  name,
  code,
  fulfillment_status,
  usage_status,
  expires_at,
  usage_instructions,
}: Reward): object {
  return { name, code, status: fulfillment_status, usage_status, expires_at, usage_instructions };
}

async function offers(api: Api): Promise<Offer[]> {
  return collect(250, async (page: number = 1) => {
    const { points_products } = await api.get<{ points_products: Offer[] }>('/points_products', {
      page,
      page_size: PAGE_SIZE,
    });
    return { items: points_products, next: points_products.length === PAGE_SIZE ? page + 1 : null };
  });
}

export const rewardOperations = [
  read({
    name: 'list_rewards',
    title: "List the customer's rewards",
    description:
      'Rewards that the customer has been given, with their codes. For what points can buy, use list_offers.',
    input: z.strictObject({}),
    boundTo: ['email'],
    run: async (api, _, customer) => (await rowsOf<Reward>(api, customer, 'reward_fulfillments')).map(show),
  }),
  read({
    name: 'list_offers',
    title: 'List rewards on offer',
    description: 'What points can be spent on, each with its price or its range of points.',
    input: z.strictObject({}),
    boundTo: [],
    run: async (api) =>
      (await offers(api)).map((offer) => ({
        id: offer.id,
        name: offer.reward.name,
        exchange: offer.exchange_description,
        points:
          offer.exchange_type === 'fixed'
            ? offer.points_price
            : {
                min: offer.variable_points_min,
                max: offer.variable_points_max,
                step: offer.variable_points_step,
              },
      })),
  }),
  write({
    name: 'redeem_points',
    title: 'Redeem points',
    description:
      "Spends the customer's points on a reward, and returns its code. It cannot be undone, so ask them first.",
    input: z.strictObject({
      offer_id: z.int().positive().describe('From list_offers'),
      points: z.int32().positive().describe("The offer's price, or an amount within its range"),
    }),
    boundTo: ['email'],
    async prepare(api, { offer_id, points }, customer) {
      const member = await memberOf(api, customer);
      const offer = (await offers(api)).find(({ id }) => id === offer_id) ?? notFound();
      const isFixed = offer.exchange_type === 'fixed';
      if (isFixed && points !== offer.points_price) refuse(`This reward costs ${offer.points_price} points.`);
      if (points > member.points_balance) refuse(`The balance is only ${member.points_balance} points.`);
      return {
        summary: `Spend ${points} of ${member.points_balance} points on "${offer.reward.name}"`,
        plan: { offer_id, json: { customer_id: member.id, ...(!isFixed && { points_to_spend: points }) } },
      };
    },
    async send(api, { offer_id, json }) {
      const { points_purchase } = await api.post<{
        points_purchase: { points_spent: number; reward_fulfillment: Reward };
      }>(path`/points_products/${offer_id}/purchase`, { json });
      return { points_spent: points_purchase.points_spent, reward: show(points_purchase.reward_fulfillment) };
    },
  }),
];
