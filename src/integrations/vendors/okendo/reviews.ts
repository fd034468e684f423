import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import {
  collect,
  GET_RATING,
  isOwner,
  LIST_OWN_REVIEWS,
  LIST_PRODUCT_REVIEWS,
  notFound,
  operationsFor,
  path,
  refuse,
  REPLY_TO_REVIEW,
  REVIEWS_SHOWN,
  secret,
  setting,
  showRating,
  showReviews,
  summariseReply,
  textToHtml,
  withoutGid,
  type Owner,
  type Review,
  type VendorApi,
} from '../../kit/index.js';

export const credentials = z.strictObject({
  user_id: setting('The Okendo user id, from Settings > Integrations > Credentials'),
  api_key: secret('The Merchant API key, from the same page. Not every plan has one'),
});
export type Given = z.output<typeof credentials>;
type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();

/** The Merchant API allows two requests a second. */
const PAGE_INTERVAL_MS = 500;

interface Stored {
  reviewId: string;
  productName: string;
  rating: number;
  title?: string;
  body?: string;
  dateCreated: string;
  reply?: { body: string; isPrivate: boolean };
  reviewer: { displayName: string; email?: string; isVerified: boolean };
}

const status = z
  .enum(['approved', 'pending', 'rejected'])
  .default('approved')
  .describe('Approved reviews are the published ones');

function toReview({
  reviewId,
  productName,
  rating,
  title,
  body,
  dateCreated,
  reply,
  reviewer,
}: Stored): Review {
  return {
    id: reviewId,
    product: productName,
    stars: rating,
    title,
    body,
    at: dateCreated,
    author: reviewer.displayName,
    verified: reviewer.isVerified,
    reply: reply?.isPrivate ? undefined : reply?.body,
  };
}

async function storefront<Body>(api: Api, productId: string, route: string, query?: object): Promise<Body> {
  const product = `shopify-${withoutGid(productId).replace(/^shopify-/, '')}`;
  return api
    .anonymous()
    .get(
      'https://api.okendo.io' + path`/v1/stores/${api.credentials.user_id}/products/${product}/${route}`,
      query,
    );
}

/** Okendo can neither filter by email nor fetch one review, so the newest are scanned. */
async function reviewsBy(api: Api, owner: Owner, status: string, id?: string): Promise<Stored[]> {
  return collect(id ? 1 : REVIEWS_SHOWN, async (lastEvaluated: string | undefined) => {
    if (lastEvaluated) await sleep(PAGE_INTERVAL_MS);
    const { reviews, nextUrl } = await api.get<{ reviews: Stored[]; nextUrl?: string }>('/reviews', {
      limit: 100,
      status,
      lastEvaluated,
    });
    return {
      items: reviews.filter(
        ({ reviewer, reviewId }) => isOwner(owner, reviewer.email) && reviewId === (id ?? reviewId),
      ),
      next: nextUrl ? new URL(nextUrl, 'https://api.okendo.io').searchParams.get('lastEvaluated') : null,
    };
  });
}

export const reviewOperations = [
  read({
    ...GET_RATING,
    boundTo: [],
    async run(api, { product_id }) {
      const { reviewAggregate } = await storefront<{
        reviewAggregate: { ratingAndReviewCount: number; ratingAndReviewValuesTotal: number };
      }>(api, product_id, 'review_aggregate');
      const count = reviewAggregate.ratingAndReviewCount;
      return showRating(reviewAggregate.ratingAndReviewValuesTotal / count, count);
    },
  }),
  read({
    ...LIST_PRODUCT_REVIEWS,
    boundTo: [],
    async run(api, { product_id }) {
      const { reviews } = await storefront<{ reviews: Stored[] }>(api, product_id, 'reviews', {
        limit: REVIEWS_SHOWN,
        orderBy: 'date desc',
      });
      return showReviews(reviews.map(toReview));
    },
  }),
  read({
    ...LIST_OWN_REVIEWS,
    input: z.strictObject({ status }),
    boundTo: ['email'],
    run: async (api, input, customer) =>
      showReviews((await reviewsBy(api, customer, input.status)).map(toReview)),
  }),
  write({
    ...REPLY_TO_REVIEW,
    input: REPLY_TO_REVIEW.input.extend({ status }),
    boundTo: ['email'],
    async prepare(api, input, customer) {
      const review = (await reviewsBy(api, customer, input.status, input.review_id))[0] ?? notFound();
      if (review.reply) refuse('The shop has already replied to this review.');
      return {
        summary: summariseReply(input, toReview(review)),
        plan: { id: review.reviewId, reply: { body: textToHtml(input.reply), isPrivate: !input.publish } },
      };
    },
    async send(api, { id, reply }) {
      await api.post(path`/reviews/${id}/reply`, { json: { reply, shouldEmailReply: true } });
    },
  }),
];
