import createFetchClient, { type Client, type ClientOptions } from 'openapi-fetch';
import type { components, paths } from './generated/schema.js';

export { ACCESS } from './generated/access.js';
export type { paths };
export type Schemas = components['schemas'];
export type CountersignClient = Client<paths>;

/** A client with every route's types. A call gives `{data}`, or `{error}` with the problem document. */
export function createClient({ key, ...options }: ClientOptions & { key?: string }): CountersignClient {
  const client = createFetchClient<paths>(options);
  if (key)
    client.use({
      onRequest({ request }) {
        request.headers.set('authorization', `Bearer ${key}`);
      },
    });
  return client;
}
