import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { step } from './run.js';
import { fingerprint, unlessStamped } from './stamp.js';

const PACKAGE_FILES = ['package.json', 'package-lock.json'];
/** Everything that `npm run build` reads. */
const BUILD_INPUTS = [
  ...PACKAGE_FILES,
  '.swcrc',
  'src',
  'activities',
  'workflows',
  'cli',
  'examples',
  'client',
  'console',
  'widget',
];

/** Installs npm packages and builds, each only when its inputs have changed. */
export async function prepareCheckout(root) {
  const whenChanged = (inputs, output, work) =>
    unlessStamped(
      {
        stamp: join(root, output, '.launcher-stamp'),
        value: fingerprint(root, inputs),
        lock: join(root, '.launcher-lock'),
      },
      work,
    );

  await whenChanged(PACKAGE_FILES, 'node_modules', () => {
    // npm writes this file last. With it, an update in place is safe and much quicker than starting afresh.
    const isWhole = existsSync(join(root, 'node_modules/.package-lock.json'));
    const install = isWhole ? ['install', '--no-save'] : ['ci'];
    return step(
      'Installing npm packages',
      ['npm', ...install, '--include=dev', '--no-audit', '--no-fund'],
      root,
    );
  });
  await whenChanged(BUILD_INPUTS, 'dist', () => step('Building', ['npm', 'run', '--silent', 'build'], root));
}
