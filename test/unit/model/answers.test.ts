import { describe, expect, test } from '@jest/globals';
import { call, calls, fail, raw, say, stream } from '../../support/scripted-model.js';
import { ask, customer, delta, events, promptOf, useModels } from './harness.js';

const models = useModels();
const piece = (fields: object, name: string | undefined, args: unknown) =>
  delta({ tool_calls: [{ ...fields, function: { name, arguments: args } }] });

describe('a reply', () => {
  test('comes with its usage, and equals its draft', async () => {
    expect(await models.answerTo(say(' Hi\n'))).toMatchObject({
      kind: 'answer',
      text: ' Hi\n',
      calls: [],
      draft: { text: ' Hi\n' },
      usage: [{ outcome: 'ok', inputTokens: 100, cachedTokens: 64, outputTokens: 20 }],
    });
  });

  test('reaches the draft before the model has finished', async () => {
    const firstWrite = Promise.withResolvers<string>();
    async function* pieces() {
      yield 'One';
      yield ` after ${await firstWrite.promise}`;
    }
    models.main.script(stream(pieces()));
    const result = await ask(models.client(), { draft: { write: firstWrite.resolve, discard() {} } });
    expect(result).toMatchObject({ text: 'One after One' });
  });

  const hi = delta({ content: 'Hi' });
  const parts = [
    { type: 'thinking', thinking: [] },
    { type: 'text', text: 'Hi' },
  ];
  test.each([
    ['chunks without choices or delta', events([{ choices: [] }, hi, delta({}, 'stop'), { choices: [{}] }])],
    ['no finish reason', events([hi, '[DONE]'])],
    ['an unknown finish reason', events([hi, delta({}, 'eos')])],
    ['a connection left open', events([hi, '[DONE]'], 'hang')],
    ['content in parts', events([delta({ content: parts }, 'stop')])],
    ['reasoning beside it', raw({ content: 'Hi', reasoning_content: 'Hmm', refusal: null, tool_calls: [] })],
    ['one JSON body', fail(200, { body: { choices: [{ message: { content: 'Hi' } }] } })],
  ])('is read despite %s', async (_, answer) => {
    expect(await models.answerTo(answer)).toMatchObject({ text: 'Hi', draft: { everShown: 'Hi' } });
  });
});

describe('tool calls', () => {
  const [a, b] = ['{"id":1}', '{"id":2}'];
  test.each([
    [
      'interleaved by index',
      [
        piece({ index: 0, id: 'x' }, 'get', ''),
        piece({ index: 1, id: 'y' }, 'get', '{"id"'),
        piece({ index: 0 }, undefined, a),
        piece({ index: 1 }, undefined, ':2}'),
      ],
    ],
    [
      'without an index',
      [piece({ id: 'x' }, 'get', '{"id"'), piece({}, '', ':1}'), piece({ id: 'y' }, 'get', b)],
    ],
    ['without index or id', [piece({ id: '' }, 'get', a), piece({ id: '' }, 'get', b)]],
    ['all at index 0', [piece({ index: 0, id: 'x' }, 'get', a), piece({ index: 0, id: 'y' }, 'get', b)]],
    ['with one id', [piece({ index: 0, id: 'x' }, 'get', a), piece({ index: 1, id: 'x' }, 'get', b)]],
    [
      'with objects as arguments',
      [piece({ index: 0 }, 'get', { id: 1 }), piece({ index: 1 }, 'get', { id: 2 })],
    ],
    [
      'with the name repeated',
      [...['{"id"', ':1}', ''].map((args) => piece({ index: 0, id: 'x' }, 'get', args)), piece({}, 'get', b)],
    ],
  ])('are told apart when streamed %s', async (_, chunks) => {
    expect(await models.answerTo(events([...chunks, delta({}, 'stop')]))).toMatchObject({
      calls: [1, 2].map((id) => ({ name: 'get', arguments: { id } })),
    });
  });

  test.each([
    ['', {}],
    ['{"id":12345678901234567890}', { id: '12345678901234567890' }],
    ['{"id":', undefined],
    ['[1]', undefined],
    ['null', undefined],
  ])('with the arguments %j are read as %j', async (written, read) => {
    const result = await models.answerTo(call('get', written));
    expect(result).toHaveProperty('calls', [{ name: 'get', arguments: read }]);
  });

  test.each([40, 100_000])('have no arguments when these nest %i deep', async (depth) => {
    const result = await models.answerTo(call('get', `{"a":${'['.repeat(depth)}${']'.repeat(depth)}}`));
    expect(result).toHaveProperty('calls', [{ name: 'get', arguments: undefined }]);
  });

  test('stand when the text beside them holds markup', async () => {
    expect(await models.answerTo(calls([['get']], 'Wait <tool_call>{}'))).toMatchObject({
      text: '',
      message: { content: null },
      calls: [{ name: 'get' }],
      draft: { text: '' },
    });
  });

  test('take their signature and reasoning into the next prompt', async () => {
    const extra_content = { google: { thought_signature: 'signed' } };
    const detail = (fields: object) => [{ type: 'reasoning.text', index: 0, ...fields }];
    const first = await models.answerTo(
      events([
        delta({ reasoning_content: 'Look ', reasoning_details: detail({ text: 'Look ' }) }),
        delta({ reasoning_content: 'it up', reasoning_details: detail({ text: 'it up', signature: 's' }) }),
        piece({ id: 'x' }, 'get', '{}'),
        delta({ tool_calls: [{ extra_content }] }, 'stop'),
      ]),
    );
    if (first.kind !== 'answer') throw new Error(first.kind);
    const message = JSON.parse(JSON.stringify(first.message));
    models.main.script(say('Done'));
    const prompt = promptOf([customer('Hi'), { kind: 'step', message, results: [{ id: 'e1', text: 'ok' }] }]);
    await ask(models.client(), { prompt });
    expect(models.main.requests[1].messages[2]).toMatchObject({
      reasoning_content: 'Look it up',
      reasoning_details: detail({ text: 'Look it up', signature: 's' }),
      tool_calls: [{ extra_content }],
    });
  });
});

describe('what is not an answer', () => {
  const start = delta({ content: 'Your refund' });
  const deep = JSON.parse(`${'['.repeat(100)}${']'.repeat(100)}`);
  test.each([
    ['empty text', 'unusable', 'empty', say(' \n\u200b')],
    ['only thinking', 'unusable', 'empty', say('<think>Let me see')],
    ['markup', 'unusable', 'tool_markup', say('Sure. <tool_call>{"name":"refund"}</tool_call>')],
    ['a refusal', 'unusable', 'refusal', raw({ refusal: 'No.' })],
    [
      'a late filter',
      'unusable',
      'content_filter',
      events([start, delta({}, 'stop'), delta({}, 'content_filter')]),
    ],
    [
      'the token limit',
      'unusable',
      'truncated',
      events([start, piece({}, 'refund', ''), delta({}, 'length')]),
    ],
    ['33 calls', 'unusable', 'too_many_calls', calls(Array(33).fill(['get']))],
    ['a very long reply', 'unusable', 'too_large', say('a'.repeat(32_001))],
    [
      'endless reasoning',
      'unusable',
      'too_large',
      events([delta({ reasoning: 'a'.repeat(500_001) })], 'hang'),
    ],
    ['a huge event', 'unusable', 'too_large', events([{ padding: 'a'.repeat(34_000_000) }])],
    ['a deeply nested field', 'unusable', 'too_large', raw({ content: 'Hi', deep })],
    ['a stream that ends early', 'unavailable', 'interrupted', events([start])],
    ['a reset connection', 'unavailable', 'connection', events([start], 'reset')],
    ['an error in the stream', 'unavailable', 'rate_limited', events([start, { error: { code: 429 } }])],
    [
      'an error as finish reason',
      'unavailable',
      'interrupted',
      events([start, delta({}, 'error'), '[DONE]']),
    ],
    ['a broken event', 'unavailable', 'bad_response', events([start, '{"choi', '[DONE]'])],
  ])('%s is %s (%s) and leaves no draft', async (_, kind, code, answer) => {
    const result = await models.answerTo(answer);
    expect(result).toMatchObject({ kind, code, draft: { text: '' }, usage: [{ outcome: code }] });
  });

  test('a stalled stream times out', async () => {
    models.main.script(events([start], 'hang'));
    const result = await ask(models.client({ COUNTERSIGN_MODEL_TIMEOUT_SECONDS: '0.1' }));
    expect(result).toMatchObject({ kind: 'unavailable', code: 'timeout', draft: { text: '' } });
  });

  test('aborting closes the request', async () => {
    const closed = Promise.withResolvers();
    const controller = new AbortController();
    models.main.script({
      send: (response, body) => events([start], 'hang').send(response.on('close', closed.resolve), body),
    });
    const draft = { write: () => controller.abort(), discard() {} };
    const result = await ask(models.client(), { signal: controller.signal, draft });
    expect(result).toMatchObject({ kind: 'aborted', usage: [{ outcome: 'aborted' }] });
    await closed.promise;
  });
});
