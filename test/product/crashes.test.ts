import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { afterEach, expect, test } from '@jest/globals';
import { Api, Chat } from '../support/api.js';
import { eventually, Latch } from '../support/eventually.js';
import type { MockReply } from '../support/mock-endpoint.js';
import { useProduct, verified } from '../support/product.js';
import { call, raw, recite, type SeenPrompt } from '../support/scripted-model.js';
import { useTemporal } from '../support/temporal.js';

const product = useProduct({ COUNTERSIGN_SWEEP_SECONDS: '1', COUNTERSIGN_RETRY_SECONDS: '0.005' });
const temporal = useTemporal();
afterEach(() => expect(product.server.crashes.splice(0)).toEqual([]));

/** "refund A1" calls the tool `refund` for order A1. Anything else is answered with what the model last learned. */
function obedient({ last }: SeenPrompt) {
  const [tool, order_id] = last.text.split(' ');
  return last.kind === 'customer' && order_id ? call(tool, { order_id, amount: 20 }) : recite(last);
}

/** `credit` goes to an endpoint that honours idempotency keys, and `refund` does not. */
function openShop(http: object = { timeout_seconds: 50 }) {
  product.model.respond(obedient);
  return product.project({
    tools: {
      refund: product.refundTool(undefined, http),
      credit: product.refundTool(undefined, { ...http, idempotent: true }),
      upgrade: product.refundTool({ approval_timeout_seconds: 2 }),
    },
  });
}

async function awaiting(api: Api, text: string, fields?: object) {
  const chat = await api.chat(fields);
  await chat.say(text);
  const [approval] = await chat.approvals();
  return Object.assign(chat, { approval, executionId: approval.execution_id as string });
}

async function approved(api: Api, text: string, fields?: object) {
  const chat = await awaiting(api, text, fields);
  await chat.decide('approve');
  return chat;
}

const keysSent = () => product.shop.requests.map(({ headers }) => headers['idempotency-key']);
const arrivals = (count: number) => eventually(() => expect(product.shop.requests).toHaveLength(count));
const inTurn = (...replies: (MockReply | Promise<MockReply>)[]) =>
  product.shop.respond(() => replies.shift() ?? {});
const unknownOutcomes = async (api: Api) =>
  (await api.list('/v1/operations')).filter(({ kind }) => kind === 'unknown_outcome');
const waitingForLocks = (count: number) =>
  eventually(async () => {
    const waiting =
      "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
    expect((await product.db.query(waiting)).rowCount).toBe(count);
  });

test('waiting approvals outlive a crash: one runs once, and the other expires and cannot be approved late', async () => {
  const api = await openShop();
  const kept = await awaiting(api, 'refund A1');
  const lapsed = await api.chat();
  await lapsed.say('upgrade B2');
  await product.restart();

  await kept.decide('approve');
  expect((await kept.replies(2))[1]).toContain('has succeeded');
  await eventually(async () => expect((await lapsed.messages()).at(-1).text).toContain('has expired'));
  const [late] = await api.list(`/v1/approvals?conversation=${lapsed.id}`);
  expect(await api.send('POST', `/v1/approvals/${late.id}/approve`)).toMatchObject({ status: 409 });
  expect(keysSent()).toEqual([kept.executionId]);
});

test('a dropped answer leaves a write unknown, and asking again in other words sends nothing', async () => {
  const api = await openShop();
  inTurn('drop');
  const chat = await approved(api, 'refund A1', verified('kim@example.com'));
  expect((await chat.replies(2))[1]).toContain('its outcome is unknown');
  expect(await unknownOutcomes(api)).toMatchObject([{ id: chat.executionId, conversation_id: chat.id }]);

  const reordered = { name: 'refund', arguments: '{"amount": 20.0, "order_id": "A1"}' };
  const again = raw({ tool_calls: [{ id: 'another_id', type: 'function', function: reordered }] });
  product.model.respond(({ last }) => (last.kind === 'customer' ? again : recite(last)));
  for (const where of [chat, await api.chat(verified('kim@example.com'))]) {
    expect(await where.say('try again')).toEqual([expect.stringMatching(/Not sent again.*unknown outcome/)]);
  }
  expect(keysSent()).toEqual([chat.executionId]);
});

test('a dropped answer from an endpoint that honours keys brings the same request again', async () => {
  inTurn('drop');
  const chat = await approved(await openShop(), 'credit A1');
  expect((await chat.replies(2))[1]).toContain('has succeeded');
  expect(keysSent()).toEqual([chat.executionId, chat.executionId]);
  expect(product.shop.requests[1].body).toBe(product.shop.requests[0].body);
});

test('a refusal of the resend does not prove that the first request failed', async () => {
  const api = await openShop({ timeout_seconds: 1 });
  inTurn(new Latch().hold({}), ...Array(10).fill({ status: 401 }));
  const chat = await approved(api, 'credit A1');
  expect((await chat.replies(2))[1]).toContain('its outcome is unknown');
  expect(await chat.executions()).toMatchObject([{ status: 'unknown', error: 'http_401' }]);
});

test('when the worker is killed in mid-request, only a write with a key is sent again', async () => {
  const api = await openShop();
  inTurn(new Latch().hold({}), new Latch().hold({}));
  const [refund, credit] = await Promise.all([approved(api, 'refund A1'), approved(api, 'credit B2')]);
  await arrivals(2);
  await product.restart();

  expect((await refund.replies(2))[1]).toContain('its outcome is unknown');
  expect((await credit.replies(2))[1]).toContain('has succeeded');
  expect(await unknownOutcomes(api)).toMatchObject([{ id: refund.executionId, reason: 'worker_lost' }]);
  expect(keysSent().sort()).toEqual([refund.executionId, credit.executionId, credit.executionId].sort());
});

test('the workflow learns of an approval whose worker died as it was committed', async () => {
  const chat = await (await openShop()).chat();
  const holder = await product.db.connect();
  await holder.query(`
    CREATE FUNCTION hold_commit() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
    CREATE CONSTRAINT TRIGGER hold_commit AFTER INSERT ON approvals INITIALLY DEFERRED
      FOR EACH ROW EXECUTE FUNCTION hold_commit();
    SELECT pg_advisory_lock(1)`);
  await chat.post('refund A1');
  await waitingForLocks(1);
  await product.server.stop();
  await holder.query('SELECT pg_advisory_unlock(1)');
  holder.release();
  // A sweep would tell the workflow too.
  await product.db.query('UPDATE conversations SET wake_at = NULL WHERE id = $1', [chat.id]);
  await product.server.start();

  await chat.replies(1);
  const [{ id }] = await chat.approvals();
  await eventually(async () =>
    expect(await chat.state()).toMatchObject({ pending_approvals: [id], source: 'workflow' }),
  );
});

test('an approval outlives its workflow being terminated', async () => {
  const chat = await awaiting(await openShop(), 'refund A1');
  await temporal.client.workflow.getHandle(chat.id).terminate();
  await chat.decide('approve');
  expect((await chat.replies(2))[1]).toContain('has succeeded');
  expect(keysSent()).toEqual([chat.executionId]);
});

test("a paused worker's late answer ends the doubt, or reopens the item if it contradicts a person", async () => {
  const api = await openShop();
  const latch = new Latch();
  product.shop.respond(({ body }) => latch.hold({ status: body.includes('refused') ? 422 : 200 }));
  const orders = ['unsettled', 'agreed', 'contradicted', 'refused'];
  const chats = await Promise.all(orders.map((order) => approved(api, `refund ${order}`)));
  const [unsettled, agreed, contradicted, refused] = chats;
  await arrivals(4);

  product.server.signal('SIGSTOP');
  const other = await product.spawn(['serve', '--worker']);
  try {
    const manager = new Api(() => other.url, api.key);
    const told = (count: number, { id }: Chat) => new Chat(manager, id).replies(count);
    for (const chat of chats) expect((await told(2, chat))[1]).toContain('its outcome is unknown');
    const settlements = [
      [agreed, 'succeeded'],
      [contradicted, 'failed'],
      [refused, 'succeeded'],
    ] as const;
    for (const [chat, outcome] of settlements) {
      await manager.post(`/v1/executions/${chat.executionId}/settle`, { outcome });
      await told(3, chat);
    }
  } finally {
    latch.release();
    product.server.signal('SIGCONT');
  }

  const lateAnswers = "SELECT FROM audit_entries WHERE action = 'execution.late_answer'";
  await eventually(async () => expect((await product.db.query(lateAnswers)).rowCount).toBe(4));
  expect((await unsettled.replies(3))[2]).toContain('has succeeded');
  const reopened = (await unknownOutcomes(api)).map(({ id, reason }) => `${id} ${reason}`);
  expect(reopened.sort()).toEqual(
    [contradicted, refused]
      .map(({ executionId }) => `${executionId} late_answer_contradicts_settlement`)
      .sort(),
  );
  // The person's word stands until a person changes it.
  expect(await contradicted.executions()).toMatchObject([{ status: 'failed' }]);
  await api.post(`/v1/executions/${contradicted.executionId}/settle`, { outcome: 'succeeded' });
  expect((await contradicted.replies(4))[3]).toContain('has succeeded');
  expect(await unknownOutcomes(api)).toMatchObject([{ id: refused.executionId }]);
  expect(product.shop.requests).toHaveLength(4);
  await other.stop('SIGTERM');
}, 120_000);

/** A way to Temporal that the test can cut. */
async function lineToTemporal() {
  const [host, port] = product.env.TEMPORAL_ADDRESS!.split(':');
  const sockets: Socket[] = [];
  let isCut = false;
  const relay = createServer((socket) => {
    if (isCut) return void socket.destroy();
    sockets.push(socket);
    pipeline(socket, connect(Number(port), host), socket, () => undefined);
  }).unref();
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  return { address: `127.0.0.1:${(relay.address() as AddressInfo).port}`, cut };
}

test('a message and a decision whose signals are lost are acted on all the same', async () => {
  const { key } = await openShop();
  const line = await lineToTemporal();
  const cutOff = await product.spawn(['serve'], { TEMPORAL_ADDRESS: line.address });
  line.cut();

  const chat = await approved(new Api(() => cutOff.url, key), 'refund A1');
  expect((await chat.replies(2))[1]).toContain('has succeeded');
  expect(keysSent()).toEqual([chat.executionId]);
  expect(cutOff.log.filter((entry) => entry.includes('could not signal'))).toHaveLength(2);
  await cutOff.stop();
});

test('a process that cannot reach PostgreSQL at its start ends, and names the setting', async () => {
  const line = await lineToTemporal();
  line.cut();
  const starting = product.spawn(['worker'], { DATABASE_URL: `postgres://${line.address}/db` });
  await expect(starting).rejects.toThrow('DATABASE_URL: could not connect');
});

test('a frozen API holds neither a conversation nor an Idempotency-Key for long', async () => {
  const api = await openShop();
  const chat = await awaiting(api, 'refund A1');
  const frozen = await product.spawn(['serve']);
  const approve = (caller: Api, key: number) =>
    caller.send('POST', `/v1/approvals/${chat.approval.id}/approve`, {}, { 'idempotency-key': `key-${key}` });

  // It freezes with many transactions in the queue for one lock, each of which would hold it in turn.
  const holder = await product.db.connect();
  await holder.query('BEGIN');
  await holder.query('SELECT FROM conversations WHERE id = $1 FOR UPDATE', [chat.id]);
  const stuck = Promise.allSettled(
    Array.from({ length: 10 }, (_, key) => approve(new Api(() => frozen.url, api.key), key)),
  );
  await waitingForLocks(10);
  frozen.signal('SIGSTOP');
  await holder.query('COMMIT');
  holder.release();

  await eventually(async () => expect(await approve(api, 0)).toMatchObject({ status: 200 }));
  expect((await chat.replies(2))[1]).toContain('has succeeded');
  await frozen.stop();
  await stuck;
});

test('on SIGTERM a write in flight is finished and recorded before the process ends', async () => {
  const latch = new Latch();
  product.shop.respond(() => latch.hold({}));
  const chat = await approved(await openShop(), 'refund A1');
  await latch.reached;

  const stopped = product.server.stop('SIGTERM');
  await eventually(async () =>
    expect(await product.root.send('GET', '/ready')).toMatchObject({ status: 503 }),
  );
  latch.release();
  expect(await stopped).toBe(0);
  const { rows } = await product.db.query('SELECT status FROM executions WHERE id = $1', [chat.executionId]);
  expect(rows).toEqual([{ status: 'succeeded' }]);

  await product.server.start();
  expect((await chat.replies(2))[1]).toContain('has succeeded');
  expect(keysSent()).toEqual([chat.executionId]);
});
