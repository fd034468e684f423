import { z } from 'zod';
import {
  secret,
  setting,
  tokensFrom,
  toParams,
  VendorError,
  type TokenSource,
  type VendorApi,
} from '../../kit/index.js';

export const credentials = z.strictObject({
  client_id: setting(
    'Of an OAuth client of the type "Web application", from Google Cloud > APIs & Services > Credentials. Enable the Calendar API there too',
  ),
  client_secret: secret('Of the same OAuth client'),
  refresh_token: secret('One that was issued to this client. Leave it out to sign in instead').optional(),
  calendar_id: setting(
    "From the calendar's Settings > Integrate calendar. Leave it out for the account's own calendar",
  ).optional(),
});
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const calendarOf = (api: Api): string => api.credentials.calendar_id ?? 'primary';

const SCOPES = ['calendar.events', 'calendar.freebusy', 'calendar.calendarlist.readonly'];

async function requestTokens(api: Api, grant: object): ReturnType<TokenSource<Given>['renew']> {
  const { client_id, client_secret } = api.credentials;
  return tokensFrom(
    await api.post('https://oauth2.googleapis.com/token', { form: { client_id, client_secret, ...grant } }),
  );
}

export const tokens: TokenSource<Given> = {
  async renew(api, refresh_token) {
    if (!refresh_token) throw new VendorError('bad_credentials');
    return requestTokens(api, { grant_type: 'refresh_token', refresh_token });
  },
  signIn: {
    pkce: true,
    url: ({ client_id }) =>
      `https://accounts.google.com/o/oauth2/v2/auth?${toParams({
        client_id,
        response_type: 'code',
        scope: SCOPES.map((scope) => `https://www.googleapis.com/auth/${scope}`).join(' '),
        access_type: 'offline',
        // Google gives a refresh token only along with a consent.
        prompt: 'consent',
      }).toString()}`,
    exchange: (api, { code, redirectUri, codeVerifier }) =>
      requestTokens(api, {
        grant_type: 'authorization_code',
        code,
        redirect_uri: redirectUri,
        code_verifier: codeVerifier,
      }),
  },
};
