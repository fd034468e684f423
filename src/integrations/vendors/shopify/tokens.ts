import { toParams, tokensFrom, type TokenSource } from '../../kit/index.js';
import type { Api, Given } from './shop.js';

const DEFAULT_SCOPES = 'read_orders,write_orders,read_customers,read_products,read_inventory';

async function requestTokens(api: Api, grant: object): ReturnType<TokenSource<Given>['renew']> {
  const { client_id, client_secret } = api.credentials;
  return tokensFrom(await api.post('/oauth/access_token', { json: { client_id, client_secret, ...grant } }));
}

/** A store in the app's own organisation gives a token for the client's credentials. Any other needs a sign-in. */
export const tokens: TokenSource<Given> = {
  applies: ({ access_token }) => access_token === undefined,
  renew: (api, refresh_token) =>
    requestTokens(api, { grant_type: refresh_token ? 'refresh_token' : 'client_credentials', refresh_token }),
  signIn: {
    url: ({ shop, client_id, scopes = DEFAULT_SCOPES }) =>
      `https://${shop}.myshopify.com/admin/oauth/authorize?${toParams({ client_id, scope: scopes }).toString()}`,
    pkce: false,
    exchange: (api, { code }) => requestTokens(api, { code, expiring: '1' }),
  },
};
