import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { ApiClient } from '../../cli/api-client.js';
import { Api, Chat } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { processTree, survivorsOf } from '../support/processes.js';

const MAIN = resolve(import.meta.dirname, '../../dist/cli/main.js');
const started: ChildProcess[] = [];
let folder: string;

function countersign(args: string[], variables = {}) {
  const { PATH, HOME, XDG_CACHE_HOME } = process.env;
  const env = { PATH, HOME, XDG_CACHE_HOME, PORT: '0', COUNTERSIGN_DATA_DIR: folder, ...variables };
  const child = spawn(process.execPath, [MAIN, ...args], { env });
  started.push(child);
  const run = { child, output: '', ended: once(child, 'close').then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (run.output += text));
  return run;
}

async function finished(args: string[], { input = '', variables = {} } = {}) {
  const run = countersign(args, variables);
  run.child.stdin.end(input);
  return { code: await run.ended, output: run.output };
}

const chat = async (...lines: string[]) =>
  (await finished(['chat'], { input: `${lines.join('\n')}\n` })).output;

async function startDev(variables = {}) {
  const run = countersign(['dev'], variables);
  await new Promise((resolve, reject) => {
    run.child.stdout.on('data', () => run.output.includes('In another terminal') && resolve(undefined));
    void run.ended.then(() => reject(new Error(run.output)));
  });
  const exported = Object.fromEntries(
    [...run.output.matchAll(/export (\w+)=(.*)/g)].map((match) => match.slice(1)),
  );
  const api = new ApiClient(exported.COUNTERSIGN_URL, exported.COUNTERSIGN_API_KEY);
  return Object.assign(run, { exported, api, processes: () => processTree(Number(run.child.pid)) });
}

async function occupy(port: number) {
  const server = createServer();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}

// These tests follow one data folder through its life, in order.
let dev: Awaited<ReturnType<typeof startDev>>;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'countersign dev '));
  dev = await startDev();
});

afterAll(async () => {
  const left = started.filter((child) => child.kill());
  await Promise.all(left.map((child) => once(child, 'exit')));
  await rm(folder, { recursive: true });
});

describe('a first start', () => {
  test('prints working URLs, and labels the demo model', async () => {
    expect((await fetch(`${dev.api.url}/ready`)).status).toBe(200);
    expect((await fetch(/Temporal UI +(\S+)/.exec(dev.output)![1])).status).toBe(200);
    const link = new URL(/Console +(\S+)/.exec(dev.output)![1]!);
    expect((await fetch(link)).status).toBe(200);
    expect(link.hash).toBe(`#key=${dev.exported.COUNTERSIGN_API_KEY}`);
    expect(dev.output).toContain('rule-based demo model');
  });

  test('the demo model tells a refund in the playground as done, and as pretended', async () => {
    const api = new Api(() => dev.api.url, dev.exported.COUNTERSIGN_API_KEY);
    const played = new Chat(api, (await api.post('/v1/playground/conversations', { agent: 'support' })).id);
    await played.say('Please refund order 1001');
    await played.decide('approve');
    expect((await played.replies(2))[1]).toContain('no money moves');
  });

  test('links to a shop page whose origin may use the tokens that it hands out', async () => {
    const origin = /Shop page +(\S+)/.exec(dev.output)![1];
    expect(await (await fetch(origin)).text()).toContain(`src="${dev.api.url}/widget.js"`);
    const session = await fetch(`${origin}/chat-session`, { method: 'POST', headers: { origin } });
    const { conversation_id, token } = (await session.json()) as Record<string, string>;
    const messages = await fetch(`${dev.api.url}/v1/conversations/${conversation_id}/messages`, {
      headers: { origin, authorization: `Bearer ${token}` },
    });
    expect([messages.status, messages.headers.get('access-control-allow-origin')]).toEqual([200, origin]);
  });

  test('gives other users no access to anything in the data folder', async () => {
    const names = await readdir(folder);
    expect(names).toEqual(expect.arrayContaining(['keys.json', 'servers']));
    for (const name of names)
      expect([name, (await stat(join(folder, name))).mode & 0o077]).toEqual([name, 0]);
  });

  test('refuses a second start on the same folder', async () => {
    expect(await finished(['dev'])).toEqual({
      code: 1,
      output: expect.stringContaining(`already running on ${folder} (process ${dev.child.pid})`),
    });
  });

  test('keeps the demo model from other projects, whose messages are refused and not stored', async () => {
    const root = new ApiClient(dev.api.url, dev.exported.COUNTERSIGN_ROOT_KEY);
    const { admin_key } = await root.request('POST', '/v1/projects', { slug: 'mine', name: 'Mine' });
    const agent = { name: 'Mine', instructions: 'Help.' };
    const mine = new Api(() => dev.api.url, admin_key);
    await mine.put('/v1/agents/support', agent);
    const { output } = await finished(['chat', '--key', admin_key], { input: 'Hello\n' });
    expect(output).toMatch(/no model (is )?configured/i);

    const conversation = await mine.chat();
    expect(await mine.send('POST', `${conversation.path}/messages`, { text: 'hi' })).toMatchObject({
      status: 409,
      body: { code: 'no_model_configured' },
    });
    expect(await conversation.messages()).toEqual([]);
  });
});

describe('chat', () => {
  test('makes a refund once it is approved', async () => {
    expect(await chat('Please refund order 1001', 'y', 'Refund it again')).toMatch(
      /asked a manager[^]*approval needed> refund_order .*42\.5[^]*\$42\.50 for order 1001 has been issued[^]*already been refunded/,
    );
  });

  test('goes on while an approval waits, and sends nothing when it is denied', async () => {
    const output = await chat(
      'Refund $10 of order 1003',
      '',
      'Where is order 1002?',
      'n',
      'Refund $500 of order 1003',
    );
    expect(output).toMatch(/approval needed[^]*on its way[^]*declined[^]*up to \$119\.00/);
  });

  test("does not send the example's key to another URL", async () => {
    expect(await finished(['chat', '--url', `${dev.api.url}/elsewhere`])).toEqual({
      code: 1,
      output: expect.stringContaining('Pass --key'),
    });
  });
});

describe('stopping', () => {
  test('data, keys and edits survive kill -9 of every process, and the store moves off a taken port', async () => {
    await dev.api.request('PATCH', '/v1/tools/get_order', { description: 'Edited' });
    const before = await dev.api.request('GET', '/v1/tools/get_order');
    const { COUNTERSIGN_URL, ...keys } = dev.exported;
    const processes = dev.processes();
    spawn('/bin/sh', ['-c', `kill -KILL ${processes.map(({ pid }) => pid).join(' ')}`]);
    await eventually(() => expect(survivorsOf(processes)).toEqual([]));
    expect((await finished(['chat'])).output).toContain('not running');

    const taken = await occupy(Number(new URL(before.http.url).port));
    dev = await startDev().finally(() => taken.close());
    expect(dev.exported).toMatchObject(keys);
    expect(await dev.api.request('GET', '/v1/tools/get_order')).toMatchObject({ description: 'Edited' });
    expect(await chat('Refund order 1001')).toContain('already been refunded');
  });

  test('SIGTERM ends every process before dev exits', async () => {
    const processes = dev.processes();
    expect(processes.map(({ command }) => command).join()).toMatch(/start-dev/);
    dev.child.kill('SIGTERM');
    expect(await dev.ended).toBe(0);
    expect(survivorsOf(processes)).toEqual([]);
  });

  test('a taken API port is explained', async () => {
    await using taken = await occupy(0);
    expect(await finished(['dev'], { variables: { PORT: (taken.address() as AddressInfo).port } })).toEqual({
      code: 1,
      output: expect.stringContaining('Set PORT'),
    });
  });

  test('the servers end by themselves when dev alone is killed', async () => {
    dev = await startDev();
    const processes = dev.processes();
    dev.child.kill('SIGKILL');
    await eventually(() => expect(survivorsOf(processes)).toEqual([]));
  });
});

test("the README's calls, after the banner's exports, get a refund approved and told", async () => {
  const fresh = await startDev({ COUNTERSIGN_DATA_DIR: join(folder, 'readme') });
  const readme = await readFile(resolve(import.meta.dirname, '../../README.md'), 'utf8');
  const [, calls] = /## Your first approval[^]*?```sh\n([^]*?)```/.exec(readme)!;
  const exports = fresh.output.match(/export .*/g)!.join('\n');
  const { stdout } = await promisify(execFile)('bash', ['-euo', 'pipefail', '-c', `${exports}\n${calls}`]);
  expect(stdout).toMatch(/asked a manager[^]*"status":"approved"/);

  const api = new Api(() => fresh.api.url, fresh.exported.COUNTERSIGN_API_KEY);
  const [{ id }] = await api.list('/v1/conversations');
  expect((await new Chat(api, id).replies(2))[1]).toContain('has been issued');
});
