import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InvalidGrantError, InvalidTokenError } from '@modelcontextprotocol/sdk/server/auth/errors.js';
import { requireBearerAuth } from '@modelcontextprotocol/sdk/server/auth/middleware/bearerAuth.js';
import type {
  AuthorizationParams,
  OAuthServerProvider,
} from '@modelcontextprotocol/sdk/server/auth/provider.js';
import { mcpAuthRouter } from '@modelcontextprotocol/sdk/server/auth/router.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import type { OAuthClientInformationFull } from '@modelcontextprotocol/sdk/shared/auth.js';
import express from 'express';

/** An MCP server and its authorization server, both on the official SDK. Each refresh token works once. */
export class ProtectedServer {
  readonly clients = new Map<string, OAuthClientInformationFull>();
  readonly accessTokens = new Set<string>();
  readonly refreshTokens = new Set<string>();
  refreshes = 0;
  tokenEndpointIsDown = false;
  url = '';
  readonly #codes = new Map<string, AuthorizationParams>();
  readonly #app = express();
  readonly #http = createServer(this.#app);

  async start() {
    await once(this.#http.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}`;
    this.url = `${origin}/mcp`;
    const provider = this.#provider();
    const resourceMetadataUrl = `${origin}/.well-known/oauth-protected-resource/mcp`;
    this.#app
      .use('/token', (_request, response, next) =>
        this.tokenEndpointIsDown ? response.sendStatus(503) : next(),
      )
      .use(
        mcpAuthRouter({
          provider,
          issuerUrl: new URL(origin),
          resourceServerUrl: new URL(this.url),
          scopesSupported: ['orders'],
        }),
      )
      .post(
        '/mcp',
        requireBearerAuth({ verifier: provider, requiredScopes: ['orders'], resourceMetadataUrl }),
        async (request, response) => {
          const server = new McpServer({ name: 'protected', version: '1' });
          server.registerTool('whoami', { description: 'Says who is asking' }, ({ authInfo }) => ({
            content: [{ type: 'text', text: `You are ${authInfo?.token}` }],
          }));
          const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
          await server.connect(transport);
          await transport.handleRequest(request, response);
        },
      );
    return this;
  }

  async close() {
    const closed = once(this.#http.close(), 'close');
    this.#http.closeAllConnections();
    await closed;
  }

  #issue(resource: URL | undefined) {
    if (resource?.href !== this.url) throw new InvalidGrantError('Wrong resource');
    const [access_token, refresh_token] = [randomUUID(), randomUUID()];
    this.accessTokens.add(access_token);
    this.refreshTokens.add(refresh_token);
    return Promise.resolve({ access_token, refresh_token, token_type: 'bearer', expires_in: 3600 });
  }

  #provider(): OAuthServerProvider {
    return {
      clientsStore: {
        getClient: (id) => this.clients.get(id),
        registerClient: (given) => {
          const client = given as OAuthClientInformationFull;
          this.clients.set(client.client_id, client);
          return client;
        },
      },
      authorize: (_client, params, response) => {
        const code = randomUUID();
        if (params.scopes?.includes('orders')) this.#codes.set(code, params);
        return Promise.resolve(response.redirect(`${params.redirectUri}?code=${code}&state=${params.state}`));
      },
      challengeForAuthorizationCode: (_client, code) => Promise.resolve(this.#codes.get(code)!.codeChallenge),
      exchangeAuthorizationCode: (_client, _code, _verifier, _redirectUri, resource) => this.#issue(resource),
      exchangeRefreshToken: (_client, token, _scopes, resource) => {
        this.refreshes++;
        if (!this.refreshTokens.delete(token)) throw new InvalidGrantError('Used or revoked');
        return this.#issue(resource);
      },
      verifyAccessToken: (token) => {
        if (!this.accessTokens.has(token)) throw new InvalidTokenError('Expired');
        return Promise.resolve({
          token,
          clientId: 'any',
          scopes: ['orders'],
          expiresAt: Date.now() / 1000 + 3600,
        });
      },
    };
  }
}
