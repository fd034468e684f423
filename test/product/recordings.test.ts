import { expect, test } from '@jest/globals';
import { canonicalJson } from '../../src/platform/canonical-json.js';
import { openAiProblems } from '../support/openai-spec.js';
import { useProduct } from '../support/product.js';
import { replayRecordings } from '../support/recordings.js';
import { describeWithShared } from '../support/shared-data.js';

const sorted = (calls: { name: string; arguments: unknown }[]) =>
  calls.map((call) => canonicalJson([call.name, call.arguments])).sort();

describeWithShared('data/tau/conversations.jsonl', 'sixty recorded support conversations', () => {
  const product = useProduct();

  test.each([
    ['with approval off', false],
    ['with every write under approval', true],
  ])(
    'replay %s: each reply is delivered and each request arrives once',
    async (_, underApproval) => {
      const playbacks = await replayRecordings(product, underApproval);

      expect(playbacks).toHaveLength(60);
      for (const playback of playbacks) {
        expect(playback.replies).toEqual(playback.expectedReplies);
        expect(sorted(playback.received)).toEqual(sorted(playback.expectedCalls));
      }
      const writes = playbacks.flatMap(({ received, writes }) =>
        received.filter(({ name }) => writes.has(name)),
      );
      expect(writes.map(({ approved }) => approved)).toEqual(Array(92).fill(underApproval));
      expect(product.model.requests.flatMap((request) => openAiProblems(request))).toEqual([]);
    },
    300_000,
  );
});
