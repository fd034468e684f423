import { v7 as uuid } from 'uuid';
import { spend } from '../conversations/allowance.js';
import type { LockedConversation } from '../conversations/conversation.js';
import type { ModelUsage } from '../model/model.js';
import { log } from '../platform/log.js';
import { modelCallSeconds, modelTokens } from '../platform/telemetry/metrics.js';

/** Records tokens and latency of each request to a provider. `afterSeq` is the last entry that its prompt held. */
export function recordModelCalls(
  conversation: LockedConversation,
  afterSeq: number,
  usage: ModelUsage[],
): void {
  const { tx, id, project, row } = conversation;
  for (const call of usage) {
    const [input, output] = [call.inputTokens ?? 0, call.outputTokens ?? 0];
    row.input_tokens += input;
    row.output_tokens += output;
    spend(conversation, 'tokens', input + output);
    tx.afterCommit(() => observe(project.slug, id, call));
    tx.send`
      INSERT INTO model_calls (conversation_id, id, after_seq, model, outcome, input_tokens, cached_tokens, output_tokens, latency_ms)
      VALUES (${id}, ${uuid()}, ${afterSeq}, ${call.model}, ${call.outcome}, ${call.inputTokens}, ${call.cachedTokens},
        ${call.outputTokens}, ${Math.round(call.latencyMs)})`;
  }
}

function observe(project: string, conversationId: string, call: ModelUsage): void {
  const { model, outcome, latencyMs, inputTokens, cachedTokens, outputTokens } = call;
  modelCallSeconds.observe({ project, model, outcome }, latencyMs / 1000);
  for (const [kind, tokens] of Object.entries({
    input: inputTokens,
    cached: cachedTokens,
    output: outputTokens,
  })) {
    if (tokens && tokens > 0) modelTokens.inc({ project, model, kind }, tokens);
  }
  if (outcome === 'ok' || outcome === 'aborted') return;
  log.warn({ project, conversation_id: conversationId, model, code: outcome }, 'a model call failed');
}
