import { APIError } from 'openai';
import { z } from 'zod';
import { ModelError } from '../failure.js';
import { isRecord, nestsDeeperThan } from '../../platform/json.js';

const MAX_CHUNK_DEPTH = 64;

const text = z.string().nullish();
const count = z.int32().nonnegative().nullish().catch(null);

const callDeltaSchema = z.looseObject({
  index: z.number().nullish(),
  id: text,
  function: z.object({ name: text, arguments: z.unknown().optional() }).nullish(),
});

const deltaSchema = z.looseObject({
  // Mistral's reasoning models send a list of parts, of which only some are text.
  content: z.union([z.string(), z.array(z.object({ type: text, text }))]).nullish(),
  tool_calls: z.array(callDeltaSchema).nullish(),
});

// Nearly everything is optional: Azure sends chunks without choices, and choices without a delta.
const chunkSchema = z.object({
  choices: z
    .array(z.object({ delta: deltaSchema.nullish(), message: deltaSchema.nullish(), finish_reason: text }))
    .nullish(),
  usage: z
    .object({
      prompt_tokens: count,
      completion_tokens: count,
      prompt_tokens_details: z.object({ cached_tokens: count }).nullish(),
    })
    .nullish(),
});

export type CallDelta = z.output<typeof callDeltaSchema>;
export type Delta = z.output<typeof deltaSchema>;
export type Chunk = z.output<typeof chunkSchema>;

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new ModelError('unavailable', 'bad_response');
  }
}

/** Reads one event of a stream, or a whole completion. */
export function parseChunk(json: string): Chunk {
  const value = parseJson(json);
  if (nestsDeeperThan(MAX_CHUNK_DEPTH, value)) throw new ModelError('unusable', 'too_large');
  if (isRecord(value) && value.error) {
    // Once the 200 is sent, a failure can only be told in the body. Gateways put its status in `code`.
    const code = isRecord(value.error) ? String(value.error.code) : '';
    throw new APIError(/^[45]\d\d$/.test(code) ? Number(code) : 500, value.error, undefined, undefined);
  }
  const chunk = chunkSchema.safeParse(value);
  if (!chunk.success) throw new ModelError('unavailable', 'bad_response');
  return chunk.data;
}
