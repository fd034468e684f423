import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';
import type { Tokens } from '../../oauth/grants.js';
import type { Operation } from './operation.js';
import type { Store } from './store.js';
import type { VendorApi } from './vendor-api.js';
import type { VendorError } from './vendor-error.js';

export type Credentials = Record<string, string | undefined>;

export interface VendorAnswer {
  status: number;
  headers: IncomingHttpHeaders;
  /** JSON if it is JSON, else the text. */
  body: unknown;
}

/** How a vendor's access tokens are got. `api` sends no authorization of its own here. */
export interface TokenSource<Given extends Credentials> {
  /** False when these credentials hold a fixed key, and need no token. */
  applies?(credentials: Given): boolean;
  /** A new token, by the refresh token if there is one. Throw `bad_credentials` when a sign-in is needed. */
  renew(api: VendorApi<Given>, refreshToken: string | undefined): Promise<Tokens>;
  signIn?: {
    /** With the client's id and scopes. The state, the redirect URI and, with `pkce`, the challenge are added. */
    url(credentials: Given): string;
    pkce: boolean;
    exchange(
      api: VendorApi<Given>,
      grant: { code: string; redirectUri: string; codeVerifier: string },
    ): Promise<Tokens>;
  };
}

/** One vendor, as a declaration. */
export interface Connector<Given extends Credentials = Credentials> {
  slug: string;
  name: string;
  /** Built of `secret` and `setting` fields. */
  credentials: z.ZodObject & z.ZodType<Given>;
  /** What paths are relative to. A connection's `base_url` replaces its origin, and that of any absolute URL. */
  baseUrl(credentials: Given): string;
  /** Sent with every request, such as a pinned version. */
  headers?: Record<string, string>;
  /** What a request needs in order to be let in. `token` is set for a connector with `tokens`. */
  authorize(
    credentials: Given,
    request: { method: string; url: URL; token: string | undefined },
  ): { headers?: Record<string, string>; query?: Record<string, string> };
  tokens?: TokenSource<Given>;
  /** For what the status alone gets wrong: errors inside a 200, or throttling that is no 429. */
  readError?(answer: VendorAnswer): VendorError | undefined;
  /** Throws unless the credentials work. */
  check(api: VendorApi<Given>): Promise<unknown>;
  operations: Operation<Given>[];
  /** Makes a connection a source of orders for `lookup_order`. */
  store?: Store<Given>;
  /** For the docs: what the requests were checked against, and what the API was not found to offer. */
  notes: { checkedAgainst: string; notOffered: string };
}

const field = (help: string): z.ZodString =>
  z
    .string()
    .trim()
    .min(1)
    .max(8000)
    .regex(/^[\x20-\x7e]*$/, 'must be one line of plain ASCII')
    .describe(help);

/** A credential that is never shown again. `help` says where to find it. */
export const secret = (help: string): z.ZodString => field(help).meta({ description: help, writeOnly: true });

/** A credential that says which account is meant. It is shown, and a change makes waiting approvals stale. */
export const setting = field;

/** A setting that becomes part of a host name, and so must not be able to name another host. */
export const subdomain = (help: string): z.ZodString =>
  field(help)
    .regex(/^[a-z0-9][a-z0-9-]{0,62}$/i, 'must be the name alone, without dots or slashes')
    .describe(help);

/** A setting that says where the business hosts the vendor's software. */
export const siteUrl = (help: string): z.ZodString =>
  field(help)
    .regex(
      /^https:\/\/[^\s/?#@]+(\/[^\s?#]*[^\s?#/])?$/,
      'must be an https address without a query or a last slash',
    )
    .describe(help);

export function basicAuth(user: string, password: string): { headers: Record<string, string> } {
  return { headers: { authorization: `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}` } };
}

export function bearerAuth(token: string | undefined): { headers: Record<string, string> } {
  return { headers: { authorization: `Bearer ${token ?? ''}` } };
}

export interface CredentialField {
  name: string;
  help: string;
  secret: boolean;
  required: boolean;
}

const fieldsByConnector = new WeakMap<Connector, CredentialField[]>();

export function credentialFields(connector: Connector): CredentialField[] {
  return fieldsByConnector.getOrInsertComputed(connector, () => {
    const { properties = {}, required = [] } = z.toJSONSchema(connector.credentials, { io: 'input' });
    return Object.entries(properties as Record<string, { description?: string; writeOnly?: boolean }>).map(
      ([name, { description = '', writeOnly = false }]) => ({
        name,
        help: description,
        secret: writeOnly,
        required: required.includes(name),
      }),
    );
  });
}

export function isSecret(connector: Connector, name: string): boolean {
  return credentialFields(connector).find((each) => each.name === name)?.secret ?? true;
}
