import { graphql, graphqlError, VendorError, type Connector } from '../../kit/index.js';
import { changes } from './changes.js';
import { credentials, ENDPOINT, reads, type Given } from './subscriptions.js';

export const skio: Connector<Given> = {
  slug: 'skio',
  name: 'Skio',
  credentials,
  baseUrl: () => 'https://graphql.skio.com',
  authorize: ({ api_token }) => ({ headers: { authorization: `API ${api_token}` } }),
  readError(answer) {
    // Skio documents no codes. These are those of Hasura, the server that it runs.
    const error = graphqlError(answer, {
      'access-denied': 'bad_credentials',
      'rate-limit-exceeded': 'throttled',
      'validation-failed': 'refused',
    });
    // Despite its words, this is about a subscription that is not in the shop, and not about the token.
    return error?.detail.includes('Lambda policy revoked') ? new VendorError('not_found') : error;
  },
  check: (api) => graphql(api, ENDPOINT, '{ Subscriptions(limit: 1) { id } }'),
  notes: {
    checkedAgainst: "Facts from Skio's docs and a third-party integration; no schema",
    notOffered: 'An idempotency key, refunds, or credit balances and tiers',
  },
  operations: [...reads, ...changes],
};
