#!/usr/bin/env node
import { join } from 'node:path';
import { launch, root } from './launcher/launch.js';

const args = process.argv.slice(2);
const isDev = args[0] === 'dev';

await launch(['node', '--enable-source-maps', join(root, 'dist/cli/main.js'), ...args], {
  needs: {
    postgres: isDev && !process.env.DATABASE_URL,
    temporal: isDev && !process.env.TEMPORAL_ADDRESS,
  },
  // The command stops when this channel closes, so even a killed launcher leaves nothing behind.
  stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
});
