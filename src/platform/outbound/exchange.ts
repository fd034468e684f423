import type { IncomingHttpHeaders } from 'node:http';
import { type Dispatcher, errors } from 'undici';
import type { OutboundResult } from './outbound-result.js';
import { PrivateAddressError } from './url-guard.js';

export const MAX_RESPONSE_BYTES = 5 * 1024 * 1024;

/** Sees an answer as it arrives, up to the size limit. */
export interface AnswerWatcher {
  onHead(status: number, headers: IncomingHttpHeaders): void;
  onData(chunk: Buffer): void;
}

/** Follows one request through undici, to know how far it had come when it ended. */
export class Exchange implements Dispatcher.DispatchHandler {
  private readonly deadline: NodeJS.Timeout;
  /** Set just before the first byte is written: without it, the request provably never left. */
  private sending?: Dispatcher.DispatchController;
  private head?: { status: number; headers: IncomingHttpHeaders };
  private readonly chunks: Buffer[] = [];
  private size = 0;
  private ended = false;

  constructor(
    timeoutMs: number,
    private readonly report: (result: OutboundResult) => void,
    private readonly watcher?: AnswerWatcher,
  ) {
    this.deadline = setTimeout(() => this.breakOff('timeout'), timeoutMs);
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    // undici can queue a request again when it closes a socket itself, and a connection can open after the
    // deadline. Aborting here stops both before anything is written.
    if (this.sending) this.breakOff('connection_lost');
    if (this.ended) controller.abort(new errors.RequestAbortedError());
    this.sending = controller;
  }

  onResponseStart(_controller: unknown, status: number, headers: IncomingHttpHeaders): void {
    if (status < 200) return;
    this.head = { status, headers };
    this.watcher?.onHead(status, headers);
  }

  onResponseData(_controller: unknown, chunk: Buffer): void {
    this.chunks.push(chunk);
    this.size += chunk.length;
    if (this.size > MAX_RESPONSE_BYTES) this.breakOff('connection_lost');
    else this.watcher?.onData(chunk);
  }

  onResponseEnd(): void {
    this.end(this.answer(false) ?? { kind: 'in_doubt', code: 'connection_lost' });
  }

  onResponseError(_controller: unknown, error: Error): void {
    if (this.sending) this.breakOff('connection_lost');
    else this.end({ kind: 'not_sent', code: whyNotSent(error) });
  }

  private breakOff(code: 'timeout' | 'connection_lost'): void {
    if (this.ended) return;
    const unanswered: OutboundResult = this.sending
      ? { kind: 'in_doubt', code }
      : { kind: 'not_sent', code: 'unreachable' };
    this.end(this.answer(true) ?? unanswered);
    this.sending?.abort(new errors.RequestAbortedError());
  }

  private answer(truncated: boolean): OutboundResult | undefined {
    if (!this.head) return undefined;
    const body = Buffer.concat(this.chunks, Math.min(this.size, MAX_RESPONSE_BYTES));
    return { kind: 'answered', ...this.head, text: new TextDecoder().decode(body), truncated };
  }

  private end(result: OutboundResult): void {
    this.ended = true;
    clearTimeout(this.deadline);
    this.report(result);
  }
}

function whyNotSent(error: Error): 'blocked_url' | 'invalid_request' | 'unreachable' {
  if (error instanceof PrivateAddressError) return 'blocked_url';
  const isMalformed =
    error instanceof errors.InvalidArgumentError || error instanceof errors.NotSupportedError;
  return isMalformed ? 'invalid_request' : 'unreachable';
}
