import { createHmac, randomBytes } from 'node:crypto';
import type { Given } from './site.js';

/** RFC 3986 leaves fewer characters alone than `encodeURIComponent` does. */
function encode(text: string): string {
  return encodeURIComponent(text).replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

/** The OAuth 1.0a header (RFC 5849) with HMAC-SHA256. A JSON body is not signed. */
export function signedHeader(given: Given, method: string, url: URL): string {
  const protocol = {
    oauth_consumer_key: given.consumer_key,
    oauth_token: given.access_token,
    oauth_nonce: randomBytes(16).toString('hex'),
    oauth_timestamp: String(Math.floor(Date.now() / 1000)),
    oauth_signature_method: 'HMAC-SHA256',
    oauth_version: '1.0',
  };
  const parameters = [...url.searchParams, ...Object.entries(protocol)]
    .map(([name, value]) => [encode(name), encode(value)] as const)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map((pair) => pair.join('='))
    .join('&');
  const oauth_signature = createHmac(
    'sha256',
    `${encode(given.consumer_secret)}&${encode(given.access_token_secret)}`,
  )
    .update([method, url.origin + url.pathname, parameters].map(encode).join('&'))
    .digest('base64');
  const fields = Object.entries({ ...protocol, oauth_signature }).map(
    ([name, value]) => `${name}="${encode(value)}"`,
  );
  return `OAuth ${fields.join(',')}`;
}
