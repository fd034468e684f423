import { afterAll, expect, test } from '@jest/globals';
import { Api, type Json } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { MockEndpoint } from '../support/mock-endpoint.js';
import { useProduct, verified } from '../support/product.js';
import { call, calls, fail, say } from '../support/scripted-model.js';

const collector = await MockEndpoint.start();
const product = useProduct({ LOG_LEVEL: 'debug' });
afterAll(() => collector.close());

const withTools = () =>
  product.project({ tools: { lookup: product.lookupTool(), refund: product.refundTool() } });

/** A sample's value, by its name and labels as Prometheus prints them. */
async function scrape(api = product.root) {
  const { text } = await api.send('GET', '/metrics');
  return (sample: string) =>
    Number(
      text
        .split('\n')
        .find((line) => line.startsWith(`${sample} `))
        ?.split(' ')
        .at(-1),
    );
}

test('metrics count turns, tokens, model errors, tool outcomes and waiting approvals, and logs name the conversation', async () => {
  const api = await withTools();
  const order = { order_id: 'PRIVATE' };
  product.model.script(
    fail(503),
    calls([
      ['lookup', order],
      ['refund', order],
      ['made_up', order],
    ]),
    say('PRIVATE reply'),
  );
  const chat = await api.chat(verified('PRIVATE@example.com'));
  await chat.say('PRIVATE question');
  await api.get('/v1/conversations?customer=PRIVATE@example.com');

  const value = await scrape();
  const project = `project="${api.slug}"`;
  expect({
    turns: value(`countersign_turn_seconds_count{${project}}`),
    errors: value(`countersign_model_call_seconds_count{${project},model="scripted",outcome="http_503"}`),
    tokens: value(`countersign_model_tokens_total{${project},model="scripted",kind="input"}`),
    lookups: value(`countersign_tool_outcomes_total{${project},tool="lookup",status="succeeded"}`),
    madeUp: value(`countersign_tool_outcomes_total{${project},tool="unknown_tool",status="blocked"}`),
    approvals: value(`countersign_pending_approvals{${project}}`),
  }).toEqual({ turns: 1, errors: 1, tokens: 200, lookups: 1, madeUp: 1, approvals: 1 });
  expect(value(`countersign_oldest_approval_seconds{${project}}`)).toBeGreaterThan(0);
  expect((await api.send('GET', '/metrics')).status).toBe(403);

  const logged = () =>
    product.server.log.map((line) => JSON.parse(line)).filter((line) => line.conversation_id === chat.id);
  await eventually(() =>
    expect(logged().map(({ msg }) => msg)).toEqual(['a model call failed', 'approval updated', 'replied']),
  );
  expect(product.server.log.join()).not.toContain('PRIVATE');
});

test('with no worker the outbox lags, and one trace then runs from the request through another process to the tool', async () => {
  const env = {
    TEMPORAL_TASK_QUEUE: `${product.env.TEMPORAL_TASK_QUEUE}-traced`,
    OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
  };
  const server = await product.spawn(['serve'], env);
  const chat = await new Api(() => server.url, (await withTools()).key).chat();
  product.model.script(call('lookup', { order_id: 'PRIVATE' }), say('PRIVATE reply'));
  const traceId = '0af7651916cd43dd8448eb211c80319c';
  await chat.api.send(
    'POST',
    `${chat.path}/messages`,
    { text: 'PRIVATE' },
    { traceparent: `00-${traceId}-b7ad6b7169203331-01` },
  );
  expect((await scrape())('countersign_outbox_lag_seconds')).toBeGreaterThan(0);

  const worker = await product.spawn(['worker'], { ...env, COUNTERSIGN_WORKER_PORT: '0' });
  await chat.replies(1);
  const probe = new Api(() => worker.url, product.root.key);
  expect(await probe.get('/ready')).toEqual({ status: 'ok' });
  expect((await scrape(probe))('countersign_outbox_lag_seconds')).toBe(0);
  expect((await probe.send('POST', '/v1/projects', { slug: 'a', name: 'A' })).status).toBe(404);

  expect(await Promise.all([server.stop('SIGTERM'), worker.stop('SIGTERM')])).toEqual([0, 0]);
  const spans = collector
    .to('/v1/traces')
    .flatMap(({ json }: Json) => json.resourceSpans[0].scopeSpans[0].spans);
  expect(
    spans
      .filter((span) => span.traceId === traceId)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['POST /v1/conversations/:id/messages', 'model', 'model', 'tool lookup']);
  expect(JSON.stringify(spans)).not.toContain('PRIVATE');
});

test('a key past its rate is refused with Retry-After, and other keys are not', async () => {
  const admin = await product.project();
  const [busy, other] = [await admin.withRole('service'), await admin.withRole('service')];
  const server = await product.spawn(['serve'], { COUNTERSIGN_REQUESTS_PER_MINUTE: '2' });
  const list = ({ key }: Api) => new Api(() => server.url, key).send('GET', '/v1/conversations');

  const answers = [await list(busy), await list(busy), await list(busy), await list(other)];
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 429, 200]);
  expect(Number(answers[2].headers.get('retry-after'))).toBeGreaterThan(0);
});

test("a conversation past its day's turns is refused until the next day", async () => {
  const api = await product.project();
  await api.patch('/v1/project', { max_turns_per_day: 2 });
  product.model.respond(say('Hello.'));
  const chat = await api.chat();
  await chat.say('one');
  await chat.say('two');
  expect(await api.send('POST', `${chat.path}/messages`, { text: 'three' })).toMatchObject({
    status: 429,
    body: { code: 'daily_limit_reached' },
  });
  expect(await chat.messages()).toHaveLength(4);

  await product.db.query(`UPDATE conversations SET spent = spent || '{"day": "2020-01-01"}' WHERE id = $1`, [
    chat.id,
  ]);
  expect(await chat.say('three')).toEqual(['Hello.']);
});

test("a turn that uses up the day's tokens ends in a handoff", async () => {
  const api = await product.project({
    tools: { lookup: product.lookupTool() },
    agent: { fallback_message: 'A person will help.' },
  });
  await api.patch('/v1/project', { max_tokens_per_day: 200 });
  product.model.respond(call('lookup', { order_id: 'A1' }));
  expect(await (await api.chat()).say('hi')).toEqual(['A person will help.']);
  expect(product.model.requests).toHaveLength(2);
});
