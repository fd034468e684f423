import { AsyncLocalStorage } from 'node:async_hooks';

export type Attributes = Record<string, string | number>;

export interface Span {
  /** W3C Trace Context, by which a later step, in any process, joins this trace. */
  traceParent: string;
  end(attributes: Attributes, failed: boolean): void;
}

export interface Tracer {
  start(name: string, kind: 'server' | 'internal', parent: string | null | undefined): Span;
  shutdown(): Promise<void>;
}

/** The span of the API request that is being handled. */
export const requestTrace = new AsyncLocalStorage<string>();

/** Unset unless the operator has named a collector, so that tracing costs nothing when it is off. */
export let tracer: Tracer | undefined;

export async function startTracing(endpoint: string, headers: string): Promise<void> {
  tracer = (await import('./otlp-tracer.js')).otlpTracer(endpoint, headers);
}

/** Runs `work` in a span. As in logs, attributes are ids and codes only. */
export async function traced<Result>(
  name: string,
  parent: string | null,
  work: () => Promise<Result>,
  describe: (result: Result | undefined) => Attributes,
): Promise<Result> {
  const span = tracer?.start(name, 'internal', parent);
  if (!span) return work();
  try {
    const result = await work();
    span.end(describe(result), false);
    return result;
  } catch (error) {
    span.end(describe(undefined), true);
    throw error;
  }
}
