import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { expect, jest, test } from '@jest/globals';
import { Client } from '@temporalio/client';
import pg from 'pg';
import { findTemporal } from '../../cli/embedded/find-temporal.js';
import { Api } from '../support/api.js';
import { eventually, Latch } from '../support/eventually.js';
import { createDatabase, useProduct } from '../support/product.js';
import { runCli } from '../support/run-cli.js';
import { recite, say } from '../support/scripted-model.js';
import { startGateway } from '../support/temporal-gateway.js';
import { useTemporal } from '../support/temporal.js';

// Each test starts several programs.
jest.setTimeout(180_000);

// A blank key, as Compose passes an unset one, must not switch TLS on.
const product = useProduct({ COUNTERSIGN_WORKER_SLOTS: '5', TEMPORAL_API_KEY: '' });
const temporal = useTemporal();

const refusal = async (command: string, env: object) => {
  const { code, stderr } = await runCli([command], { ...product.env, PORT: '0', ...env });
  expect(code).toBe(1);
  return stderr;
};

async function createNamespace() {
  const namespace = randomUUID();
  const { workflowService } = temporal.client;
  await workflowService.registerNamespace({
    namespace,
    workflowExecutionRetentionPeriod: { seconds: 86_400 },
  });
  await eventually(() => workflowService.countWorkflowExecutions({ namespace }));
  return namespace;
}

/** Makes a project on a new installation, and has its agent answer. */
async function converse(url: string) {
  const root = new Api(() => url, product.env.COUNTERSIGN_ROOT_KEY);
  const api = new Api(() => url, (await root.post('/v1/projects', { slug: 'new', name: 'New' })).admin_key);
  await api.put('/v1/agents/support', { name: 'Support', instructions: 'Help.' });
  product.model.respond(say('Hello'));
  const chat = await api.chat();
  expect(await chat.say('hi')).toEqual(['Hello']);
  return chat;
}

test.each(['serve', 'worker'])(
  '%s does not start without keys and a model, and names what is missing',
  async (command) => {
    expect(
      await Promise.all([
        refusal(command, {
          COUNTERSIGN_ROOT_KEY: 'changeme',
          COUNTERSIGN_ENCRYPTION_KEYS: '',
          DATABASE_URL: '',
        }),
        refusal(command, { OPENAI_BASE_URL: '' }),
      ]),
    ).toEqual([
      expect.stringMatching(
        /^DATABASE_URL: .*\nCOUNTERSIGN_ROOT_KEY: .*\nCOUNTERSIGN_ENCRYPTION_KEYS: .*\n$/,
      ),
      expect.stringMatching(/^OPENAI_API_KEY: .*OPENAI_BASE_URL.*\n$/),
    ]);
  },
);

test('processes that start together on an empty database and namespace all come up, with no example', async () => {
  const env = { DATABASE_URL: (await createDatabase()).url, TEMPORAL_NAMESPACE: await createNamespace() };
  const started = await Promise.all(['serve', 'serve', 'worker'].map((role) => product.spawn([role], env)));

  await converse(started[1].url);
  await using cleanup = new AsyncDisposableStack();
  const db = cleanup.adopt(new pg.Pool({ connectionString: env.DATABASE_URL }), (pool) => pool.end());
  expect((await db.query('SELECT slug FROM projects')).rows).toEqual([{ slug: 'new' }]);
  expect((await db.query('SELECT name FROM migrations GROUP BY name HAVING count(*) > 1')).rows).toEqual([]);
  expect(await Promise.all(started.map((server) => server.stop('SIGTERM')))).toEqual([0, 0, 0]);
});

test('a hosted Temporal is reached with TLS, a key and a namespace, once its search attributes exist', async () => {
  const address = process.env.TEST_TEMPORAL_ADDRESS!;
  using gateway = await startGateway(address, 'the-key');
  const namespace = await createNamespace();
  const env = { ...gateway.env, DATABASE_URL: (await createDatabase()).url, TEMPORAL_NAMESPACE: namespace };

  const [wrongKey, wrongNamespace, lacking] = await Promise.all([
    refusal('serve', { ...env, TEMPORAL_API_KEY: 'another' }),
    refusal('serve', { ...env, TEMPORAL_NAMESPACE: 'absent' }),
    refusal('worker', env),
  ]);
  expect(wrongKey).toMatch(/^TEMPORAL_API_KEY: /);
  expect(wrongNamespace).toMatch(/^TEMPORAL_NAMESPACE: .*no namespace "absent"/);
  expect(lacking).toContain(`add --namespace ${namespace} --search-attribute Project=Keyword`);

  const advised = /^ +temporal (.*)/m.exec(lacking)![1].split(' ');
  execFileSync(await findTemporal(), [...advised, '--address', address]);
  const client = new Client({ connection: temporal.client.connection, namespace });
  await eventually(() => client.workflow.count('WaitingForApproval = true'));

  const server = await product.spawn(['serve', '--worker'], env);
  const chat = await converse(server.url);
  const { priority } = await client.workflow.getHandle(chat.id).describe();
  expect(priority).toMatchObject({ fairnessKey: 'new' });
  expect(await server.stop('SIGTERM')).toBe(0);
});

test("one project's stalled model calls leave room for another's, and all are answered in the end", async () => {
  const [busy, quiet] = await Promise.all([product.project(), product.project()]);
  const stall = new Latch();
  product.model.respond(({ last }) => (last.text === 'slow' ? stall.hold(say('At last')) : recite(last)));
  const crowd = await Promise.all(Array.from({ length: 8 }, () => busy.chat()));
  await Promise.all(crowd.map((chat) => chat.post('slow')));
  await eventually(() => expect(product.model.requests).toHaveLength(4));

  expect(await (await quiet.chat()).say('quick')).toEqual(['quick']);
  expect(product.model.requests).toHaveLength(5);

  stall.release();
  for (const chat of crowd) expect(await chat.replies(1)).toEqual(['At last']);
});
