import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { DateTime } from 'luxon';
import { eventually } from '../support/eventually.js';
import { useProduct, verified } from '../support/product.js';
import { askForRefund, refundDesk } from '../support/refund-desk.js';
import { call, say } from '../support/scripted-model.js';

const product = useProduct();

test('the list shows what an approver needs and hides secrets, while the original is what runs', async () => {
  const parameters = ['order_id', 'note', 'birthday'].map((name) => ({
    name,
    type: 'string',
    sensitive: name === 'birthday',
  }));
  const api = await product.project({ tools: { refund: { ...product.refundTool(), parameters } } });
  const sent = { order_id: '100245', note: 'to 4242 4242 4242 4242', birthday: '1990-04-01' };
  product.model.script(call('refund', sent), say('Asked.'), say('Done.'));
  const chat = await api.chat(verified('kim@example.com'));
  await chat.say('Refund 100245 to 4242-4242-4242-4242, born 1990-04-01');

  expect(await chat.approvals()).toMatchObject([
    {
      title: 'Refund order',
      customer: { email: 'kim@example.com' },
      arguments: { order_id: '100245', note: 'to [card ending 4242]', birthday: '[redacted]' },
      recent_messages: [
        { role: 'customer', text: 'Refund 100245 to [card ending 4242], born [redacted]' },
        { role: 'assistant', text: 'Asked.' },
      ],
    },
  ]);
  await chat.decide('approve');
  await chat.replies(2);
  expect(product.shop.requests).toMatchObject([{ json: sent }]);
});

test("a tool's own summary is shown, redacted", async () => {
  const api = await product.project({ agent: { tools: ['create_support_ticket'] } });
  await api.patch('/v1/tools/create_support_ticket', { policy: { require_approval: true } });
  const ticket = { subject: '4242424242424242 was charged twice', description: 'On Monday' };
  product.model.script(call('create_support_ticket', ticket), say('Asked.'));
  const chat = await api.chat(verified('kim@example.com'));
  await chat.say('I paid twice');
  expect(await chat.approvals()).toMatchObject([
    { summary: 'Open a ticket: [card ending 4242] was charged twice' },
  ]);
});

test('a team filters, orders, claims and releases', async () => {
  const api = await refundDesk(product);
  const [ana, ben] = [await api.withRole('manager', 'Ana'), await api.withRole('manager', 'Ben')];
  const first = await askForRefund(api, 'A1', verified('kim@example.com'));
  await api.patch('/v1/tools/refund', { policy: { approval_timeout_seconds: 600 } });
  const second = await askForRefund(api, 'B2');
  const orders = async (query: string) =>
    (await ana.list(`/v1/approvals?${query}`)).map((approval) => approval.arguments.order_id);

  expect(await orders('tool=refund')).toEqual(['B2', 'A1']);
  expect(await orders('tool=other')).toEqual([]);
  expect(await orders('order=oldest')).toEqual(['A1', 'B2']);
  expect(await orders(`order=oldest&cursor=${first.approval.id}`)).toEqual(['B2']);
  expect(await orders('customer=kim@example.com')).toEqual(['A1']);
  expect(await orders('customer=nobody@example.com')).toEqual([]);
  expect(await orders('expires_within_seconds=3600')).toEqual(['B2']);

  expect(await ana.post(`${first.path}/claim`)).toMatchObject({ claimed_by: { name: 'Ana' } });
  expect([await orders('claimed=me'), await orders('claimed=none')]).toEqual([['A1'], ['B2']]);
  for (const move of ['claim', 'release']) {
    expect(await ben.send('POST', `${first.path}/${move}`)).toMatchObject({
      status: 409,
      body: { code: 'already_claimed', claimed_by: { name: 'Ana' } },
    });
  }
  expect(await ben.post(`${first.path}/claim`, { force: true })).toMatchObject({
    claimed_by: { name: 'Ben' },
  });
  expect(await ben.post(`${first.path}/release`)).toMatchObject({ claimed_by: null });

  const racing = await Promise.all([ana, ben].map((who) => who.send('POST', `${second.path}/claim`)));
  expect(racing.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('a batch gives a result for each approval, and says who decided first', async () => {
  const api = await refundDesk(product);
  const [open, taken] = await Promise.all([askForRefund(api, 'A1'), askForRefund(api, 'B2')]);
  const ana = await api.withRole('manager', 'Ana');
  await ana.post(`${taken.path}/deny`, { reason: 'Used twice' });
  expect(await api.get(taken.path)).toMatchObject({ decided_by: { name: 'Ana' }, reason: 'Used twice' });

  const batch = { ids: [open.approval.id, taken.approval.id, randomUUID()], decision: 'approve' };
  expect((await (await api.withRole('service')).send('POST', '/v1/approvals/decide', batch)).status).toBe(
    403,
  );
  expect((await api.post('/v1/approvals/decide', batch)).data).toMatchObject([
    { id: open.approval.id, ok: true, status: 'approved' },
    { ok: false, error: { status: 409, approval_status: 'denied', decided_by: { name: 'Ana' } } },
    { ok: false, error: { status: 404 } },
  ]);
  await Promise.all([open.chat.replies(2), taken.chat.replies(2)]);
  expect(product.shop.requests).toMatchObject([{ json: { order_id: 'A1' } }]);
});

test('the first of two approvers hands it back to the queue, and a service key can still withdraw it', async () => {
  const api = await refundDesk(product, { required_approvers: 2 });
  const { chat, path, approval } = await askForRefund(api);
  await api.post(`${path}/claim`);
  expect(await api.post(`${path}/approve`, { reason: 'Looks fine' })).toMatchObject({
    approved_by: [{ name: 'admin' }],
    claimed_by: null,
  });

  const { id, conversation_id, execution_id } = approval;
  expect(await (await api.withRole('service')).post(`${path}/withdraw`)).toEqual({
    id,
    status: 'withdrawn',
    tool: 'refund',
    conversation_id,
    execution_id,
  });
  expect((await chat.replies(2))[1]).toContain('was withdrawn');
  expect(await api.send('POST', `${path}/approve`)).toMatchObject({
    status: 409,
    body: { approval_status: 'withdrawn', decided_by: null },
  });
  expect(product.shop.requests).toEqual([]);
});

test('the reminder falls due while the approval can still be decided', async () => {
  const api = await refundDesk(product, { remind_after_seconds: 0.2 });
  const { chat, approval } = await askForRefund(api);
  await eventually(async () => {
    const { rows } = await product.db.query('SELECT remind_at FROM approvals WHERE id = $1', [approval.id]);
    expect(rows).toEqual([{ remind_at: null }]);
  });
  expect(await chat.decide('approve')).toMatchObject({ status: 'approved' });
  await chat.replies(2);
});

test('a deadline and its reminder can count business hours only', async () => {
  const api = await refundDesk(product, { business_hours_only: true, approval_timeout_seconds: 7200 });
  const day = DateTime.now().setZone('Asia/Tokyo').plus({ days: 3 }).startOf('day');
  const weekday = day.setLocale('en').toFormat('cccc').toLowerCase();
  await api.patch('/v1/project', {
    timezone: 'Asia/Tokyo',
    business_hours: { weekly: { [weekday]: [{ open: '09:00', close: '17:00' }] } },
  });
  const { approval } = await askForRefund(api);
  expect(new Date(approval.expires_at)).toEqual(day.set({ hour: 11 }).toJSDate());
  const { rows } = await product.db.query('SELECT remind_at FROM approvals WHERE id = $1', [approval.id]);
  expect(rows[0].remind_at.getTime()).toBe(day.set({ hour: 10, minute: 30 }).toMillis());
});

test('executions filter by customer and time, and add up for each tool', async () => {
  const api = await refundDesk(product);
  await api.patch('/v1/project', { timezone: 'America/New_York' });
  const { approval } = await askForRefund(api, 'A1', verified('kim@example.com'));
  // Calls of 1 to 20 ms, an hour apart, across midnight in New York. Every fourth fails.
  await product.db.query(
    `INSERT INTO executions SELECT (jsonb_populate_record(e, jsonb_build_object(
       'id', gen_random_uuid(), 'position', n, 'tool', 'lookup', 'duration_ms', n, 'duplicate_digest', null, 'wake_at', null,
       'status', CASE n % 4 WHEN 0 THEN 'failed' ELSE 'succeeded' END,
       'created_at', '2026-03-01T20:30Z'::timestamptz + n * interval '1 hour'))).*
     FROM executions e, generate_series(1, 20) n WHERE id = $1`,
    [approval.execution_id],
  );
  const period = 'from=2026-03-01T00:00:00Z&to=2026-03-09T00:00:00Z';
  expect(await api.list(`/v1/executions?customer=kim@example.com&${period}`)).toHaveLength(20);
  expect(await api.list('/v1/executions?to=2026-03-01T23:30:00Z')).toHaveLength(2);
  expect(await api.list('/v1/executions?customer=lee@example.com')).toEqual([]);

  expect((await api.get(`/v1/executions/stats?${period}`)).data).toMatchObject([
    {
      tool: 'lookup',
      calls: 20,
      failed: 5,
      success_rate: 0.75,
      p50_ms: 10,
      p95_ms: 19,
      max_ms: 20,
      buckets: [
        { start: '2026-03-01T05:00:00.000Z', calls: 8, max_ms: 8 },
        { start: '2026-03-02T05:00:00.000Z', calls: 12, mean_ms: 15 },
      ],
    },
  ]);
  expect((await api.get('/v1/executions/stats')).data).toMatchObject([
    { tool: 'refund', calls: 1, success_rate: null, p95_ms: null },
  ]);
  expect((await api.get(`/v1/executions/stats?${period}&tool=refund`)).data).toEqual([]);
  expect(await api.send('GET', `/v1/executions/stats?${period}&bucket=minute`)).toMatchObject({
    status: 400,
    body: { field: 'bucket' },
  });
});
