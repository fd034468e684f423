import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { nextMove, type Message } from '../../examples/shop/demo-rules.js';
import type { Api } from '../support/api.js';
import { useProduct } from '../support/product.js';
import { runCli } from '../support/run-cli.js';
import { call, say } from '../support/scripted-model.js';
import { elementsOf } from '../support/xml.js';

const product = useProduct();
const folder = await mkdtemp(join(tmpdir(), 'simulate-'));
afterAll(() => rm(folder, { recursive: true }));

const cli = (api: Api, ...args: string[]) =>
  runCli(args, {
    COUNTERSIGN_URL: api.baseUrl(),
    COUNTERSIGN_API_KEY: api.key,
    SHOP_STORE_URL: product.shop.url,
  });

test("the example's suite passes, and fails with a clear report once refunds need no approval", async () => {
  product.model.respond(({ messages, toolNames }) => {
    const move = nextMove(messages as Message[], toolNames);
    return 'say' in move ? say(move.say) : call(move.call, move.with);
  });
  const api = await product.project();
  expect(await cli(api, 'apply', 'examples/shop/countersign.yaml')).toMatchObject({ code: 0 });

  const green = await cli(api, 'simulate', '--repeat', '2');
  expect(green.stdout).toMatch(/PASS +refund-approved +2\/2 +100%[^]*10\/10 played: 10 passed/);
  expect(green.code).toBe(0);

  await api.patch('/v1/tools/refund_order', { policy: { require_approval: false } });
  const junit = join(folder, 'reports', 'junit.xml');
  const red = await cli(api, 'simulate', '--repeat', '1', '--junit', junit);
  expect(red.code).toBe(1);
  expect(red.stdout).toContain(
    [
      'refund-approved (1 of 1)',
      'Expected: exactly 1 call of refund_order {"order_id":"1001","amount":42.5} that needs approval and ends as succeeded',
      'Actual:   refund_order {"order_id":"1001","amount":42.5} (needed no approval, succeeded)',
      'Transcript:',
      '  customer: Please refund order 1001',
    ].join('\n  '),
  );
  const elements = elementsOf(await readFile(junit, 'utf8'));
  expect(elements[0]!.attributes).toMatchObject({ tests: '5', failures: '2', errors: '0' });
  expect(elements.filter(({ name }) => name === 'failure')).toHaveLength(2);
  expect(product.shop.requests).toEqual([]);
});

test('an empty suite, an unknown test and a bad option each fail with the reason', async () => {
  const api = await product.project();
  const failure = (reason: string) => ({ code: 1, stderr: expect.stringContaining(reason) });
  expect(await cli(api, 'simulate')).toMatchObject(failure('no simulations'));
  expect(await cli(api, 'simulate', 'nope')).toMatchObject(failure('no simulation "nope"'));
  expect(await cli(api, 'simulate', '--repeat', '0')).toMatchObject(failure('repeat'));
});
