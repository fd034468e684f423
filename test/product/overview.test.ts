import { expect, test } from '@jest/globals';
import type { Api } from '../support/api.js';
import { useProduct, verified } from '../support/product.js';
import { askForRefund, refundDesk } from '../support/refund-desk.js';
import { USAGE } from '../support/scripted-model.js';

const product = useProduct();

test("the overview counts a project's live conversations, and tells those that needed a person", async () => {
  const api = await refundDesk(product);
  const { chat: alone, approval } = await askForRefund(api);
  await alone.decide('deny');
  await alone.replies(2);
  await api.post(`${alone.path}/resolve`);
  const helped = await api.chat();
  for (const move of ['takeover', 'handback', 'resolve']) await api.post(`${helped.path}/${move}`);
  await api.chat();
  const liveCalls = product.model.requests.length;
  await api.post('/v1/playground/conversations?wait=30', { agent: 'support', text: 'Hello' });
  await (await product.project()).chat();
  await product.db.query(
    `UPDATE approvals SET created_at = decided_at - interval '90 seconds' WHERE id = $1`,
    [approval.id],
  );

  const { days, ...totals } = await api.get('/v1/overview?days=3');
  expect(totals).toEqual({
    conversations: 3,
    resolved: 2,
    resolved_without_person: 1,
    input_tokens: liveCalls * USAGE.prompt_tokens,
    output_tokens: liveCalls * USAGE.completion_tokens,
    approvals_decided: 1,
    median_decision_ms: 90_000,
  });
  expect(days).toHaveLength(3);
  expect([days[0].conversations, days[1].conversations + days[2].conversations]).toEqual([0, 3]);
});

test('an empty project has an overview of zeros, and a period has a limit', async () => {
  const api = await product.project();
  expect(await api.get('/v1/overview')).toMatchObject({
    conversations: 0,
    input_tokens: 0,
    median_decision_ms: null,
  });
  expect((await api.send('GET', '/v1/overview?days=91')).body).toMatchObject({ status: 400, field: 'days' });
});

test('conversations are found by id, by a verified or claimed identifier and by label, page by page', async () => {
  const [api, other] = [await product.project(), await product.project()];
  const proved = await api.chat(verified('ada@example.com'));
  const stranger = await api.chat(verified('bob@example.com'));
  const claimed = await api.chat({ customer: { email: 'ada@example.com' } });
  await api.patch(stranger.path, { labels: ['billing'] });
  const found = async (query: string, caller: Api = api) =>
    (await caller.list(`/v1/conversations?${query}`)).map(({ id }) => id);

  expect(await found('q=Ada@Example.com')).toEqual([claimed.id, proved.id]);
  expect(await found(`q=${stranger.id}`)).toEqual([stranger.id]);
  expect(await found(`q=${(await proved.get()).customer.id}`)).toEqual([proved.id]);
  expect(await found('label=Billing')).toEqual([stranger.id]);
  expect(await found('q=ada')).toEqual([]);
  expect(await found(`q=${proved.id}`, other)).toEqual([]);
  const second = await api.get(`/v1/conversations?q=ada@example.com&limit=1&cursor=${claimed.id}`);
  expect(second).toMatchObject({ data: [{ id: proved.id }], next_cursor: null });
});

test('a label that is too common to look up first still lists every conversation, newest first', async () => {
  const api = await product.project();
  const [labelled] = [await api.chat(), await api.chat()];
  await api.patch(labelled.path, { labels: ['common'] });
  const { rows } = await product.db.query(
    `INSERT INTO conversations (id, project_id, customer_id, agent, channel, metadata, labels)
     SELECT gen_random_uuid(), project_id, customer_id, agent, channel, metadata, labels
     FROM conversations, generate_series(1, 1100) WHERE id = $1 RETURNING id`,
    [labelled.id],
  );
  const newest = [labelled, ...rows]
    .map(({ id }) => id)
    .sort()
    .reverse()
    .slice(0, 200);
  const { data } = await api.get('/v1/conversations?label=common&limit=200');
  expect(data.map(({ id }) => id)).toEqual(newest);
});

test('the toolbox gives each tool with the rules in force, even one whose server is gone', async () => {
  const api = await refundDesk(product, { required_approvers: 2 });
  await api.put('/v1/mcp-servers/shop', { url: `${product.shop.url}/mcp` });
  await api.put('/v1/tools/remote', { type: 'mcp', server: 'shop', tool: 'remote' });
  await api.delete('/v1/mcp-servers/shop?force=true');

  const tools = Object.fromEntries(
    (await api.get('/v1/toolbox')).data.map((tool: { slug: string }) => [tool.slug, tool]),
  );
  expect(tools.refund).toMatchObject({
    effect: 'write',
    unavailable: null,
    policy: { require_approval: true, required_approvers: 2 },
  });
  expect(tools.refund.stated_policy).toEqual({ enabled: true, required_approvers: 2 });
  expect(tools.transfer_to_human.type).toBe('builtin');
  expect(tools.remote.unavailable).toBe('source_deleted');
});
