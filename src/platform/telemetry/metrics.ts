import { Counter, Histogram } from 'prom-client';

/** What this process has done since it started. No label holds a customer's data or an id. */

const SECONDS = [0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300];

export const requestSeconds = new Histogram({
  name: 'countersign_request_seconds',
  help: 'Time to answer an API request, any wait for a reply included',
  labelNames: ['method', 'route', 'status'] as const,
  buckets: SECONDS,
});

export const turnSeconds = new Histogram({
  name: 'countersign_turn_seconds',
  help: 'Time from when a reply was first owed until it was stored',
  labelNames: ['project'] as const,
  buckets: SECONDS,
});

export const modelCallSeconds = new Histogram({
  name: 'countersign_model_call_seconds',
  help: 'Requests to a model provider, by outcome: ok, aborted or the code of the error',
  labelNames: ['project', 'model', 'outcome'] as const,
  buckets: SECONDS,
});

export const modelTokens = new Counter({
  name: 'countersign_model_tokens_total',
  help: 'Tokens as the provider reported them: input, output, and the cached part of the input',
  labelNames: ['project', 'model', 'kind'] as const,
});

export const toolOutcomes = new Counter({
  name: 'countersign_tool_outcomes_total',
  help: 'Tool calls, by how they ended',
  labelNames: ['project', 'tool', 'status'] as const,
});
