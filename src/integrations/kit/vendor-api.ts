import type { Renew } from '../../oauth/grants.js';
import { cut, parseBody } from '../../platform/outbound/answer-text.js';
import { hideEchoes } from '../../platform/outbound/hide-secrets.js';
import {
  classify,
  type OutboundClient,
  type OutboundResult,
} from '../../platform/outbound/outbound-client.js';
import { isSecret, type Connector, type Credentials, type VendorAnswer } from './connector.js';
import { toParams } from './requests.js';
import { VendorError } from './vendor-error.js';

const TIMEOUT_MS = 15_000;
const MAX_DETAIL = 1000;

export interface VendorRequest {
  query?: object;
  json?: unknown;
  form?: object;
  headers?: Record<string, string>;
}

/** One connection: an account at a vendor, and the means to reach it. */
export interface Link<Given extends Credentials = Credentials> {
  connector: Connector<Given>;
  credentials: Given;
  baseUrl?: string;
  outbound: Pick<OutboundClient, 'send'>;
  accessToken(renew: Renew, refused?: string): Promise<string>;
}

/** Puts `baseUrl` in place of the origin. A path that both have, such as a version, is not doubled. */
export function rebase(url: string, baseUrl: string | undefined): URL {
  const target = new URL(url);
  if (!baseUrl) return target;
  const { origin, pathname } = new URL(baseUrl);
  const prefix = pathname.replace(/\/$/, '');
  return new URL(
    origin + (target.pathname.startsWith(`${prefix}/`) ? '' : prefix) + target.pathname + target.search,
  );
}

/** A vendor's API for the length of one operation. Auth, token renewal and error mapping are written here, once. */
export class VendorApi<Given extends Credentials = Credentials> {
  /** A request other than a GET has been accepted, so a later failure does not mean that nothing happened. */
  mayHaveChanged = false;
  /** A request has been accepted here. One through `anonymous` says nothing about the credentials. */
  wasLetIn = false;
  readonly credentials: Given;

  constructor(
    private readonly link: Link<Given>,
    private readonly authorized = true,
    private readonly secrets = secretsOf(link),
  ) {
    this.credentials = link.credentials;
  }

  /** `Body` is what the vendor documents. It is not checked: a connector reads only the fields that it needs. */
  async get<Body>(path: string, query?: object): Promise<Body> {
    return (await this.request('GET', path, { query })).body as Body;
  }

  async post<Body>(path: string, request?: VendorRequest): Promise<Body> {
    return this.send<Body>('POST', path, request);
  }

  async send<Body>(
    method: 'POST' | 'PUT' | 'PATCH' | 'DELETE',
    path: string,
    request?: VendorRequest,
  ): Promise<Body> {
    return (await this.request(method, path, request)).body as Body;
  }

  /** `path` is relative to the connector's base URL, or absolute. Throws a `VendorError` unless it succeeded. */
  async request(method: string, path: string, request: VendorRequest = {}): Promise<VendorAnswer> {
    const token = await this.token();
    try {
      return await this.exchange(method, path, request, token);
    } catch (error) {
      // A refused token proves that nothing was done, so even a write can go again with a new one.
      if (!token || !(error instanceof VendorError) || error.fault !== 'bad_credentials') throw error;
      return this.exchange(method, path, request, await this.token(token));
    }
  }

  /** The same vendor without authorization, for its token endpoint. */
  anonymous(): VendorApi<Given> {
    return new VendorApi(this.link, false, this.secrets);
  }

  hideSecrets(text: string): string {
    return hideEchoes(text, this.secrets);
  }

  private async token(refused?: string): Promise<string | undefined> {
    const { tokens } = this.link.connector;
    if (!this.authorized || !tokens || tokens.applies?.(this.credentials) === false) return undefined;
    const token = await this.link.accessToken(async (stored) => {
      const refreshToken = stored?.refreshToken ?? this.credentials.refresh_token;
      if (refreshToken) this.secrets.push(refreshToken);
      return tokens.renew(this.anonymous(), refreshToken).then(requireToken).catch(asTokenFault);
    }, refused);
    this.secrets.push(token);
    return token;
  }

  private async exchange(
    method: string,
    path: string,
    request: VendorRequest,
    token: string | undefined,
  ): Promise<VendorAnswer> {
    const { connector, baseUrl, outbound } = this.link;
    const url = rebase(
      path.startsWith('https://') ? path : connector.baseUrl(this.credentials) + path,
      baseUrl,
    );
    toParams(request.query ?? {}, url.searchParams);
    // Magento checks a signature without reading "+" as a space.
    url.search = url.search.replaceAll('+', '%20');
    const auth = this.authorized ? connector.authorize(this.credentials, { method, url, token }) : {};
    toParams(auth.query ?? {}, url.searchParams);
    this.secrets.push(...(/^Basic (.+)/.exec(auth.headers?.authorization ?? '')?.slice(1) ?? []));

    const { type, body } = encode(request);
    const headers = {
      accept: 'application/json',
      ...(type && { 'content-type': type }),
      ...connector.headers,
      ...auth.headers,
      ...request.headers,
    };
    const result = await outbound.send({ method, url: url.href, headers, body, timeoutMs: TIMEOUT_MS });
    if (result.kind !== 'answered') throw this.errorFor(result) ?? new VendorError('unclear');

    const answer = { status: result.status, headers: result.headers, body: parseBody(result.text) };
    const error = connector.readError?.(answer) ?? this.errorFor(result);
    if (error) throw error;
    this.wasLetIn = true;
    if (method !== 'GET') this.mayHaveChanged = true;
    return answer;
  }

  private errorFor(result: OutboundResult): VendorError | undefined {
    const verdict = classify(result);
    if (verdict.kind === 'succeeded') return undefined;
    const answer = result.kind === 'answered' ? result : undefined;
    // Secrets are hidden before the cut, which could otherwise leave the start of one.
    const detail = answer
      ? `HTTP ${answer.status}: ${cut(this.hideSecrets(answer.text), MAX_DETAIL)}`
      : verdict.code;
    if (verdict.kind === 'in_doubt') return new VendorError('unclear', detail);
    if (verdict.kind === 'not_sent')
      return new VendorError(answer ? 'throttled' : 'unreachable', detail, verdict.retryAfterMs);
    if (answer?.status === 401) return new VendorError('bad_credentials', detail);
    return new VendorError(answer?.status === 404 ? 'not_found' : 'refused', detail);
  }
}

function secretsOf<Given extends Credentials>({ connector, credentials }: Link<Given>): string[] {
  return Object.entries(credentials).flatMap(([name, value]) =>
    value && isSecret(connector, name) ? value : [],
  );
}

function encode({ json, form }: VendorRequest): { type?: string; body?: string } {
  if (form) return { type: 'application/x-www-form-urlencoded', body: toParams(form).toString() };
  return json === undefined ? {} : { type: 'application/json', body: JSON.stringify(json) };
}

export function requireToken<Got extends { accessToken: unknown }>(tokens: Got): Got {
  if (typeof tokens.accessToken !== 'string')
    throw new VendorError('unclear', 'The answer held no access token.');
  return tokens;
}

/** Whatever went wrong at the token endpoint, the operation's own request has not been sent. */
function asTokenFault(error: unknown): never {
  const { fault, detail, retryAfterMs } = error instanceof VendorError ? error : new VendorError('unclear');
  const mayPass = fault === 'unclear' || fault === 'unreachable' || fault === 'throttled';
  throw new VendorError(mayPass ? 'unreachable' : 'bad_credentials', detail, retryAfterMs);
}
