import { randomUUID } from 'node:crypto';
import { Api } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import type { Cluster } from './cluster.js';

const GIVE_UP_MS = 120_000;

/** A caller as the docs advise one: it retries under one Idempotency-Key, on either API, until it has an answer. */
export class Client extends Api {
  retries = 0;

  constructor(cluster: Cluster, key: string) {
    let turn = 0;
    super(() => cluster.api[turn++ % cluster.api.length].url, key);
  }

  override send(method: string, path: string, body?: unknown) {
    const headers = { 'idempotency-key': randomUUID() };
    let attempts = 0;
    return eventually(async () => {
      if (attempts++ > 0) this.retries++;
      const answer = await super.send(method, path, body, headers);
      if (answer.status >= 500 || answer.body?.code === 'request_in_progress')
        throw new Error(`${method} ${path}: ${answer.status} ${answer.text}`);
      return answer;
    }, GIVE_UP_MS);
  }
}
