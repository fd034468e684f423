import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { useProduct } from '../support/product.js';

// Each test starts several programs.
jest.setTimeout(180_000);

const ROOT = resolve(import.meta.dirname, '../..');
const product = useProduct();
let outside: string;
let packed: string[];

const run = async (cwd: string, program: string, ...args: string[]) =>
  (await promisify(execFile)(program, args, { cwd })).stdout;

beforeAll(async () => {
  outside = await mkdtemp(join(tmpdir(), 'countersign-package-'));
  // The rest is built already, and other tests are running from it.
  await run(ROOT, 'npm', 'run', 'build:types');
  const report = await run(ROOT, 'npm', 'pack', '--ignore-scripts', '--json', '--pack-destination', outside);
  const [{ filename, files }] = JSON.parse(report);
  packed = files.map(({ path }: { path: string }) => path);

  await mkdir(join(outside, 'node_modules/countersign'), { recursive: true });
  await run(outside, 'tar', '-xf', filename, '--strip-components=1', '-C', 'node_modules/countersign');
  await symlink(join(ROOT, 'node_modules/openapi-fetch'), join(outside, 'node_modules/openapi-fetch'));
});

afterAll(() => rm(outside, { recursive: true }));

test('the package holds the command, the workflow and the console, and no sources or keys', () => {
  expect(packed).toEqual(
    expect.arrayContaining([
      'bin/countersign.js',
      'environment.yml',
      'dist/cli/main.js',
      'dist/console/index.html',
      'dist/examples/shop/project.js',
      expect.stringMatching(/^dist\/.*workflow.*bundle/),
    ]),
  );
  expect(packed.filter((path) => /^(src|test|dist\/bench|\.)|(?<!\.d)\.tsx?$/.test(path))).toEqual([]);
});

test('another project type-checks against the client and calls the API with it', async () => {
  const { key } = await product.project();
  await writeFile(
    join(outside, 'main.mts'),
    `import { createClient } from 'countersign';
    const client = createClient({ baseUrl: '${product.server.url}', key: '${key}' });
    const { data } = await client.POST('/v1/conversations', { body: { agent: 'support' } });
    const status: 'active' | 'human' | 'resolved' | undefined = data?.status;
    // @ts-expect-error An agent is named by a string.
    const { error } = await client.POST('/v1/conversations', { body: { agent: 7 } });
    console.log(status, error?.field);`,
  );
  await run(outside, join(ROOT, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'main.mts');
  expect(await run(outside, process.execPath, 'main.mjs')).toBe('active agent\n');
});
