import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Api } from '../support/api.js';
import { useProduct } from '../support/product.js';
import { runCli } from '../support/run-cli.js';

const product = useProduct();

/** As the database's owner could. */
const tamper = (statement: string) =>
  product.db.query(`BEGIN; SET LOCAL session_replication_role = replica; ${statement}; COMMIT`);

test("entries name their actors, filter and page, for the project's managers only", async () => {
  const api = await product.project();
  const ana = await api.withRole('manager', 'Ana "Ünal" 😀');
  await ana.patch('/v1/project', { writes_paused: true });

  const { data, next_cursor } = await ana.get('/v1/audit?limit=1');
  const [entry] = data;
  expect(entry).toMatchObject({ action: 'project.saved', actor_name: 'Ana "Ünal" 😀' });
  expect((await ana.get(`/v1/audit?cursor=${next_cursor}`)).data).toHaveLength(entry.seq - 1);
  expect(await ana.list(`/v1/audit?actor=${entry.actor}&from=${entry.at}`)).toEqual([entry]);
  expect(await ana.list(`/v1/audit?actor=${entry.actor}&to=${entry.at}`)).toEqual([]);
  expect(await ana.list('/v1/audit?action=key.created')).toMatchObject([
    { actor_name: 'admin' },
    { actor_name: 'root' },
  ]);
  expect(await ana.get('/v1/audit/verify')).toEqual({ valid: true, entries: entry.seq, head: entry.hash });

  const service = await api.withRole('service');
  for (const path of ['', '/verify', '/export'])
    expect((await service.send('GET', `/v1/audit${path}`)).status).toBe(403);
});

test.each([`UPDATE audit_entries SET actor = 'x'`, 'DELETE FROM audit_entries', 'TRUNCATE audit_entries'])(
  'the database refuses %s',
  async (statement) => {
    await expect(product.db.query(statement)).rejects.toThrow('append-only');
  },
);

test('the live check finds a cut tail and an edit that went around the trigger', async () => {
  const api = await product.project();
  const ours = `project_id = '${(await api.get('/v1/project')).id}'`;
  const { entries, head } = await api.get('/v1/audit/verify');

  await tamper(`DELETE FROM audit_entries WHERE ${ours} AND seq = ${entries}`);
  const cut = await api.get('/v1/audit/verify');
  expect(cut).toMatchObject({ valid: false, first_bad: { seq: entries, code: 'head_not_found' } });

  await tamper(`UPDATE audit_heads SET seq = ${cut.entries}, hash = '${cut.head}' WHERE ${ours}`);
  expect(await api.get('/v1/audit/verify')).toMatchObject({ valid: true });
  expect(
    await runCli(['audit', 'verify', '--url', api.baseUrl(), '--key', api.key!, '--head', head]),
  ).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('cut or rewritten'),
  });

  await tamper(`UPDATE audit_entries SET subject = 'x' WHERE ${ours} AND seq = 2`);
  expect(await api.get('/v1/audit/verify')).toMatchObject({ first_bad: { seq: 2, code: 'altered' } });
});

test('the command exports a trail and checks the file offline', async () => {
  const api = await product.project();
  const { head } = await api.get('/v1/audit/verify');
  const { stdout } = await runCli(['audit', 'export', '--url', api.baseUrl(), '--key', api.key!]);
  await using folder = await mkdtempDisposable(join(tmpdir(), 'audit-'));
  const check = async (text: string, index: number) => {
    const file = join(folder.path, `${index}.jsonl`);
    await writeFile(file, text);
    return runCli(['audit', 'verify', file, '--head', head]);
  };
  const files = [stdout, stdout.replace('"role":"admin"', '"role":"service"'), stdout.slice(0, -10)];
  expect(await Promise.all(files.map(check))).toMatchObject([
    { code: 0, stdout: expect.stringContaining(head) },
    { code: 1, stderr: expect.stringContaining('Entry 2 does not match') },
    { code: 1, stderr: expect.stringContaining('is not an audit entry') },
  ]);
});

test('a rotated API key stays the same actor, and its old secret works for the grace period only', async () => {
  const api = await product.project();
  const { id, key: first } = await api.post('/v1/keys', { name: 'Ana', role: 'manager' });
  const statuses = (...keys: string[]) =>
    Promise.all(keys.map(async (key) => (await new Api(api.baseUrl, key).send('GET', '/v1/project')).status));

  const { key: second } = await api.post(`/v1/keys/${id}/rotate`);
  expect(await statuses(first, second)).toEqual([200, 200]);
  const { key: third } = await api.post(`/v1/keys/${id}/rotate`, { grace_seconds: 0 });
  expect(await statuses(first, second, third)).toEqual([401, 401, 200]);
  await new Api(api.baseUrl, third).patch('/v1/project', { writes_paused: true });
  await api.delete(`/v1/keys/${id}`);
  expect(await statuses(third)).toEqual([401]);

  expect(await api.list(`/v1/audit?actor=${id}`)).toMatchObject([{ actor_name: 'Ana' }]);
  expect((await api.list(`/v1/audit?subject=${id}`)).map(({ action }) => action)).toEqual([
    'key.revoked',
    'key.rotated',
    'key.rotated',
    'key.created',
  ]);
});
