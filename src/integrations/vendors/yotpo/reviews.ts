import { z } from 'zod';
import {
  collect,
  GET_RATING,
  isOwner,
  LIST_OWN_REVIEWS,
  LIST_PRODUCT_REVIEWS,
  path,
  refuse,
  REVIEWS_SHOWN,
  showRating,
  showReviews,
  withoutGid,
  type Review,
} from '../../kit/index.js';
import { read, write, type Api } from './account.js';

const PUBLIC = 'https://api-cdn.yotpo.com';

interface Written {
  id: number;
  score: number;
  title: string;
  content: string;
  created_at: string;
}

type Published = Written & {
  verified_buyer: boolean;
  user: { display_name: string };
  comment?: { content: string } | null;
};
type Stored = Written & { email: string; sku: string; deleted: boolean };

function toReview({ id, score, title, content, created_at }: Written): Review {
  return { id, stars: score, title, body: content, at: created_at };
}

export async function storedReviews(api: Api, page: number, count: number): Promise<Stored[]> {
  return (
    await api.get<{ reviews: Stored[] }>(path`/v1/apps/${api.credentials.app_key}/reviews`, { page, count })
  ).reviews;
}

export const reviewOperations = [
  read({
    ...GET_RATING,
    boundTo: [],
    async run(api, { product_id }) {
      const { response } = await api
        .anonymous()
        .get<{ response: { bottomline: { average_score: number; total_reviews: number } } }>(
          PUBLIC + path`/products/${api.credentials.app_key}/${withoutGid(product_id)}/bottomline`,
        );
      return showRating(response.bottomline.average_score, response.bottomline.total_reviews);
    },
  }),
  read({
    ...LIST_PRODUCT_REVIEWS,
    boundTo: [],
    async run(api, { product_id }) {
      const { response } = await api
        .anonymous()
        .get<{ response: { reviews: Published[] } }>(
          PUBLIC +
            path`/v1/widget/${api.credentials.app_key}/products/${withoutGid(product_id)}/reviews.json`,
          { page: 1, per_page: REVIEWS_SHOWN, sort: 'date', direction: 'desc' },
        );
      return showReviews(
        response.reviews.map((review) => ({
          ...toReview(review),
          author: review.user.display_name,
          verified: review.verified_buyer,
          reply: review.comment?.content,
        })),
      );
    },
  }),
  read({
    ...LIST_OWN_REVIEWS,
    input: z.strictObject({}),
    boundTo: ['email'],
    async run(api, _, customer) {
      // Yotpo cannot filter by email.
      const own = await collect(REVIEWS_SHOWN, async (page: number = 1) => {
        const reviews = await storedReviews(api, page, 100);
        return {
          items: reviews.filter(({ email, deleted }) => isOwner(customer, email) && !deleted),
          next: reviews.length > 0 ? page + 1 : null,
        };
      });
      return showReviews(own.map((review) => ({ ...toReview(review), product: review.sku })));
    },
  }),
  write({
    name: 'stop_review_requests',
    title: 'Stop review requests',
    description: 'Stops the emails that ask the customer for a review. Other marketing goes on.',
    input: z.strictObject({}),
    boundTo: ['email'],
    prepare: (_api, _, { email }) =>
      Promise.resolve({ summary: `Stop review requests to ${email}`, plan: { email } }),
    async send(api, { email }) {
      // Type 1 is the request after a purchase, with its reminders, and type 2 a targeted request.
      const answer = await api.post<{ response?: { errors?: object | null } } | null>(
        path`/apps/${api.credentials.app_key}/unsubscribers/mass_create`,
        { json: { email_list: { 1: [email], 2: [email] } } },
      );
      const errors = answer?.response?.errors ?? {};
      if (Object.keys(errors).length > 0) refuse(JSON.stringify(errors));
    },
  }),
];
