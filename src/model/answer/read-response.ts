import { createParser } from 'eventsource-parser';
import type { AnswerBuilder } from './answer-builder.js';
import { parseChunk } from './chunk.js';

/**
 * Feeds a response to `answer`. The SDK's own stream hides `[DONE]`, without which a server that sends no
 * finish reason looks cut off. It also cancels the body there, which can cost the pooled connection.
 */
export async function readResponse(response: Response, answer: AnswerBuilder): Promise<void> {
  // Some gateways ignore `stream` and answer with one completion.
  if (response.headers.get('content-type')?.startsWith('application/json')) {
    answer.add(parseChunk(await response.text()));
    return;
  }

  const { promise: finished, resolve, reject } = Promise.withResolvers<unknown>();
  let done = false;
  const parser = createParser({
    onEvent({ data }) {
      if (done || !data) return;
      done = data.trim() === '[DONE]';
      if (done) {
        answer.end();
        resolve(undefined);
      } else answer.add(parseChunk(data));
    },
  });
  const readToEnd = async (): Promise<void> => {
    const decoder = new TextDecoder();
    const body: AsyncIterable<Uint8Array> | never[] = response.body ?? [];
    for await (const bytes of body) parser.feed(decoder.decode(bytes, { stream: true }));
  };
  readToEnd().then(resolve, reject);
  await finished;
}
