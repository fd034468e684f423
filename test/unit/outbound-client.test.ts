import dns from 'node:dns';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterAll, afterEach, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { Exchange, MAX_RESPONSE_BYTES } from '../../src/platform/outbound/exchange.js';
import { classify } from '../../src/platform/outbound/outbound-client.js';
import { urlRefusal } from '../../src/platform/outbound/url-guard.js';
import { MockEndpoint } from '../support/mock-endpoint.js';
import { outboundClient } from '../support/outbound-client.js';

const client = outboundClient();
const post = (url, more = {}) => client.send({ method: 'POST', url, body: '{}', timeoutMs: 20_000, ...more });
let shop;

beforeAll(async () => {
  shop = await MockEndpoint.start();
});
afterEach(() => {
  shop.reset();
  jest.restoreAllMocks();
});
afterAll(() => Promise.all([shop.close(), client.onApplicationShutdown()]));

async function withRawServer(onData, use) {
  const sockets = [];
  const server = createServer((socket) => {
    sockets.push(socket);
    socket.on('data', () => onData(socket));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await use(`http://127.0.0.1:${server.address().port}`, sockets);
  } finally {
    sockets.forEach((socket) => socket.destroy());
    server.close();
  }
}

describe('the URL guard', () => {
  test.each(['https://shop.example/a?b=c', 'https://8.8.8.8', 'https://[2606:4700::1]:8443'])(
    'accepts %s',
    (url) => {
      expect(urlRefusal(url, [])).toBeUndefined();
    },
  );

  test.each([
    '127.0.0.1',
    '2130706433',
    '0x7f.1',
    '0.0.0.0',
    '10.1.2.3',
    '172.16.0.1',
    '192.168.1.1',
    '169.254.1.1',
    '100.64.0.1',
    '[::1]',
    '[::]',
    '[::ffff:10.0.0.1]',
    '[::10.0.0.1]',
    '[64:ff9b::a00:1]',
    '[fd00::1]',
    '[fe80::1]',
    'localhost',
    'a.LOCALHOST.',
  ])('refuses the private host %s', (host) => {
    expect(urlRefusal(`https://${host}/`, [])).toMatch(/public address/);
  });

  test.each([
    ['http://shop.example', /HTTPS/],
    ['ftp://listed.example', /absolute/],
    ['/orders', /absolute/],
    ['https://ann:pw@listed.example', /password/],
  ])('refuses %s', (url, reason) => {
    expect(urlRefusal(url, ['listed.example'])).toMatch(reason);
  });

  test('a listed host opens that host only, and a listed port that port only', () => {
    const isOpen = (url) => !urlRefusal(url, ['Intranet', '10.0.0.1:80', '[::1]:9']);
    expect(['http://intranet:81', 'http://10.0.0.1', 'http://[::1]:9'].map(isOpen)).toEqual([
      true,
      true,
      true,
    ]);
    expect(['http://a.intranet', 'https://10.0.0.1', 'http://[::1]:90'].map(isOpen)).toEqual([
      false,
      false,
      false,
    ]);
  });

  test('an unlisted loopback endpoint gets no request', async () => {
    const result = await outboundClient('').send({ method: 'GET', url: shop.url, timeoutMs: 20_000 });
    expect(result).toEqual({ kind: 'not_sent', code: 'blocked_url' });
    expect(shop.requests).toEqual([]);
  });

  test('a public name that resolves to loopback gets no connection', async () => {
    jest
      .spyOn(dns, 'lookup')
      .mockImplementation((_name, _options, done) => done(null, [{ address: '127.0.0.1', family: 4 }]));
    await withRawServer(
      (socket) => socket.destroy(),
      async (url, sockets) => {
        expect(await post(url.replace('http://127.0.0.1', 'https://shop.example'))).toEqual({
          kind: 'not_sent',
          code: 'blocked_url',
        });
        expect(sockets).toEqual([]);
      },
    );
  });
});

describe('sending', () => {
  test('a redirect is reported, not followed', async () => {
    shop.respond(() => ({ status: 307, headers: { location: '/elsewhere' }, text: 'é' }));
    expect(await post(shop.url)).toMatchObject({
      kind: 'answered',
      status: 307,
      text: 'é',
      truncated: false,
    });
    expect(shop.requests).toHaveLength(1);
  });

  test.each(['GET', 'PUT', 'POST'])(
    'a %s dropped on a reused connection is in doubt and not resent',
    async (method) => {
      await post(shop.url);
      shop.respond(() => 'drop');
      expect(await post(`${shop.url}/drop`, { method, body: undefined })).toEqual({
        kind: 'in_doubt',
        code: 'connection_lost',
      });
      expect(shop.to('/drop')).toHaveLength(1);
    },
  );

  test('connections are reused', async () => {
    await withRawServer(
      (socket) => socket.write('HTTP/1.1 204 No Content\r\n\r\n'),
      async (url, sockets) => {
        for (let sent = 0; sent < 10; sent++) await post(url, { method: 'GET', body: undefined });
        expect(sockets.length).toBeLessThan(5);
      },
    );
  });

  test('a refused connection was provably not sent', async () => {
    const gone = await MockEndpoint.start();
    const { url } = gone;
    await gone.close();
    expect(await post(url)).toEqual({ kind: 'not_sent', code: 'unreachable' });
  });

  test('a header with a line break is refused unsent', async () => {
    expect(await post(shop.url, { headers: { a: 'b\r\nc: d' } })).toEqual({
      kind: 'not_sent',
      code: 'invalid_request',
    });
    expect(shop.requests).toEqual([]);
  });

  test('no answer by the deadline is in doubt', async () => {
    shop.respond(() => new Promise(() => {}));
    expect(await post(shop.url, { timeoutMs: 1000 })).toEqual({ kind: 'in_doubt', code: 'timeout' });
  });

  test('a connection that opens after the deadline carries nothing', async () => {
    const { promise, resolve } = Promise.withResolvers();
    const exchange = new Exchange(1, resolve);
    expect(await promise).toEqual({ kind: 'not_sent', code: 'unreachable' });
    const late = { abort: jest.fn() };
    exchange.onRequestStart(late);
    expect(late.abort).toHaveBeenCalled();
  });

  test('a body that breaks off keeps its status', async () => {
    await withRawServer(
      (socket) => socket.end('HTTP/1.1 201 Created\r\ncontent-length: 99\r\n\r\nabc'),
      async (url) => {
        expect(await post(url)).toMatchObject({
          kind: 'answered',
          status: 201,
          text: 'abc',
          truncated: true,
        });
      },
    );
  });

  test('a body past the size limit is cut', async () => {
    shop.respond(() => ({ text: 'x'.repeat(2 * MAX_RESPONSE_BYTES) }));
    const { text, truncated } = await post(shop.url);
    expect([text.length, truncated]).toEqual([MAX_RESPONSE_BYTES, true]);
  });
});

describe('classifying', () => {
  const answer = (status, headers = {}) => ({
    kind: 'answered',
    status,
    headers,
    text: '',
    truncated: false,
  });

  test.each([
    [204, 'write', 'succeeded'],
    [303, 'write', 'in_doubt'],
    [303, 'read', 'failed'],
    [308, 'write', 'failed'],
    [404, 'write', 'failed'],
    [429, 'write', 'not_sent'],
    [503, 'write', 'in_doubt'],
  ])('%i to a %s is %s', (status, effect, kind) => {
    expect(classify(answer(status), effect).kind).toBe(kind);
  });

  test('an unreachable host may be tried again, a blocked one may not', () => {
    expect(classify({ kind: 'not_sent', code: 'unreachable' }).kind).toBe('not_sent');
    expect(classify({ kind: 'not_sent', code: 'blocked_url' }).kind).toBe('failed');
  });

  test.each([
    ['7', 7000],
    ['Thu, 01 Jan 2026 00:01:00 GMT', 60_000],
    ['soon', undefined],
  ])('reads Retry-After: %s', (value, ms) => {
    jest.spyOn(Date, 'now').mockReturnValue(Date.UTC(2026, 0, 1));
    expect(classify(answer(429, { 'retry-after': value })).retryAfterMs).toBe(ms);
  });
});
