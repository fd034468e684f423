import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, jest, test } from '@jest/globals';
import which from 'which';
import { startTemporal } from '../../cli/embedded/temporal.js';
import type { Json } from '../support/api.js';
import { eventually, Latch } from '../support/eventually.js';
import { createDatabase, useProduct } from '../support/product.js';
import { askForRefund, refundDesk } from '../support/refund-desk.js';
import { runCli } from '../support/run-cli.js';
import { drop, recite } from '../support/scripted-model.js';

// Each test starts several programs.
jest.setTimeout(180_000);

const run = promisify(execFile);
const product = useProduct({ COUNTERSIGN_SWEEP_SECONDS: '0.3' });
const testWithPgDump = which.sync('pg_dump', { nothrow: true }) ? test : test.skip;

testWithPgDump('a dump and an empty Temporal carry on what was open, and send no write twice', async () => {
  await using cleanup = new AsyncDisposableStack();
  const folder = await mkdtemp(join(tmpdir(), 'countersign-restore-'));
  cleanup.defer(() => rm(folder, { recursive: true }));
  const dump = join(folder, 'dump');
  const refunded = () => product.shop.to('/refunds').map(({ json }) => (json as Json).order_id);

  // At the backup: an approval waits, an approved write waits, a reply is on its way and a message is unanswered.
  const api = await refundDesk(product);
  const pending = await askForRefund(api, 'PENDING');
  const approved = await askForRefund(api, 'APPROVED');
  await api.patch('/v1/project', { writes_paused: true });
  await api.post(`${approved.path}/approve`);

  const other = await refundDesk(product);
  await other.put('/v1/channels/app', { type: 'webhook', url: `${product.shop.url}/replies` });
  const [pushed, unanswered] = [await other.chat({ channel: 'app' }), await other.chat()];
  const channel = new Latch();
  product.shop.respond(({ path }) => (path === '/replies' ? channel.hold('drop' as const) : { json: {} }));
  await pushed.say('undelivered');
  await channel.reached;
  const model = new Latch();
  product.model.respond(() => model.hold(drop()));
  await unanswered.post('unanswered');
  await model.reached;
  await run('pg_dump', ['--format=custom', `--file=${dump}`, product.env.DATABASE_URL!]);

  // After it, the approved write is sent. Then everything is lost.
  await api.patch('/v1/project', { writes_paused: false });
  await eventually(() => expect(refunded()).toEqual(['APPROVED']));
  await product.server.stop();
  product.shop.reset();
  product.model.respond(({ last }) => recite(last));

  const [{ url }, temporal] = await Promise.all([createDatabase(), startTemporal({ folder })]);
  cleanup.defer(() => temporal.stop());
  await run('pg_restore', ['--exit-on-error', '--no-owner', `--dbname=${url}`, dump]);
  Object.assign(product.server.env, { DATABASE_URL: url, TEMPORAL_ADDRESS: temporal.address });
  expect(await runCli(['after-restore'], product.server.env)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`${api.slug}: writes paused; unknown outcomes: 1; pending approvals: 1`),
  });
  await product.server.start();
  cleanup.defer(async () => void (await product.server.stop()));

  expect(await other.get('/v1/project')).toMatchObject({ writes_paused: true });
  expect(await unanswered.replies(1)).toEqual(['unanswered']);
  await eventually(() =>
    expect(product.shop.to('/replies')).toMatchObject([{ json: { data: { text: 'undelivered' } } }]),
  );

  const [inDoubt] = await approved.chat.executions();
  expect(inDoubt).toMatchObject({ status: 'unknown' });
  await api.post(`/v1/executions/${inDoubt.id}/settle`, { outcome: 'succeeded' });
  await api.patch('/v1/project', { writes_paused: false });
  await api.post(`${pending.path}/approve`);
  await pending.chat.replies(2);
  expect(refunded()).toEqual(['PENDING']);
  expect(await api.get('/v1/audit/verify')).toMatchObject({ valid: true });
});
