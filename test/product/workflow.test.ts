import { expect, test } from '@jest/globals';
import { Api, Chat } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { useProduct, verified } from '../support/product.js';
import { call, recite, say } from '../support/scripted-model.js';
import { readable, useTemporal } from '../support/temporal.js';

const product = useProduct({ COUNTERSIGN_PROMPT_TOKENS: '8000', TEMPORAL_UI_URL: 'http://127.0.0.1:8233' });
const temporal = useTemporal();

/** Runs take their limits from the API process that starts them. */
async function shortRuns(api: Api) {
  const server = await product.spawn(['serve'], {
    COUNTERSIGN_HISTORY_EVENTS: '22',
    COUNTERSIGN_IDLE_SECONDS: '0.2',
  });
  return new Api(() => server.url, api.key);
}

test('an operator finds a run by id and filters, reads each step by name, and sees no content', async () => {
  const api = await product.project({
    tools: { lookup: product.lookupTool(), refund: product.refundTool() },
  });
  product.shop.respond(() => ({ text: 'PRIVATE result' }));
  const order = { order_id: 'PRIVATE' };
  product.model.script(
    call('lookup', order),
    call('lookup', order),
    call('refund', order),
    say('PRIVATE reply'),
    say('PRIVATE outcome'),
  );
  const chat = await api.chat(verified('PRIVATE@example.com'));
  await chat.say('PRIVATE question');
  expect((await chat.get()).temporal_url).toBe(
    `http://127.0.0.1:8233/namespaces/default/workflows/${chat.id}`,
  );

  const waiting = async () => {
    const query = `Project = '${api.slug}' AND Channel = 'api' AND WaitingForApproval = true`;
    return (await Array.fromAsync(temporal.client.workflow.list({ query }))).map(
      ({ workflowId }) => workflowId,
    );
  };
  await eventually(async () => expect(await waiting()).toEqual([chat.id]));
  await chat.decide('approve');
  await chat.replies(2);
  await eventually(async () => expect(await waiting()).toEqual([]));

  const [history] = await temporal.histories(chat.id);
  const steps = history.events!.filter(
    (event) => event.activityTaskScheduledEventAttributes || event.markerRecordedEventAttributes,
  );
  expect(
    steps.flatMap((event) =>
      event.userMetadata?.summary ? JSON.parse(readable(event.userMetadata.summary.data)) : [],
    ),
  ).toEqual(['lookup', 'lookup', 'refund']);
  expect(readable(steps).match(/callModel/g)).toHaveLength(5);
  expect(readable(history)).not.toContain('PRIVATE');
});

test('across many short runs, fifty messages, an approval and messages that meet a closing run are each handled once, in order', async () => {
  const api = await shortRuns(await product.project({ tools: { refund: product.refundTool() } }));
  product.model.respond(({ last }) =>
    last.text === 'message 10'
      ? call('refund', { order_id: 'A1' })
      : last.kind === 'customer'
        ? recite(last)
        : say(last.kind),
  );
  const chat = await api.chat();
  const expected = [];
  for (let n = 1; n <= 50; n++) {
    await chat.say(`message ${n}`);
    expected.push(n === 10 ? 'results' : `message ${n}`);
    if (n !== 30) continue;
    await chat.decide('approve');
    await chat.replies(expected.push('event'));
  }

  // Each of these is sent the moment that the idle timer has fired, as the run goes to complete.
  for (const text of ['late 1', 'late 2', 'late 3']) {
    await eventually(async () => {
      const { events } = await temporal.client.workflow.getHandle(chat.id).fetchHistory();
      const lastSignal = events!.findLastIndex((event) => event.workflowExecutionSignaledEventAttributes);
      expect(events!.slice(lastSignal + 1).some((event) => event.timerFiredEventAttributes)).toBe(true);
    });
    await chat.say(text);
    expected.push(text);
  }
  await eventually(async () => expect(await temporal.status(chat.id)).toBe('COMPLETED'));
  expect(await chat.state()).toEqual({
    phase: 'idle',
    pending_approvals: [],
    tool_runs: { refund: 1 },
    failed_replies: [],
    source: 'database',
  });

  expect(await chat.replies(54)).toEqual(expected);
  expect(product.model.requests).toHaveLength(55);
  expect(product.shop.requests).toHaveLength(1);
  expect((await temporal.histories(chat.id)).length).toBeGreaterThan(15);
}, 180_000);

test('over two hundred turns with large results, history and prompt stay flat, and a huge result is cut and marked', async () => {
  const api = await product.project({ tools: { lookup: product.lookupTool({ rate_limits: [] }) } });
  product.shop.respond(({ path }) => ({ text: 'word '.repeat(path === '/orders/100' ? 600_000 : 1000) }));
  product.model.respond(({ last }) =>
    last.kind === 'customer'
      ? call('lookup', { order_id: last.text })
      : say(`${last.text.length} ${last.text.slice(-100)}`),
  );
  const chat: Chat = await api.chat();
  for (let turn = 1; turn <= 200; turn++) {
    const [reply] = await chat.say(String(turn));
    if (turn === 100) expect(reply).toMatch(/^[78]\d\d\d [^]*cut/i);
  }

  const sizes = (await temporal.histories(chat.id)).map((history) => readable(history).length);
  expect(sizes.length).toBeGreaterThan(5);
  expect(Math.max(...sizes)).toBeLessThan(sizes[0] * 1.5);
  expect(Math.max(...product.model.requests.map((request) => JSON.stringify(request).length))).toBeLessThan(
    8000 * 5,
  );
}, 300_000);
