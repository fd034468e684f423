import { tokensFrom, VendorError, type Connector } from '../../kit/index.js';
import { credentials, type Given } from './account.js';
import { checkLoyalty, loyaltyOperations } from './loyalty.js';
import { reviewOperations, storedReviews } from './reviews.js';

const RECORD_BUSY = 423;

export const yotpo: Connector<Given> = {
  slug: 'yotpo',
  name: 'Yotpo',
  credentials,
  baseUrl: () => 'https://api.yotpo.com',
  authorize: (_, { token = '' }) => ({ query: { utoken: token } }),
  tokens: {
    async renew(api) {
      const { app_key, secret_key } = api.credentials;
      const json = { client_id: app_key, client_secret: secret_key, grant_type: 'client_credentials' };
      return tokensFrom(await api.post('/oauth/token', { json }));
    },
  },
  readError: ({ status }) => (status === RECORD_BUSY ? new VendorError('throttled') : undefined),
  async check(api) {
    await storedReviews(api, 1, 1);
    await checkLoyalty(api);
  },
  notes: {
    checkedAgainst: "Facts from Yotpo's docs, its Ruby SDK and third-party clients; no spec",
    notOffered: 'An idempotency key, or reviews by email outside the partner API',
  },
  operations: [...reviewOperations, ...loyaltyOperations],
};
