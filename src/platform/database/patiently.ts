import pRetry from 'p-retry';
import { MINUTE_MS } from '../time.js';
import { isTransient } from './transient.js';

/** For storing an answer that cannot be asked for again: waits out a database restart. */
export function patiently<Result>(store: () => Promise<Result>): Promise<Result> {
  return pRetry(store, {
    shouldRetry: ({ error }) => isTransient(error),
    retries: Infinity,
    minTimeout: 200,
    maxTimeout: 2000,
    maxRetryTime: 5 * MINUTE_MS,
  });
}
