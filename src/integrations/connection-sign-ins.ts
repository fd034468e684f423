import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import type { Tokens } from '../oauth/grants.js';
import { SignIns, type SignIn, type SignInView } from '../oauth/sign-ins.js';
import { Problem } from '../platform/http/problem.js';
import { CONNECTIONS } from './connection.resource.js';
import { Connections } from './connections.js';
import { accountOf } from './integration-tool.js';
import { toParams } from './kit/requests.js';
import { rebase, requireToken } from './kit/vendor-api.js';
import { callVendor } from './vendor-call.js';

/** OAuth sign-in for the vendors that have one. */
@Injectable()
export class ConnectionSignIns {
  constructor(
    private readonly connections: Connections,
    private readonly signIns: SignIns,
  ) {
    signIns.onCode(CONNECTIONS.name, (project, signIn, { code }) => this.exchange(project, signIn, code));
  }

  async begin(caller: Caller, slug: string, redirectUri: string): Promise<SignInView> {
    const link = this.connections.require(caller.project, slug);
    const { connector, credentials, baseUrl } = link;
    const signIn = connector.tokens?.applies?.(credentials) === false ? undefined : connector.tokens?.signIn;
    if (!signIn)
      throw Problem.conflict('no_sign_in', `With these credentials, ${connector.name} needs no sign-in.`);

    const about = { kind: CONNECTIONS.name, slug, redirectUri, destination: accountOf(link) };
    const { state, redirect_uri, ...pkce } = await this.signIns.begin(caller, about);
    const url = rebase(signIn.url(credentials), baseUrl);
    toParams({ state, redirect_uri, ...(signIn.pkce && pkce) }, url.searchParams);
    return { url: url.href, redirect_uri };
  }

  private async exchange(
    project: ProjectConfig,
    { slug, destination, redirectUri, codeVerifier }: SignIn,
    code: string,
  ): Promise<Tokens> {
    const link = this.connections.require(project, slug);
    const signIn = link.connector.tokens?.signIn;
    if (!signIn || destination !== accountOf(link)) {
      throw Problem.conflict(
        'connection_changed',
        'The connection changed during the sign-in. Start it again.',
      );
    }
    const called = await callVendor(link, 'read', (api) =>
      signIn.exchange(api.anonymous(), { code, redirectUri, codeVerifier }).then(requireToken),
    );
    if (called.kind !== 'succeeded') throw new Problem(502, 'sign_in_failed', called.text);
    return { ...called.value, account: accountOf(link) };
  }
}
