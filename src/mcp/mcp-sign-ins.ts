import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import { SignIns, type SignInView } from '../oauth/sign-ins.js';
import { Problem } from '../platform/http/problem.js';
import { OutboundClient } from '../platform/outbound/outbound-client.js';
import { failureIn } from './failure.js';
import { MCP_SERVERS } from './mcp-server.resource.js';
import { requireServer } from './mcp-servers.js';
import { authorizationUrl, discoverIssuer, exchangeCode, type Issuer } from './oauth.js';

/** The library's own messages quote the other side's answers, which may hold secrets. */
function refusal(otherwise: string): (error: unknown) => never {
  return (error) => {
    throw new Problem(502, 'sign_in_failed', failureIn(error)?.text ?? otherwise);
  };
}

@Injectable()
export class McpSignIns {
  constructor(
    private readonly outbound: OutboundClient,
    private readonly signIns: SignIns,
  ) {
    signIns.onCode(MCP_SERVERS.name, (project, signIn, query) => {
      const issuer = signIn.destination as Issuer;
      if (requireServer(project, signIn.slug).url !== issuer.serverUrl)
        throw Problem.conflict('server_changed', 'The server changed during the sign-in. Start it again.');
      return exchangeCode(outbound, issuer, signIn, query).catch(
        refusal('The code was refused, or came from another authorization server.'),
      );
    });
  }

  async begin(caller: Caller, slug: string, redirectUri: string): Promise<SignInView> {
    const issuer = await discoverIssuer(
      this.outbound,
      requireServer(caller.project, slug),
      redirectUri,
    ).catch(
      refusal('The OAuth metadata is not valid, or the registration was refused. Try oauth.client_id.'),
    );
    const flow = await this.signIns.begin(caller, {
      kind: MCP_SERVERS.name,
      slug,
      redirectUri,
      destination: issuer,
    });
    return { url: authorizationUrl(issuer, flow), redirect_uri: redirectUri };
  }
}
