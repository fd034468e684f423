import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, readFile, rm, symlink, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';

let root: string;
const at = (path: string) => join(root, path);
const script = (path: string, body: string) => writeFile(at(path), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
const steps = async () => (await readFile(at('steps'), 'utf8')).split('\n').filter(Boolean);

/** Only the stand-ins are on PATH, so nothing is really installed. */
const node = (...args: string[]) =>
  promisify(execFile)(process.execPath, args, { cwd: root, env: { PATH: at('path') } });

beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), 'countersign launcher '));
  await cp(resolve(import.meta.dirname, '../../bin'), at('bin'), { recursive: true });
  for (const folder of ['src', 'path', 'dist', 'node_modules']) await mkdir(at(folder));
  for (const file of ['environment.yml', 'package-lock.json', 'src/a.ts', 'steps'])
    await writeFile(at(file), '');
  await symlink(process.execPath, at('path/node'));
  await writeFile(at('package.json'), '{ "type": "module" }');
  await script(
    'path/npm',
    'test "$1" = run && step=build || step=install; echo $step >> steps; test ! -e "break-$step"',
  );
});

afterEach(() => rm(root, { recursive: true, force: true }));

describe('preparing a checkout', () => {
  const launch = (...args: string[]) => node('bin/with-tools.js', 'node', '-p', ...args);

  test('installs and builds once, and passes on arguments and the exit code', async () => {
    const first = await launch('process.argv[1]', 'two words');
    expect(first.stdout).toBe('two words\n');
    expect(first.stderr).toMatch(/Installing npm packages[^]*Building/);
    await expect(launch('process.exit(7)')).rejects.toMatchObject({ code: 7, stderr: '' });
    expect(await steps()).toEqual(['install', 'build']);
  });

  test('repeats only the steps whose inputs have changed', async () => {
    await launch('1');
    await writeFile(at('src/a.ts'), 'edited');
    await launch('1');
    await writeFile(at('package-lock.json'), '{}');
    await launch('1');
    expect(await steps()).toEqual(['install', 'build', 'build', 'install', 'build']);
  });

  test('stops at a failed step, and tries it again next time', async () => {
    await writeFile(at('break-build'), '');
    await expect(launch('1')).rejects.toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('failed'),
    });
    await rm(at('break-build'));
    await launch('1');
    expect(await steps()).toEqual(['install', 'build', 'build']);
  });

  test('launchers that start together do each step once', async () => {
    await Promise.all([launch('1'), launch('1'), launch('1')]);
    expect(await steps()).toEqual(['install', 'build']);
  });

  test('passes SIGTERM on, and waits for the command to finish', async () => {
    const launching = launch(
      "process.on('SIGTERM', () => process.exit(3)), process.stdin.resume(), console.log('listening')",
    );
    launching.child.stdout?.once('data', () => launching.child.kill());
    await expect(launching).rejects.toMatchObject({ code: 3 });
  });

  test("a killed launcher's lock expires", async () => {
    await mkdir(at('.launcher-lock'));
    await utimes(at('.launcher-lock'), 0, 0);
    expect((await launch('1')).stdout).toBe('1\n');
  });
});

describe('providing tools', () => {
  const provide = (nodeVersion: string, needs = {}) =>
    node(
      '--input-type=module',
      '-e',
      `Object.defineProperty(process.versions, 'node', { value: '${nodeVersion}' });
       const { provideTools } = await import('${pathToFileURL(at('bin/launcher/tools.js'))}');
       console.log(await provideTools(${JSON.stringify({ spec: at('environment.yml'), toolsFolder: at('tools'), needs })}));`,
    );

  test.each(['micromamba', 'mamba', 'conda'])('%s installs them once', async (client) => {
    await script(`path/${client}`, 'echo conda >> steps; /bin/mkdir -p "$6/bin"');
    await provide('20.0.0');
    expect((await provide('20.0.0')).stdout).toMatch(/^[^:]+\/tools\/conda-[\w-]+\/bin:/);
    expect(await steps()).toEqual(['conda']);
  });

  test('nothing is installed when Node is recent and no server is needed', async () => {
    await script('path/conda', 'echo conda >> steps');
    await provide('26.0.0');
    expect(await steps()).toEqual([]);
  });

  test('Node is installed only for those whose own is too old', async () => {
    await writeFile(at('environment.yml'), 'dependencies:\n  - nodejs=26\n  - postgresql=18\n');
    await script('path/conda', '/bin/grep -o "[a-z]*=.*" "$8" >> steps; /bin/mkdir -p "$6/bin"');
    await provide('26.0.0', { postgres: true });
    expect(await steps()).toEqual(['postgresql=18']);
    await provide('24.0.0', { postgres: true });
    expect(await steps()).toEqual(['postgresql=18', 'nodejs=26', 'postgresql=18']);
  });

  test('a recent Node goes on when the conda client fails', async () => {
    await script('path/conda', 'exit 1');
    const { stdout, stderr } = await provide('26.0.0', { postgres: true });
    expect(stderr).toContain('Could not install from conda-forge');
    expect(stdout).not.toContain('/tools/conda-');
  });

  test('an old Node without a conda client is told what to install', async () => {
    await expect(provide('24.0.0')).rejects.toThrow(/needs Node 26[^]*micromamba/);
  });
});
