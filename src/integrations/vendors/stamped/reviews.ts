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
  store_hash: setting('The store hash, from Settings > API Keys'),
  public_key: setting('The public key, which starts with "pubkey-", from the same page'),
  private_key: secret('The private key, from the same page'),
  store_domain: setting("Your shop's domain as Stamped shows it, such as acme.myshopify.com"),
});
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();

export const v2 = (api: Api): string => path`/v2/${api.credentials.store_hash}`;

const PUBLISHED = 1;

interface Published {
  id: number;
  author: string;
  reviewTitle: string;
  reviewMessage: string;
  reviewRating: number;
  reviewReply: string | null;
  reviewVerifiedType: number;
  dateCreated: string;
}

interface Stored {
  id: number;
  email?: string | null;
  title: string;
  body: string;
  rating: number;
  reviewState: number;
  reply: string | null;
  isPublicReply: boolean;
  productTitle: string;
  dateCreated: string;
}

function toReview({
  id,
  title,
  body,
  rating,
  reviewState,
  reply,
  isPublicReply,
  productTitle,
  dateCreated,
}: Stored): Review {
  return {
    id,
    product: productTitle,
    stars: rating,
    title,
    body,
    at: dateCreated,
    published: reviewState === PUBLISHED,
    reply: isPublicReply ? reply : undefined,
  };
}

/** Stamped's search is not known to match emails, so reviews are scanned. */
async function reviewsBy(api: Api, owner: Owner, id?: string): Promise<Stored[]> {
  return collect(id ? 1 : REVIEWS_SHOWN, async (page: number = 1) => {
    const { results, totalPages } = await api.get<{
      totalPages: number;
      results: { review: Stored; customer?: { email?: string | null } | null }[];
    }>(`${v2(api)}/dashboard/reviews`, { page, take: 100 });
    return {
      items: results
        .filter(({ review, customer }) => isOwner(owner, review.email ?? customer?.email))
        .map(({ review }) => review)
        .filter((review) => !id || String(review.id) === id),
      next: page < totalPages ? page + 1 : null,
    };
  });
}

export const reviewOperations = [
  read({
    ...GET_RATING,
    boundTo: [],
    async run(api, { product_id }) {
      const { reviewsAverage, reviewsCount } = await api.get<{
        reviewsAverage: number | string;
        reviewsCount: number;
      }>(`${v2(api)}/richsnippet`, { productId: withoutGid(product_id) });
      return showRating(reviewsAverage, reviewsCount);
    },
  }),
  read({
    ...LIST_PRODUCT_REVIEWS,
    boundTo: [],
    async run(api, { product_id }) {
      const { data } = await api.anonymous().get<{ data: Published[] }>('/widget/reviews', {
        apiKey: api.credentials.public_key,
        storeUrl: api.credentials.store_domain,
        productId: withoutGid(product_id),
        // Without this, only five-star reviews come back.
        minRating: 1,
        page: 1,
        take: REVIEWS_SHOWN,
      });
      return showReviews(
        data.map((review) => ({
          id: review.id,
          stars: review.reviewRating,
          title: review.reviewTitle,
          body: review.reviewMessage,
          at: review.dateCreated,
          author: review.author,
          verified: review.reviewVerifiedType > 0,
          reply: review.reviewReply,
        })),
      );
    },
  }),
  read({
    ...LIST_OWN_REVIEWS,
    input: z.strictObject({}),
    boundTo: ['email'],
    run: async (api, _, customer) => showReviews((await reviewsBy(api, customer)).map(toReview)),
  }),
  write({
    ...REPLY_TO_REVIEW,
    boundTo: ['email'],
    async prepare(api, input, customer) {
      const review = (await reviewsBy(api, customer, input.review_id))[0] ?? notFound();
      if (review.reply) refuse('The shop has already replied to this review.');
      return {
        summary: summariseReply(input, toReview(review)),
        plan: { id: review.id, isPrivate: !input.publish, reply: textToHtml(input.reply) },
      };
    },
    async send(api, { id, isPrivate, reply }) {
      await api.post(v2(api) + path`/dashboard/reviews/${id}/reply`, {
        query: { isPrivate, isEmail: true },
        json: { reply },
      });
    },
  }),
];
