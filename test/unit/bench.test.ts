import { describe, expect, test } from '@jest/globals';
import { generateConversations, orderCall, SHOP, turnWith } from '../../bench/harness/generated.js';
import { FOUND, Librarian, NOT_FOUND } from '../../bench/harness/librarian.js';
import { listRequests } from '../../bench/harness/list-routes.js';
import { Replay } from '../../bench/harness/replay.js';
import { atLeast, atMost, verdict } from '../../bench/harness/report.js';
import { dealer, readRecordings, turnsOf } from '../../bench/harness/script.js';
import { interleave, median } from '../../bench/harness/statistics.js';

const encode = (request: object) => Buffer.from(JSON.stringify(request));

describe('scripts', () => {
  test('results follow calls by position, and a turn with no reply is left out', () => {
    const call = (n) => ({ id: 'same', function: { name: 'find', arguments: `{"n":${n}}` } });
    const turns = turnsOf([
      { role: 'user', content: 'Hello' },
      { role: 'assistant', content: null, tool_calls: [call(1), call(2)] },
      { role: 'tool', content: 'one' },
      { role: 'tool', content: 'two' },
      { role: 'assistant', content: 'Done' },
      { role: 'user', content: 'Thanks' },
    ]);
    expect(turns).toHaveLength(1);
    expect(turns[0].steps[0].calls.map((one) => [one.arguments, one.result])).toEqual([
      [{ n: 1 }, 'one'],
      [{ n: 2 }, 'two'],
    ]);
  });

  test('a folder with no recordings is named in the error', async () => {
    await expect(readRecordings('no-such-folder')).rejects.toThrow('no-such-folder');
  });

  test('every lane gets the same number of turns, and the next deal gets the next conversations', () => {
    const scripts = generateConversations();
    const deal = dealer(scripts);
    const lanes = deal(3, 10);
    expect(lanes.map((lane) => lane.flatMap(({ turns }) => turns).length)).toEqual([10, 10, 10]);
    expect(deal(1, 1)[0][0].turns[0]).toBe(scripts[lanes.flat().length].turns[0]);
  });
});

describe('a replay', () => {
  const call = orderCall('read_0', 1);
  const script = { agent: SHOP, turns: [turnWith(1, [call]), turnWith(2, [])] };
  const reply = script.turns[0].steps[1].text;
  const result = (content = call.result) => ({ role: 'tool', tool_call_id: 'any', content });

  function begin() {
    const replay = new Replay();
    const play = replay.open('peer', script);
    const asked = { role: 'user', content: play.beginTurn() };
    const instructions = { role: 'system', content: `${SHOP.instructions} And rules of its own.` };
    const model = (...rest) =>
      replay.model(encode({ messages: [instructions, asked, ...rest], tools: SHOP.tools }));
    const tool = (input = call.arguments) => replay.tool(play.id, call.name, input);
    return { replay, play, asked, model, tool };
  }

  test('finds its place however the prompt wraps results or adds notes', () => {
    const { play, model, tool } = begin();
    expect(model({ role: 'system', content: 'A note' }).calls).toEqual([call]);
    expect(model(result(`<data>${tool()}</data>`)).text).toBe(reply);
    expect(() => play.endTurn(reply)).not.toThrow();
  });

  test.each([
    ['a wrong reply', ({ play }) => play.endTurn('Other'), 'the reply was'],
    ['a reply that skipped the model', ({ play }) => play.endTurn(reply), 'called 1 times'],
    ['wrong arguments', ({ tool }) => tool({ order_id: 'other' }), 'was not due'],
    ['a request sent twice', ({ tool }) => [tool(), tool()], 'was not due'],
    ['a result that no tool gave', ({ model }) => model(result()), 'before a tool was'],
    ['a result cut short', ({ model, tool }) => model(result(tool().slice(0, 20))), 'lacks the result'],
  ])('refuses %s', (_, act, problem) => {
    const started = begin();
    started.model();
    expect(() => act(started)).toThrow(problem);
  });

  test('refuses a prompt without the instructions, the tools or the turn before', () => {
    const { replay, play, asked } = begin();
    expect(() => replay.model(encode({ messages: [asked] }))).toThrow('lacks the instructions');
    expect(() => replay.model(encode({ messages: [SHOP.instructions, asked] }))).toThrow('is not offered');
    expect(() => replay.model(encode({ messages: [play.beginTurn()] }))).toThrow('lacks the previous turn');
  });
});

test('the knowledge model answers only from words that the right article alone has, and searches once', () => {
  const footer = 'For more help with this page please call us on any weekday.';
  const fact = 'A lost licence is replaced at any office for ten dollars.';
  const librarian = new Librarian(
    [
      { id: 'lost', title: 'Lost', body: `${fact} ${footer}` },
      { id: 'other', title: 'Other', body: footer },
    ],
    [{ question: 'Lost it?', relevant: ['lost'] }],
  );
  const tools = [{ function: { name: 'search_help', parameters: { required: ['words'] } } }];
  const given = (role, content) =>
    librarian.model(
      encode({
        messages: [
          { role: 'user', content: 'Lost it?' },
          { role, content },
        ],
        tools,
      }),
    );

  expect(given('system', `<data>${fact.toUpperCase()}</data>`).text).toBe(FOUND);
  expect(given('system', footer).calls).toMatchObject([
    { name: 'search_help', arguments: { words: 'Lost it?' } },
  ]);
  expect(given('tool', footer).text).toBe(NOT_FOUND);
});

test('lists are found in the OpenAPI document, with one request for each value of a filter', () => {
  const get = (properties, parameters = []) => ({
    get: { parameters, responses: { 200: { content: { 'application/json': { schema: { properties } } } } } },
  });
  const filters = [
    { name: 'status', in: 'query', schema: { enum: ['open', 'done'] } },
    ...['tool', 'colour', 'cursor'].map((name) => ({ name, in: 'query' })),
  ];
  const paths = { '/things': get({ data: {} }, filters), '/things/{id}': get({ id: {} }) };
  const { requests, untried } = listRequests({ paths }, { tool: 'refund' });
  expect(requests.map(({ query }) => query)).toEqual([
    {},
    { status: 'open' },
    { status: 'done' },
    { tool: 'refund' },
  ]);
  expect(untried).toEqual(['/things?colour=']);
});

test('each round has another contender go first', async () => {
  let place = 0;
  const results = await interleave([{ name: 'a' }, { name: 'b' }], 2, () => async () => place++);
  expect(Object.fromEntries(results)).toEqual({ a: [0, 3], b: [1, 2] });
});

test('a median sorts by value, and takes the mean of two middles', () => {
  expect([median([100, 9, 20]), median([4, 1, 10, 2])]).toEqual([20, 3]);
});

test('a target is judged before rounding, and not at all without its peer', () => {
  expect(verdict(atLeast(2, 'x', 1.9999))).toMatch(/^MISSED/);
  expect(verdict(atMost(40, ' ms', 40))).toMatch(/^met/);
  expect(verdict(atLeast(2, 'x', undefined))).toBeUndefined();
});
