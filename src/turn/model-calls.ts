import { v7 as uuid } from 'uuid';
import type { LockedConversation } from '../conversations/conversation.js';
import type { ModelUsage } from '../model/model.js';

/** Records tokens and latency of each request to a provider. `afterSeq` is the last entry that its prompt held. */
export async function recordModelCalls(
  { tx, id }: LockedConversation,
  afterSeq: number,
  usage: ModelUsage[],
): Promise<void> {
  for (const call of usage) {
    await tx.run`
      INSERT INTO model_calls (conversation_id, id, after_seq, model, outcome, input_tokens, cached_tokens, output_tokens, latency_ms)
      VALUES (${id}, ${uuid()}, ${afterSeq}, ${call.model}, ${call.outcome}, ${call.inputTokens}, ${call.cachedTokens},
        ${call.outputTokens}, ${Math.round(call.latencyMs)})`;
  }
}
