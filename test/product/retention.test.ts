import { expect, jest, test } from '@jest/globals';
import type { Chat } from '../support/api.js';
import { useTool, withoutApproval } from '../support/builtin-tools.js';
import { eventually } from '../support/eventually.js';
import { useProduct, verified } from '../support/product.js';
import { askForRefund, refundDesk } from '../support/refund-desk.js';
import { say, USAGE } from '../support/scripted-model.js';

// Each test starts several programs.
jest.setTimeout(180_000);

const product = useProduct();

const rows = async (sql: string, ...values: unknown[]) => (await product.db.query(sql, values)).rows;

async function age(days: number, ...chats: Chat[]) {
  const values = [chats.map(({ id }) => id), `${days} days`];
  await rows(
    'UPDATE conversations SET updated_at = updated_at - $2::interval WHERE id = ANY ($1)',
    ...values,
  );
  await rows(
    'UPDATE executions SET finished_at = finished_at - $2::interval WHERE conversation_id = ANY ($1)',
    ...values,
  );
}

/** A worker sweeps as it starts. The first process runs on, with the old transcripts in its cache. */
async function sweepUntil(check: () => Promise<void>) {
  const worker = await product.spawn(['worker'], { TEMPORAL_TASK_QUEUE: 'idle' });
  await eventually(check);
  await worker.stop('SIGTERM');
}

test('old conversations lose their content and nothing else, unless something in them is open', async () => {
  const api = await refundDesk(product);
  const unset = await (await product.project()).chat();
  await unset.say('kept by default');
  const [recent, handedOver] = [await api.chat(), await api.chat()];
  await recent.say('recent');
  await api.post(`${handedOver.path}/takeover`);
  await handedOver.post('is anyone there?');
  const { chat: pending } = await askForRefund(api, 'PENDING');

  product.shop.respond(() => ({ status: 500 }));
  const { chat: unknown } = await askForRefund(api, 'UNKNOWN');
  await unknown.decide('approve');
  await unknown.replies(2);
  await api.put('/v1/channels/app', { type: 'webhook', url: product.shop.url, max_attempts: 1 });
  const undelivered = await api.chat({ channel: 'app' });
  await undelivered.say('undelivered');
  await eventually(async () => expect((await undelivered.messages())[1].delivery).toBe('failed'));

  product.shop.reset();
  await api.patch('/v1/tools/refund', {
    policy: { rate_limits: [{ scope: 'conversation', per: 'lifetime', max: 1 }] },
  });
  const { chat: old } = await askForRefund(api, 'SECRET', {
    ...verified('a@example.com'),
    metadata: { cart: 7 },
  });
  await old.decide('approve');
  await old.replies(2);
  await api.patch('/v1/agents/support', { tools: ['refund', 'create_support_ticket'] });
  await withoutApproval(api, 'create_support_ticket');
  await useTool(product, old, 'create_support_ticket', { subject: 'Broken', description: 'It wobbles' });
  const tickets = await api.listOf(1, '/v1/tickets');
  // More than one batch.
  await rows(
    `INSERT INTO conversations (id, project_id, customer_id, agent, channel, metadata, updated_at)
     SELECT gen_random_uuid(), project_id, customer_id, agent, channel, metadata, now() - interval '1 year'
     FROM conversations, generate_series(1, 150) WHERE id = $1`,
    old.id,
  );

  const kept = [unset, recent, handedOver, pending, unknown, undelivered];
  const before = await Promise.all(kept.map((chat) => chat.messages()));
  await age(29, recent);
  await age(31, old, unset, handedOver, pending, unknown, undelivered);
  const manager = await api.withRole('manager');
  expect(await manager.send('PATCH', '/v1/project', { retention_days: 1 })).toMatchObject({ status: 403 });
  await api.patch('/v1/project', { retention_days: 30 });
  await sweepUntil(async () => expect(await old.messages()).toEqual([]));

  expect(await Promise.all(kept.map((chat) => chat.messages()))).toEqual(before);
  expect(await old.executions()).toEqual([]);
  expect(await api.list(`/v1/approvals?conversation=${old.id}`)).toEqual([]);
  expect(await rows('SELECT FROM model_calls WHERE conversation_id = $1', old.id)).toEqual([]);
  expect((await old.get()).metadata).toEqual({});
  expect(await api.list('/v1/tickets')).toEqual(tickets);
  expect(await api.get('/v1/audit/verify')).toMatchObject({ valid: true });
  const batches = await api.list('/v1/audit?action=retention.applied');
  expect(batches.map(({ details }) => details.conversations.length)).toEqual([51, 100]);

  product.model.reset();
  product.model.respond(say('Welcome back'));
  expect(await old.say('hello again')).toEqual(['Welcome back']);
  expect(JSON.stringify(product.model.requests)).not.toContain('SECRET');
  await withoutApproval(api, 'refund');
  expect(await useTool(product, old, 'refund', { order_id: 'SECOND' })).toContain('lifetime limit');
});

test('the overview still counts what retention has cleared', async () => {
  const api = await product.project();
  const chat = await api.chat();
  product.model.respond(say('Hi'));
  await chat.say('Hello');
  await api.post(`${chat.path}/resolve`);
  const before = await api.get('/v1/overview');
  expect(before).toMatchObject({ resolved_without_person: 1, input_tokens: USAGE.prompt_tokens });

  await api.patch('/v1/project', { retention_days: 1 });
  await age(2, chat);
  await sweepUntil(async () => expect(await chat.messages()).toEqual([]));
  expect({ ...(await api.get('/v1/overview')), days: [] }).toEqual({ ...before, days: [] });
});

test('simulation runs and Operations items go once they ended long enough ago', async () => {
  const [api, unset] = [await product.project(), await product.project()];
  const [{ id }, { id: unsetId }] = [await api.get('/v1/project'), await unset.get('/v1/project')];
  await rows(
    `WITH made (project_id, name, ended, copies) AS (
       VALUES ($1::uuid, 'old', now() - interval '31 days', 150), ($1, 'recent', now() - interval '29 days', 1),
         ($1, 'open', NULL, 1), ($2::uuid, 'unset', now() - interval '1 year', 1)
     ), items AS (
       INSERT INTO operations (id, project_id, kind, subject, source, reason, opened_at, closed_at)
       SELECT gen_random_uuid(), project_id, 'model_outage', name, 'model', 'down', now() - interval '2 years', ended
       FROM made, generate_series(1, copies)
     ), runs AS (
       INSERT INTO simulation_runs (id, project_id, simulations, repeat, status, alive_until, finished_at)
       SELECT gen_random_uuid(), project_id, ARRAY[name], 1, CASE WHEN ended IS NULL THEN 'running' ELSE 'passed' END,
         coalesce(ended, now() + interval '1 hour'), ended
       FROM made, generate_series(1, copies) RETURNING *
     )
     INSERT INTO simulation_results (id, project_id, run_id, simulation, attempt, status, report, duration_ms)
     SELECT gen_random_uuid(), project_id, runs.id, simulations[1], 1, 'passed', digest_key, 1
     FROM runs JOIN projects ON projects.id = project_id`,
    id,
    unsetId,
  );
  await api.patch('/v1/project', { retention_days: 30 });
  const left = async (name: string, table: string) =>
    (
      await rows(`SELECT ${name} AS name FROM ${table} WHERE project_id IN ($1, $2) ORDER BY 1`, id, unsetId)
    ).map((row) => row.name);
  const kept = ['open', 'recent', 'unset'];
  await sweepUntil(async () => expect(await left('simulations[1]', 'simulation_runs')).toEqual(kept));
  expect(await left('simulation', 'simulation_results')).toEqual(kept);
  expect(await left('subject', 'operations')).toEqual(kept);
});

test('no business record hangs from what retention deletes', async () => {
  expect(
    await rows(`
      SELECT conrelid::regclass::text AS name FROM pg_constraint WHERE confdeltype <> 'n'
        AND confrelid::regclass::text IN ('entries', 'executions', 'approvals', 'model_calls', 'deliveries', 'operations')`),
  ).toEqual([{ name: 'approvals' }]);
});

test("meter readings older than a week go, except each meter's newest of them", async () => {
  await rows(`
    INSERT INTO meter_readings (meter, total, at)
    SELECT 'test busy', n, now() - interval '8 days' FROM generate_series(1, 12000) n
    UNION ALL VALUES ('test busy', 12001, now() - interval '6 days'), ('test busy', 12002, now()),
      ('test idle', 1, now() - interval '2 years'), ('test idle', 2, now() - interval '1 year')`);
  await sweepUntil(async () => {
    const left = await rows(
      `SELECT total::integer FROM meter_readings WHERE meter LIKE 'test %' ORDER BY meter, total LIMIT 9`,
    );
    expect(left.map(({ total }) => total)).toEqual([12_000, 12_001, 12_002, 2]);
  });
});
