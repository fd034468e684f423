import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import which from 'which';
import { Settings } from '../../src/platform/settings.js';
import type { Json } from '../support/api.js';

const ROOT = resolve(import.meta.dirname, '../..');
const compose = process.env.COUNTERSIGN_TEST_COMPOSE ?? which.sync('docker-compose', { nothrow: true });
const SECRETS = [
  'POSTGRES_PASSWORD',
  'TEMPORAL_POSTGRES_PASSWORD',
  'COUNTERSIGN_ROOT_KEY',
  'COUNTERSIGN_ENCRYPTION_KEYS',
];

/** What Compose makes of the file, given the example with these variables filled in. It needs no engine. */
function configure(filled: string[]) {
  const cwd = mkdtempSync(join(tmpdir(), 'countersign-compose-'));
  try {
    copyFileSync(join(ROOT, 'docker-compose.yml'), join(cwd, 'docker-compose.yml'));
    const example = readFileSync(join(ROOT, '.env.example'), 'utf8');
    const fill = (line: string, name: string) => (filled.includes(name) ? line + 'x'.repeat(24) : line);
    writeFileSync(join(cwd, '.env'), example.replace(/^(\w+)=$/gm, fill));
    return JSON.parse(
      execFileSync(compose!, ['config', '--format=json'], { cwd, env: {}, encoding: 'utf8', stdio: 'pipe' }),
    );
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

(compose ? describe : describe.skip)('docker-compose.yml', () => {
  test.each(SECRETS)('has no default for %s', (secret) => {
    expect(() => configure(SECRETS.filter((other) => other !== secret))).toThrow(
      `variable ${secret} is missing`,
    );
  });

  test('publishes only the API and the Temporal UI, on loopback', () => {
    const published = Object.entries<Json>(configure(SECRETS).services).flatMap(([name, { ports = [] }]) =>
      ports.map((port: Json) => `${name} ${port.host_ip}`),
    );
    expect(published).toEqual(['api 127.0.0.1', 'temporal-ui 127.0.0.1']);
  });

  test('pins each image, and checks the health of each that stays up', () => {
    for (const { image, restart, healthcheck } of Object.values<Json>(configure(SECRETS).services)) {
      if (!image) continue;
      expect(image).toMatch(/:\d+\.\d+\.\d+/);
      expect([image, healthcheck !== undefined]).toEqual([image, restart === 'unless-stopped']);
    }
  });

  test('gives the servers settings that they accept, and Temporal its fairness', () => {
    const { services, configs } = configure(SECRETS);
    for (const { environment } of [services.api, services.worker])
      expect(new URL(new Settings(environment).env.DATABASE_URL).host).toBe('postgres');
    expect(configs.temporal.content).toContain('matching.enableFairness: [{ value: true }]');
  });
});
