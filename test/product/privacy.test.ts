import { randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { Cipher } from '../../src/platform/crypto/cipher.js';
import { Settings } from '../../src/platform/settings.js';
import { Latch } from '../support/eventually.js';
import { useProduct, verified } from '../support/product.js';
import { askForRefund, refundDesk } from '../support/refund-desk.js';
import { runCli } from '../support/run-cli.js';
import { call } from '../support/scripted-model.js';

const product = useProduct();
const KIM = verified('kim@example.com');

/** Every sealed value in the database, decrypted with the server's keys. */
async function storedText() {
  const cipher = new Cipher(new Settings(product.server.env));
  const { rows: columns } = await product.db.query(
    `SELECT table_name, column_name FROM information_schema.columns WHERE domain_name = 'sealed'`,
  );
  const selects = columns.map(
    ({ table_name, column_name }) => `SELECT "${column_name}" AS value FROM ${table_name}`,
  );
  const { rows } = await product.db.query(selects.join(' UNION ALL '));
  return JSON.stringify(rows.map(({ value }) => value && cipher.open(value)));
}

test("an export holds the customer's own data, names mere claimants, and is audited", async () => {
  const api = await refundDesk(product);
  const { chat, approval } = await askForRefund(api, 'A1', KIM);
  await chat.decide('deny', { reason: 'Too late' });
  await chat.replies(2);
  const claimant = (await askForRefund(api, 'STRANGER', { customer: { email: 'Kim@example.com' } })).approval
    .customer;
  await api.chat(verified('lee@example.com'));
  const { id } = approval.customer;

  expect(await api.list('/v1/customers')).toHaveLength(3);
  expect(await api.list('/v1/customers?identifier=kim@example.com')).toMatchObject([
    { id: claimant.id },
    { id },
  ]);
  const exported = await api.get(`/v1/customers/${id}/export`);
  expect(exported).toMatchObject({
    customer: await api.get(`/v1/customers/${id}`),
    related_customers: [claimant.id],
    conversations: [{ id: chat.id }],
    executions: [{ arguments: { order_id: 'A1' }, status: 'denied' }],
    approvals: [{ reason: 'Too late' }],
  });
  expect(exported.conversations[0].entries[0]).toMatchObject({ content: { text: 'refund A1' } });
  expect(JSON.stringify(exported)).not.toContain('STRANGER');
  expect(await api.list('/v1/audit?action=customer.exported')).toMatchObject([{ subject: id }]);

  for (const [caller, status] of [
    [await api.withRole('service'), 403],
    [await product.project(), 404],
  ] as const) {
    expect((await caller.send('GET', `/v1/customers/${id}/export`)).status).toBe(status);
    expect((await caller.send('DELETE', `/v1/customers/${id}`)).status).toBe(status);
  }
});

test('erasure leaves nothing of a person in any sealed column, and the trail stays valid', async () => {
  const api = await refundDesk(product);
  const email = 'zebedee@example.com';
  const { approval } = await askForRefund(api, 'zebedee-1', verified(email));
  await api.chat({ customer: { email } });
  const guest = await api.chat({ customer: { name: 'zebedee' } });
  await product.db.query(`UPDATE conversations SET status = 'resolved' WHERE id = $1`, [guest.id]);
  const { message } = await api.post(`${guest.path}/messages?wait=45`, { text: 'zebedee again' });
  await api.post(`/v1/conversations/${message.conversation_id}/identify`, { email, verified: true });
  const start = () =>
    api.send(
      'POST',
      '/v1/conversations',
      { agent: 'support', ...verified(email) },
      { 'idempotency-key': 'k' },
    );
  await start();
  const other = await api.chat(KIM);
  expect(await storedText()).toContain('zebedee');

  expect(await api.delete(`/v1/customers/${approval.customer.id}`)).toMatchObject({ conversations: 5 });
  expect(await start()).toMatchObject({ status: 410, body: { code: 'erased' } });
  expect(await storedText()).not.toContain('zebedee');
  expect(await api.list('/v1/customers')).toMatchObject([KIM.customer]);
  expect(await other.say('still here')).toEqual(['still here']);

  const trail = await api.list('/v1/audit');
  expect(trail.slice(0, 2)).toMatchObject([{ action: 'customer.erased' }, { action: 'approval.withdrawn' }]);
  expect(JSON.stringify(trail)).not.toContain('zebedee');
  expect(await api.get('/v1/audit/verify')).toMatchObject({ valid: true });
});

test('erasure spares the owner of a claimed address, and someone who shares a phone', async () => {
  const api = await product.project();
  const phone = '+15550100';
  const customerOf = async (customer: object) => (await (await api.chat({ customer })).get()).customer.id;
  const owner = await customerOf({ ...KIM.customer, phone });
  const claimant = await customerOf({ email: KIM.customer.email });
  const housemate = await customerOf({ email: 'lee@example.com', phone });

  expect((await api.delete(`/v1/customers/${claimant}`)).customers).toEqual([claimant]);
  expect((await api.delete(`/v1/customers/${owner}`)).customers).toEqual([owner]);
  expect(await api.list('/v1/customers')).toMatchObject([{ id: housemate }]);
});

test("erasure waits for a write to be settled, and leaves the project's limit spent", async () => {
  const api = await refundDesk(product, { rate_limits: [{ max: 1, per: 'lifetime' }] });
  const { chat, approval } = await askForRefund(api, 'A1', KIM);
  const erase = () => api.send('DELETE', `/v1/customers/${approval.customer.id}`);
  const refusal = (status: string) => ({
    status: 409,
    body: { code: 'open_writes', executions: [{ id: approval.execution_id, status }] },
  });
  const latch = new Latch();
  product.shop.respond(() => latch.hold('drop' as const));
  await chat.decide('approve');
  await latch.reached;
  expect(await erase()).toMatchObject(refusal('running'));
  latch.release();
  await chat.replies(2);
  expect(await erase()).toMatchObject(refusal('unknown'));

  await api.post(`/v1/executions/${approval.execution_id}/settle`, { outcome: 'succeeded' });
  await chat.replies(3);
  expect((await erase()).status).toBe(200);

  const again = (await askForRefund(api, 'B2', KIM)).chat;
  await again.decide('approve');
  await again.replies(2);
  expect(await again.executions()).toMatchObject([{ status: 'blocked', error: 'rate_limited' }]);
});

test('a turn that is under way when its customer is erased ends quietly and stores nothing', async () => {
  const api = await refundDesk(product);
  const latch = new Latch();
  product.model.script(() => latch.hold(call('refund', { order_id: 'ozymandias' })));
  const chat = await api.chat(KIM);
  await chat.post('ozymandias');
  await latch.reached;
  await api.delete(`/v1/customers/${(await chat.get()).customer.id}`);
  latch.release();

  await askForRefund(await refundDesk(product));
  expect((await api.send('GET', chat.path)).status).toBe(404);
  expect(await storedText()).not.toContain('ozymandias');
});

test('encryption keys rotate beside a running server, and the old key can then be dropped', async () => {
  const api = await refundDesk(product);
  const { chat } = await askForRefund(api);
  const newKey = (id: string) => `${id}:${randomBytes(32).toString('base64')}`;
  const [old, fresh] = [product.env.COUNTERSIGN_ENCRYPTION_KEYS!, newKey('two')];
  const run = (keys: string, ...args: string[]) =>
    runCli(args, { ...product.env, PORT: '0', COUNTERSIGN_ENCRYPTION_KEYS: keys });
  const rotate = () => run(`${fresh},${old}`, 'encryption', 'rotate');
  const restartWith = (keys: string) => {
    product.server.env.COUNTERSIGN_ENCRYPTION_KEYS = keys;
    return product.restart();
  };

  expect(
    await Promise.all([run(fresh, 'serve'), run(newKey('1'), 'encryption', 'status'), rotate()]),
  ).toMatchObject([
    { code: 1, stderr: expect.stringContaining('stored data needs the key "1"') },
    { code: 1, stderr: expect.stringContaining('"1" is not the one') },
    { code: 1, stdout: expect.stringContaining('a running process seals with it') },
  ]);

  // A table that the product knows nothing of, longer than one batch, with a row that a writer holds.
  await product.db.query(
    'CREATE TABLE later AS SELECT n, digest_key AS secret FROM generate_series(1, 450) n, (TABLE projects LIMIT 1) p',
  );
  await restartWith(`${fresh},${old}`);
  const writer = await product.db.connect();
  await writer.query('BEGIN; UPDATE later SET n = 0 WHERE n = 1');
  const [interrupted, replies] = await Promise.all([rotate(), chat.say('hello')]);
  await writer.query('COMMIT');
  writer.release();
  expect(replies).toEqual(['hello']);
  expect(interrupted).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/449 in later.secret[^]*Keep key "1"/),
  });
  const before = (await storedText()).length;
  expect(await rotate()).toMatchObject({ code: 0, stdout: expect.stringContaining('can be dropped') });

  await restartWith(fresh);
  expect(await storedText()).toHaveLength(before);
  await chat.decide('approve');
  await chat.replies(3);
  expect(product.shop.requests).toMatchObject([{ json: { order_id: 'A1' } }]);
  expect(await api.list('/v1/audit?action=encryption.rotated')).toMatchObject([{ subject: 'two' }]);
}, 180_000);
