import {
  defaultTextMapGetter,
  defaultTextMapSetter,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import { parseKeyPairsIntoRecord, W3CTraceContextPropagator } from '@opentelemetry/core';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { BatchSpanProcessor, TracerProvider } from '@opentelemetry/sdk-trace';
import { log } from '../log.js';
import type { Tracer } from './tracing.js';

/** Sends spans over OTLP/HTTP to the collector. */
export function otlpTracer(endpoint: string, headers: string): Tracer {
  const exporter = new OTLPTraceExporter({
    url: `${endpoint.replace(/\/$/, '')}/v1/traces`,
    headers: parseKeyPairsIntoRecord(headers),
  });
  const provider = new TracerProvider({
    resource: resourceFromAttributes({ 'service.name': 'countersign' }),
    spanProcessors: [new BatchSpanProcessor({ exporter })],
  });
  const spans = provider.getTracer('countersign');
  const propagator = new W3CTraceContextPropagator();

  return {
    start(name, kind, parent) {
      const context = propagator.extract(
        ROOT_CONTEXT,
        { traceparent: parent ?? undefined },
        defaultTextMapGetter,
      );
      const span = spans.startSpan(
        name,
        { kind: kind === 'server' ? SpanKind.SERVER : SpanKind.INTERNAL },
        context,
      );
      const carrier = { traceparent: '' };
      propagator.inject(trace.setSpan(context, span), carrier, defaultTextMapSetter);
      return {
        traceParent: carrier.traceparent,
        end(attributes, failed) {
          if (failed) span.setStatus({ code: SpanStatusCode.ERROR });
          span.setAttributes(attributes).end();
        },
      };
    },
    shutdown: () =>
      provider.shutdown().catch((error: unknown) => log.warn({ error }, 'could not send the last spans')),
  };
}
