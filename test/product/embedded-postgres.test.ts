import { spawn } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import pg from 'pg';
import { startPostgres, type EmbeddedPostgres } from '../../cli/embedded/postgres.js';
import { processTree } from '../support/processes.js';

let folder: string;
let server: EmbeddedPostgres;

async function query(sql: string, url = server.url) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "countersign's é #1 "));
  server = await startPostgres({ folder });
  await query('CREATE TABLE kept AS SELECT 1 AS n');
});

afterAll(async () => {
  await server.stop();
  await rm(folder, { recursive: true });
});

test('a wrong password is refused', async () => {
  const url = Object.assign(new URL(server.url), { password: 'postgres' });
  await expect(query('SELECT 1', url.href)).rejects.toThrow('password authentication failed');
});

test('a server left running on the folder is stopped, and its port and data are taken over', async () => {
  const leftover = server;
  server = await startPostgres({ folder, port: leftover.port });
  await leftover.exited;
  expect(server.url).toBe(leftover.url);
  expect(await query('SELECT n FROM kept')).toEqual([{ n: 1 }]);
});

test("after a kill, a stranger with the old server's pid is left alone", async () => {
  process.kill(server.pid, 'SIGKILL');
  await server.exited;
  const stranger = spawn('cat');
  await writeFile(join(folder, 'postgres.pid'), String(stranger.pid));

  server = await startPostgres({ folder });
  expect(processTree(Number(stranger.pid))).toHaveLength(1);
  stranger.kill();
  expect(await query('SELECT n FROM kept')).toEqual([{ n: 1 }]);
});

test("another major version's data is not opened", async () => {
  const old = join(folder, 'old');
  await mkdir(join(old, 'postgres'), { recursive: true });
  await writeFile(join(old, 'postgres/PG_VERSION'), '99\n');
  await expect(startPostgres({ folder: old })).rejects.toThrow('written by PostgreSQL 99');
});
