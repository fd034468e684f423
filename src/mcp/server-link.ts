import type { CallToolResult, FetchLike } from '@modelcontextprotocol/client';
import type { Arguments, Effect, JsonSchema } from '../executions/tool.js';
import { hideEchoes } from '../platform/outbound/hide-secrets.js';
import { secretsInHeader } from '../tools/http/scrub.js';
import type { ListedTool } from './catalog.js';
import { BAD_CREDENTIALS, beforeSending, failureIn, McpError, UNCLEAR, type Failure } from './failure.js';
import { readListing } from './listing.js';
import type { McpServer } from './mcp-server.resource.js';
import { Session, SESSION_EXPIRED } from './session.js';

const REMEMBERED_TOKENS = 4;
/** Servers report a lost session, or one of another user, in many ways. */
const MAY_MEAN_LOST_SESSION = /^(session_expired|bad_credentials|http_(?!429))/;

export interface Surroundings {
  fetch: FetchLike;
  /** Undefined when nobody has signed in. */
  accessToken(refused?: string): Promise<string | undefined>;
  noteCredentials(working: boolean): Promise<void>;
}

export type Reached<Value> = { kind: 'succeeded'; value: Value } | Failure;

/** The way to one server: its credentials and its session. Every way of going wrong is a result. */
export class ServerLink {
  private session?: Promise<Session>;
  private recentTokens: string[] = [];

  constructor(
    private readonly server: McpServer,
    private readonly surroundings: Surroundings,
  ) {}

  /** The timeout covers all pages together. */
  listTools(): Promise<Reached<ListedTool[]>> {
    const deadline = performance.now() + this.server.timeout_seconds * 1000;
    return this.reach('read', (session) =>
      readListing(
        (cursor) => session.listTools(cursor, Math.max(1, deadline - performance.now())),
        (text) => this.hideSecrets(text),
      ),
    );
  }

  callTool(
    effect: Effect,
    name: string,
    args: Arguments,
    schema: JsonSchema,
  ): Promise<Reached<CallToolResult>> {
    return this.reach(effect, (session) => session.callTool(name, args, schema));
  }

  hideSecrets(text: string): string {
    const { url, headers } = this.server;
    const given = [...Object.entries(headers), ...new URL(url).searchParams];
    const secrets = given.flatMap(([name, value]) => secretsInHeader(name.toLowerCase(), value));
    return hideEchoes(text, [...secrets, ...this.recentTokens]);
  }

  private async reach<Value>(
    effect: Effect,
    work: (session: Session) => Promise<Value>,
  ): Promise<Reached<Value>> {
    let reached = await this.attempt(work);
    // Trying a write again is the runner's business, which counts and records each attempt.
    if (reached === SESSION_EXPIRED && effect === 'read') reached = await this.attempt(work);
    if (reached.kind === 'succeeded' || reached === BAD_CREDENTIALS)
      await this.surroundings.noteCredentials(reached.kind === 'succeeded');
    return reached.kind === 'succeeded' ? reached : { ...reached, text: this.hideSecrets(reached.text) };
  }

  private async attempt<Value>(work: (session: Session) => Promise<Value>): Promise<Reached<Value>> {
    const { url, timeout_seconds } = this.server;
    const opening = (this.session ??= Session.open(url, this.fetch, timeout_seconds * 1000));
    let session: Session | undefined;
    try {
      session = await opening;
      return { kind: 'succeeded', value: await work(session) };
    } catch (error) {
      const failure = failureIn(error) ?? UNCLEAR;
      // The session is not closed, since other calls may still be waiting on it.
      const isSuspect = !session || MAY_MEAN_LOST_SESSION.test(failure.code);
      if (isSuspect && this.session === opening) this.session = undefined;
      return failure;
    }
  }

  /** A 401 turns a request away unread, so it is safe to repeat with a new token. */
  private readonly fetch: FetchLike = async (url, init) => {
    const send = (token: string | undefined): Promise<Response> => {
      const headers = new Headers(this.server.headers);
      for (const [name, value] of new Headers(init?.headers)) headers.set(name, value);
      if (token) headers.set('authorization', `Bearer ${token}`);
      return this.surroundings.fetch(url, { ...init, headers });
    };
    const token = await this.token();
    let response = await send(token);
    if (response.status === 401 && token) response = await send(await this.token(token));
    if (response.status === 401 || response.headers.get('www-authenticate')?.includes('insufficient_scope'))
      throw new McpError(BAD_CREDENTIALS);
    return response;
  };

  private async token(refused?: string): Promise<string | undefined> {
    const token = await this.surroundings.accessToken(refused).catch((error: unknown) => {
      throw beforeSending(failureIn(error) ?? UNCLEAR);
    });
    if (token && !this.recentTokens.includes(token))
      this.recentTokens = [token, ...this.recentTokens].slice(0, REMEMBERED_TOKENS);
    return token;
  }
}
