import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { historyToJSON } from '@temporalio/common/proto-utils';
import { DefaultLogger, Runtime, Worker } from '@temporalio/worker';
import { eventually } from '../support/eventually.js';
import { useProduct } from '../support/product.js';
import { call, calls, fail, say } from '../support/scripted-model.js';
import { useTemporal } from '../support/temporal.js';

const FOLDER = resolve(import.meta.dirname, '../histories');
const workflowBundle = { codePath: resolve(import.meta.dirname, '../../dist/workflow-bundle.cjs') };
const saved = readdirSync(FOLDER).map((name) => [name, readFileSync(resolve(FOLDER, name), 'utf8')]);

Runtime.install({ logger: new DefaultLogger('ERROR'), telemetryOptions: { logging: { filter: 'ERROR' } } });
const replay = (history: string) => Worker.runReplayHistory({ workflowBundle }, JSON.parse(history));

const product = useProduct({ COUNTERSIGN_HISTORY_EVENTS: '100', COUNTERSIGN_IDLE_SECONDS: '1' });
const temporal = useTemporal();

test.each(saved)('the saved history %s replays on this workflow code', async (_, history) => {
  await expect(replay(history)).resolves.toBeUndefined();
});

test('a history that this code would not have made is refused', async () => {
  await expect(replay(saved[0][1].replaceAll('"callModel"', '"somethingElse"'))).rejects.toThrow(
    /Nondeterminism/i,
  );
});

// With SAVE_HISTORIES=<name>, this test adds its histories to the saved ones.
test('a conversation that uses every kind of step replays', async () => {
  const tools = {
    lookup: product.lookupTool(),
    refund: product.refundTool(),
    credit: product.refundTool({ require_approval: false }),
  };
  const api = await product.project({ tools });
  await api.put('/v1/channels/hook', { type: 'webhook', url: `${product.shop.url}/replies` });
  // The first write and the first reply are throttled.
  product.shop.respond(({ path }) => ({
    status: !path.startsWith('/orders') && product.shop.to(path).length === 1 ? 429 : 200,
  }));
  product.model.script(
    fail(503),
    call('lookup', { order_id: 'A' }),
    calls([
      ['lookup', { order_id: 'B' }],
      ['lookup', { order_id: 'C' }],
      ['credit', { order_id: 'A' }],
      ['refund', { order_id: 'B' }],
    ]),
    say('Asked.'),
    say('Not yet.'),
    say('Refunded.'),
  );
  const chat = await api.chat({ channel: 'hook' });
  await chat.say('help');
  await chat.say('any news?');
  await chat.decide('approve');
  await chat.replies(3);
  await eventually(async () => expect(await temporal.status(chat.id)).toBe('COMPLETED'));

  const histories = await temporal.histories(chat.id);
  expect(histories.length).toBeGreaterThan(1);
  for (const [run, history] of histories.entries()) {
    const json = JSON.stringify(JSON.parse(historyToJSON(history))).replace(/"\d+@[^"]+"/g, '"worker"');
    await replay(json);
    if (process.env.SAVE_HISTORIES)
      writeFileSync(resolve(FOLDER, `${process.env.SAVE_HISTORIES}-run-${run + 1}.json`), json);
  }
});
