import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import type { PromptItem } from '../../../src/model/model.js';
import { OPENAI_SPEC, openAiProblems } from '../../support/openai-spec.js';
import { type ChatMessage, raw, say } from '../../support/scripted-model.js';
import { describeWithShared, sharedPath } from '../../support/shared-data.js';
import { ask, customer, promptOf, step, useModels } from './harness.js';

const CONVERSATIONS = 'data/tau/conversations.jsonl';
const models = useModels();

describeWithShared(OPENAI_SPEC, "OpenAI's spec", () => {
  test.each(['gpt-5.4', 'gemini-3-flash'])(
    'accepts a request to %s with every kind of item',
    async (model) => {
      const items: PromptItem[] = [
        customer('Hi'),
        step('e1', '', '{oops'),
        { kind: 'reply', text: 'One moment' },
        { kind: 'human', text: 'Hello' },
        { kind: 'event', text: 'Approved', data: '{}' },
      ];
      const tools = [{ name: 'lookup', description: 'Finds an order', inputSchema: { type: 'object' } }];
      models.main.script(say('Fine'));
      await ask(models.client(), { model, prompt: promptOf(items, { tools }) });
      expect(openAiProblems(models.main.requests[0])).toEqual([]);
    },
  );

  test('accepts an embedding request', async () => {
    await models.client({ COUNTERSIGN_EMBEDDING_MODEL: 'embedder' }).embed(['Hi', '']);
    expect(openAiProblems(models.main.embeddingRequests[0], 'CreateEmbeddingRequest')).toEqual([]);
  });

  test('refuses a result without its call id', () => {
    expect(openAiProblems({ model: 'm', messages: [{ role: 'tool', content: '' }] })).not.toEqual([]);
  });
});

describeWithShared(CONVERSATIONS, 'recorded conversations', () => {
  test('every answer is read as recorded, and every result reaches the model unchanged', async () => {
    const client = models.client();
    let answers = 0;
    for (const line of readFileSync(sharedPath(CONVERSATIONS), 'utf8').trim().split('\n')) {
      const recording: ChatMessage[] = JSON.parse(line).messages;
      const items: PromptItem[] = [];
      let expectedResults: string[] = [];
      for (const [at, recorded] of recording.entries()) {
        if (recorded.role === 'user') items.push(customer(recorded.content!));
        if (recorded.role !== 'assistant') continue;
        models.main.script(({ results }) => {
          expect(results).toEqual(expectedResults);
          return raw(recorded);
        });
        const result = await ask(client, { prompt: promptOf(items) });
        if (result.kind !== 'answer') throw new Error(`${result.kind} ${models.main.errors}`);
        const calls = (recorded.tool_calls ?? []).map((call) => call.function);
        expect(result.text).toBe(recorded.content ?? '');
        expect(result.calls).toEqual(
          calls.map((call) => ({ ...call, arguments: JSON.parse(call.arguments) })),
        );

        const { message, text } = result;
        expectedResults = recording.slice(at + 1, at + 1 + calls.length).map(({ content }) => content!);
        const results = expectedResults.map((text, n) => ({ id: `${at}.${n}`, text }));
        items.push(calls.length > 0 ? { kind: 'step', message, results } : { kind: 'reply', message, text });
        answers++;
      }
    }
    expect(answers).toBe(693);
  });
});
