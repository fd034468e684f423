// Prepares the benchmark and runs it. `npm run bench` starts this file through the launcher.
import { join } from 'node:path';
import { root } from '../bin/launcher/launch.js';
import { step } from '../bin/launcher/run.js';
import { fingerprint, unlessStamped } from '../bin/launcher/stamp.js';

const peers = join(root, 'bench/peers');
const SWC = [join(root, 'node_modules/.bin/swc'), '--quiet', '--config-file', join(root, '.swcrc')];

/** The peers are built in their own folder, where their imports find their packages and not the product's. */
async function preparePeers() {
  await unlessStamped(
    {
      stamp: join(peers, 'node_modules/.launcher-stamp'),
      value: fingerprint(peers, ['package.json', 'package-lock.json']),
      lock: join(root, '.launcher-lock'),
    },
    () => step("Installing the peers' npm packages", ['npm', 'ci', '--no-audit', '--no-fund'], peers),
  );
  await step('Building the peers', [...SWC, 'src', '--out-dir', 'dist', '--strip-leading-paths'], peers);
}

await step('Building the benchmark', [...SWC, 'bench/harness', '--out-dir', 'dist'], root);
const { main } = await import('../dist/bench/harness/main.js');
await main(preparePeers);
