/**
 * - `not_found`: no such record, or someone else's. The two must read the same.
 * - `refused`: the vendor, or the connector itself, said no, and nothing was changed.
 * - `unreachable` and `throttled`: the request was not acted on, and may be tried again.
 * - `unclear`: a timeout, a 5xx or an answer that makes no sense. A write may have landed.
 */
export type Fault = 'not_found' | 'refused' | 'bad_credentials' | 'throttled' | 'unreachable' | 'unclear';

/** Ends an operation. `detail` is shown to the model, with secrets hidden. */
export class VendorError extends Error {
  constructor(
    readonly fault: Fault,
    readonly detail = '',
    readonly retryAfterMs?: number,
  ) {
    super(fault);
  }
}

/** The connector's own finding that nothing has changed, such as a refusal inside a 200. */
export class Declined extends VendorError {}

export function notFound(): never {
  throw new VendorError('not_found');
}

export function refuse(detail: string): never {
  throw new Declined('refused', detail);
}

/** For `catch`, where "not found" only means that there is nothing yet. */
export function noneIfMissing(error: unknown): never[] {
  if (error instanceof VendorError && error.fault === 'not_found') return [];
  throw error;
}
