import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Agent } from 'undici';
import { Settings } from '../settings.js';
import { Exchange, type AnswerWatcher } from './exchange.js';
import type { OutboundResult } from './outbound-result.js';
import { isAllowedHost, lookUpPublicAddress, urlRefusal } from './url-guard.js';

export { type Answer, classify, type OutboundResult, type Verdict } from './outbound-result.js';

export interface OutboundRequest {
  method: string;
  url: string;
  headers?: Record<string, string>;
  body?: string;
  /** For the whole exchange, from looking up the name to the last byte of the answer. */
  timeoutMs: number;
}

// On HTTP/2 undici resends refused streams by itself. Its idle timers are off because `timeoutMs` covers all.
const CONNECTIONS: Agent.Options = { allowH2: false, headersTimeout: 0, bodyTimeout: 0 };

/** Carries the traffic of tools, channels and webhooks. It sends once and follows no redirect. */
@Injectable()
export class OutboundClient implements OnApplicationShutdown {
  private readonly allowHosts: readonly string[];
  private readonly allowedHosts = new Agent(CONNECTIONS);
  // With `autoSelectFamily` Node asks the lookup for all addresses, whatever the process's default.
  private readonly publicHosts = new Agent({
    ...CONNECTIONS,
    connect: { lookup: lookUpPublicAddress, autoSelectFamily: true },
  });

  constructor(settings: Settings) {
    this.allowHosts = settings.env.COUNTERSIGN_ALLOW_HOSTS;
  }

  /** Why a URL would be refused, worded to follow a field's name. It needs no network. */
  checkUrl(url: string): string | undefined {
    return urlRefusal(url, this.allowHosts);
  }

  /** Never throws: every way of going wrong is a result. */
  async send(
    { method, url, headers = {}, body, timeoutMs }: OutboundRequest,
    watcher?: AnswerWatcher,
  ): Promise<OutboundResult> {
    if (this.checkUrl(url)) return { kind: 'not_sent', code: 'blocked_url' };
    const target = new URL(url);
    const agent = isAllowedHost(target, this.allowHosts) ? this.allowedHosts : this.publicHosts;
    const request = {
      method,
      origin: target.origin,
      path: target.pathname + target.search,
      headers: { 'user-agent': 'Countersign', ...withLowerCaseNames(headers) },
      body,
    };
    return new Promise((resolve) => agent.dispatch(request, new Exchange(timeoutMs, resolve, watcher)));
  }

  /** Lets started requests finish. */
  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.allowedHosts.close(), this.publicHosts.close()]);
  }
}

function withLowerCaseNames(headers: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
}
