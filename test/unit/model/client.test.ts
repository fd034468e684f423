import { describe, expect, test } from '@jest/globals';
import { type Answer, drop, fail, say } from '../../support/scripted-model.js';
import { ask, customer, delta, events, promptOf, step, useModels } from './harness.js';

const models = useModels();
const refuse = (status: number, message: string, code?: string) =>
  fail(status, { body: { error: { message, code } } });
const sayKey: Answer = {
  send: (response, body) => say(response.req.headers.authorization ?? 'no key').send(response, body),
};

describe('configuration', () => {
  test('without a key or URL, only the demo project has a model', async () => {
    const client = models.client({ OPENAI_BASE_URL: '' }, { project: 'shop', baseUrl: models.other.url });
    models.other.script(say('Demo'));
    expect([client.isConfigured('shop'), client.isConfigured('bank')]).toEqual([true, false]);
    expect(await ask(client)).toMatchObject({ text: 'Demo' });
    expect(await ask(client, { project: 'bank' })).toMatchObject({ code: 'no_model_configured' });
  });

  test("a URL is enough, and an agent's model comes before the default", async () => {
    const client = models.client(
      { COUNTERSIGN_MODEL: 'usual' },
      { project: 'shop', baseUrl: models.other.url },
    );
    models.main.respond(sayKey);
    expect(await ask(client)).toMatchObject({ text: 'no key' });
    await ask(client, { model: 'own' });
    expect(models.main.requests.map(({ model }) => model)).toEqual(['usual', 'own']);
  });
});

describe('a failure', () => {
  test.each([
    ['unavailable', 'connection', drop()],
    ['unavailable', 'http_503', fail(503)],
    ['unavailable', 'http_404', fail(404)],
    ['unavailable', 'credentials', fail(401)],
    ['unavailable', 'credentials', fail(400, { body: [{ error: { message: 'API key not valid.' } }] })],
    ['unavailable', 'quota', refuse(429, 'Pay first', 'insufficient_quota')],
    ['rejected', 'http_400', fail(400)],
    ['rejected', 'model_not_found', refuse(404, 'model "x" not found')],
    ['rejected', 'content_filter', refuse(400, 'Filtered', 'content_filter')],
    ['rejected', 'context_length', refuse(400, 'Too long', 'context_length_exceeded')],
  ])('is %s (%s) after one request', async (kind, code, answer) => {
    expect(await models.answerTo(answer)).toMatchObject({ kind, code });
    expect(models.main.requests).toHaveLength(1);
  });

  test.each([
    [{ 'retry-after': '7' }, 7000],
    [{ 'retry-after': '7', 'retry-after-ms': '6500' }, 6500],
    [{ 'retry-after': 'Wed, 21 Oct 2015 07:28:00 GMT' }, 0],
    [{ 'retry-after': 'soon' }, undefined],
  ])('with %j asks for a wait of %s ms', async (headers, retryAfterMs) => {
    const result = await models.answerTo(fail(429, { headers }));
    expect(result).toMatchObject({ code: 'rate_limited', retryAfterMs });
  });
});

describe('a prompt that is too long for the model', () => {
  const prompt = promptOf(Array.from({ length: 200 }, (_, n) => customer(`${n} ${'word '.repeat(80)}`)));
  const tooLong = refuse(400, "This model's maximum context length is 8192 tokens.");

  test('is sent again with fewer old items', async () => {
    models.main.respond(({ text, lastCustomerText }) =>
      text.length > 20_000 ? tooLong : say(lastCustomerText),
    );
    const result = await ask(models.client(), { prompt });
    expect(result).toMatchObject({ text: expect.stringMatching(/^199 /) });
    expect(result.usage.map(({ outcome }) => outcome)).toEqual(['context_length', 'context_length', 'ok']);
  });

  test('is given up after three smaller tries', async () => {
    models.main.respond(tooLong);
    expect(await ask(models.client(), { prompt })).toMatchObject({
      kind: 'rejected',
      code: 'context_length',
    });
    expect(models.main.requests).toHaveLength(4);
  });
});

describe("a server's dialect", () => {
  const reply = { kind: 'reply', text: 'Hi', message: { reasoning: 'Hmm' } } as const;
  const prompt = promptOf([customer('Hi'), reply, customer('My order?'), step('e1', 'Shipped')]);
  const count = (json: string, text: string) => json.split(text).length - 1;

  test.each<[string, (json: string) => boolean]>([
    ['System message must be at the beginning.', (json) => count(json, '"role":"system"') === 1],
    ['Function call is missing a thought_signature', (json) => json.includes('skip_thought_signature')],
    ["To use function tools, set reasoning_effort to 'none'.", (json) => json.includes('effort":"none"')],
    ['stream_options: Extra inputs are not permitted', (json) => !json.includes('stream_options')],
    ["property 'reasoning' is unsupported", (json) => !json.includes('"reasoning"')],
  ])('is learned once from: %s', async (complaint, accepts) => {
    models.main.respond(({ body }) => (accepts(JSON.stringify(body)) ? say('Fine') : refuse(400, complaint)));
    const client = models.client();
    expect((await ask(client, { prompt })).usage).toMatchObject([{ outcome: 'http_400' }, { outcome: 'ok' }]);
    expect((await ask(client, { prompt })).usage).toMatchObject([{ outcome: 'ok' }]);
  });

  test('is not learned from a change that did not help', async () => {
    models.main.respond(refuse(400, 'Bad input: stream_options'));
    const client = models.client();
    await ask(client);
    await ask(client);
    expect(models.main.requests.map((body) => 'stream_options' in body)).toEqual([true, false, true, false]);
  });

  test.each([
    [{ COUNTERSIGN_MODEL: 'gemini-3-flash' }, 1],
    [{ COUNTERSIGN_SINGLE_SYSTEM_MESSAGE: 'true' }, 1],
    [{ COUNTERSIGN_MODEL: 'qwen3', COUNTERSIGN_SINGLE_SYSTEM_MESSAGE: 'false' }, 2],
  ])('under %j has %i system messages from the start', async (variables, expected) => {
    models.main.script(say('Fine'));
    await ask(models.client(variables));
    expect(models.main.requests[0].messages.filter(({ role }) => role === 'system')).toHaveLength(expected);
  });
});

describe('the fallback model', () => {
  const withFallback = (variables = {}) =>
    models.client({
      OPENAI_API_KEY: 'main-key',
      COUNTERSIGN_FALLBACK_MODEL: 'spare',
      COUNTERSIGN_FALLBACK_BASE_URL: models.other.url,
      ...variables,
    });

  test("answers in the same call, without the main model's draft or key", async () => {
    models.main.script(events([delta({ content: 'Half a' })]));
    models.other.script(sayKey);
    expect(await ask(withFallback())).toMatchObject({
      draft: { text: 'no key' },
      usage: [{ outcome: 'interrupted' }, { model: 'spare', outcome: 'ok' }],
    });
  });

  test('shares the main server and key unless it has its own', async () => {
    models.main.script(fail(500), sayKey);
    const result = await ask(withFallback({ COUNTERSIGN_FALLBACK_BASE_URL: '' }));
    expect(result).toMatchObject({ text: 'Bearer main-key' });
  });

  test('is asked first while the main model rests, unless it fails too', async () => {
    models.main.script(fail(500), say('Main'), say('Main'));
    models.other.script(say('Spare'), say('Spare'), fail(500));
    const client = withFallback();
    for (const text of ['Spare', 'Spare', 'Main', 'Main']) expect(await ask(client)).toMatchObject({ text });
    expect(models.other.requests).toHaveLength(3);
  });

  test('keeps answering while one call finds out whether the main model is back', async () => {
    const recovery = Promise.withResolvers<Answer>();
    models.main.script(fail(503, { headers: { 'retry-after': '0' } }), () => recovery.promise, say('Main'));
    models.other.respond(say('Spare'));
    const client = withFallback();
    await ask(client);
    const probe = ask(client);
    expect(await ask(client)).toMatchObject({ text: 'Spare' });
    recovery.resolve(say('Back'));
    expect([await probe, await ask(client)]).toMatchObject([{ text: 'Back' }, { text: 'Main' }]);
  });

  test('does not turn an outage into a rejection', async () => {
    models.main.script(fail(429, { headers: { 'retry-after': '3' } }));
    models.other.script(fail(400));
    expect(await ask(withFallback())).toMatchObject({ kind: 'unavailable', retryAfterMs: 3000 });
  });

  test('is not asked about a rejected request', async () => {
    models.main.script(fail(400));
    expect(await ask(withFallback())).toMatchObject({ kind: 'rejected' });
    expect(models.other.requests).toEqual([]);
  });
});

describe('embeddings', () => {
  const client = () => models.client({ COUNTERSIGN_EMBEDDING_MODEL: 'embedder' });

  test('come in the order of their texts, across batches', async () => {
    const numbers = Array.from({ length: 150 }, (_, n) => n);
    models.main.embed = (text) => [Number(text)];
    expect(await client().embed(numbers.map(String))).toEqual(numbers.map((n) => [n]));
    expect(models.main.embeddingRequests).toHaveLength(3);
  });

  test("fail with a code, never the provider's words", async () => {
    models.main.embed = (text) => Promise.reject(new Error(text));
    await expect(client().embed(['private'])).rejects.toThrow(/^The model request failed: http_400$/);
  });
});
