/** MCP's authorization flow, from the official client's parts. Its own flow would keep tokens in one process. */
import type {
  AuthorizationServerMetadata,
  FetchLike,
  OAuthClientInformation,
} from '@modelcontextprotocol/client';
import { tokensFrom, type Tokens } from '../oauth/grants.js';
import type { SignIn } from '../oauth/sign-ins.js';
import type { OutboundClient } from '../platform/outbound/outbound-client.js';
import { BAD_CREDENTIALS, failureIn, McpError } from './failure.js';
import { guardedFetch } from './guarded-fetch.js';
import { loadLibrary } from './library.js';
import type { McpServer } from './mcp-server.resource.js';

/** Shorter than the lease on a renewal. */
const TIMEOUT_MS = 15_000;
const DEAD_GRANT = [
  'invalid_grant',
  'invalid_client',
  'unauthorized_client',
  'invalid_scope',
  'invalid_token',
  'access_denied',
];

/** Who gives out a server's tokens, as found at sign-in. It stays with them, so the server cannot redirect a renewal. */
export interface Issuer {
  serverUrl: string;
  url: string;
  metadata: AuthorizationServerMetadata;
  client: OAuthClientInformation;
  resource: string;
  scope?: string;
}

function cannotSignIn(text: string): McpError {
  return new McpError({ kind: 'failed', code: 'sign_in_failed', text });
}

export async function discoverIssuer(
  outbound: OutboundClient,
  server: McpServer,
  redirectUri: string,
): Promise<Issuer> {
  const library = await loadLibrary();
  const fetchFn = guardedFetch(outbound, TIMEOUT_MS);
  const challenge = library.extractWWWAuthenticateParams(await knock(fetchFn, server.url));
  const found = await library.discoverOAuthServerInfo(server.url, {
    resourceMetadataUrl: challenge.resourceMetadataUrl,
    fetchFn,
  });
  const { authorizationServerUrl: url, authorizationServerMetadata: metadata, resourceMetadata } = found;
  if (!metadata) throw cannotSignIn('The server publishes no OAuth metadata at an address that is allowed.');
  if (!metadata.code_challenge_methods_supported?.includes('S256'))
    throw cannotSignIn('The authorization server does not offer PKCE.');
  for (const field of ['authorization_endpoint', 'token_endpoint'] as const) {
    const refusal = outbound.checkUrl(metadata[field]);
    if (refusal) throw cannotSignIn(`The authorization server's ${field} ${refusal}.`);
  }

  const requestedResource = library.resourceUrlFromServerUrl(server.url);
  const resource = resourceMetadata?.resource ?? requestedResource.href;
  if (!library.checkResourceAllowed({ requestedResource, configuredResource: resource }))
    throw cannotSignIn('The server asks for tokens that are meant for another address.');

  const asked = challenge.scope ?? resourceMetadata?.scopes_supported?.join(' ');
  const offline =
    asked && metadata.scopes_supported?.includes('offline_access') ? 'offline_access' : undefined;
  const { client_id, client_secret, scope = library.computeScopeUnion(asked, offline) } = server.oauth ?? {};
  const issuer = { serverUrl: server.url, url, metadata, resource, scope };
  if (client_id) return { ...issuer, client: { client_id, client_secret } };

  if (!metadata.registration_endpoint)
    throw cannotSignIn('The authorization server registers no clients. Set oauth.client_id.');
  const clientMetadata = library.resolveClientMetadata({
    redirectUrl: redirectUri,
    clientMetadata: { client_name: 'Countersign', redirect_uris: [redirectUri], response_types: ['code'] },
  });
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- its successor needs a public address of ours
  const client = await library.registerClient(url, { metadata, clientMetadata, scope, fetchFn });
  return { ...issuer, client };
}

/** A request without credentials, whose refusal says where the metadata is. */
function knock(fetch: FetchLike, url: string): Promise<Response> {
  return fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'ping' }),
  });
}

export function authorizationUrl(
  { metadata, client, resource, scope }: Issuer,
  flow: Record<string, string>,
): string {
  const url = new URL(metadata.authorization_endpoint);
  const query = {
    response_type: 'code',
    client_id: client.client_id,
    resource,
    ...(scope && { scope }),
    ...flow,
  };
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  return url.href;
}

export async function exchangeCode(
  outbound: OutboundClient,
  issuer: Issuer,
  { codeVerifier, redirectUri }: SignIn,
  { code, iss }: { code: string; iss?: string },
): Promise<Tokens> {
  const { exchangeAuthorization } = await loadLibrary();
  const { url, metadata, client, resource } = issuer;
  const answer = await exchangeAuthorization(url, {
    metadata,
    clientInformation: client,
    authorizationCode: code,
    iss,
    codeVerifier,
    redirectUri,
    resource,
    fetchFn: guardedFetch(outbound, TIMEOUT_MS),
  });
  return { ...tokensFrom(answer), issuer, account: issuer.serverUrl };
}

export async function renewTokens(
  outbound: OutboundClient,
  server: McpServer,
  stored: Tokens | undefined,
): Promise<Tokens> {
  if (!stored?.refreshToken) throw new McpError(BAD_CREDENTIALS);
  const { refreshAuthorization, OAuthError } = await loadLibrary();
  const issuer = stored.issuer as Issuer;
  const { url, metadata, client, resource } = issuer;
  const answer = await refreshAuthorization(url, {
    metadata,
    // A secret that was rotated since the sign-in applies at once.
    clientInformation: { ...client, client_secret: server.oauth?.client_secret ?? client.client_secret },
    refreshToken: stored.refreshToken,
    resource,
    fetchFn: guardedFetch(outbound, TIMEOUT_MS),
  }).catch((error: unknown) => {
    if (error instanceof OAuthError && DEAD_GRANT.includes(error.code)) throw new McpError(BAD_CREDENTIALS);
    const text = "The MCP server's token could not be renewed for now.";
    throw new McpError({ ...failureIn(error), kind: 'not_sent', code: 'token_not_renewed', text });
  });
  return { ...tokensFrom(answer), issuer };
}
