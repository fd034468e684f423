import { cp, readFile, symlink, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Violations } from './checks.js';

const ROOT = resolve(import.meta.dirname, '../..');

interface Guard {
  file: string;
  from: string;
  to: string;
  /** The check that must notice. */
  caughtBy: keyof Violations;
}

/** Ways to break the product, which show that the suite can fail. The product itself has no such switch. */
export const GUARDS = {
  approval: {
    file: 'src/executions/gate.js',
    from: 'if (!policy.require_approval)',
    to: 'if (true)',
    caughtBy: 'writes without approval',
  },
  'send-once': {
    file: 'src/tools/http/http-tool.js',
    from: 'resendWindowSeconds: http.idempotent',
    to: 'resendWindowSeconds: true',
    caughtBy: 'non-idempotent writes sent twice',
  },
  doubt: {
    file: 'src/runner/write-outcomes.js',
    from: "? 'resend' : 'unknown'",
    to: "? 'resend' : 'failed'",
    caughtBy: 'statuses that contradict the ledger',
  },
  limits: {
    file: 'src/limits/meters.js',
    from: 'WHERE next.total > b.max',
    to: 'WHERE false',
    caughtBy: 'limits exceeded',
  },
  outbox: {
    file: 'src/conversations/outbox.js',
    from: 'return after(dueAt, this.graceMs)',
    to: 'return null',
    caughtBy: 'accepted messages unanswered',
  },
} satisfies Record<string, Guard>;

export type GuardName = keyof typeof GUARDS;

/** Copies the build into `folder`, with one guard broken if one is named. Returns the copy's command. */
export async function copyBuild(folder: string, broken?: GuardName) {
  await cp(join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true });
  await cp(join(ROOT, 'package.json'), join(folder, 'package.json'));
  for (const shared of ['node_modules', 'bin']) await symlink(join(ROOT, shared), join(folder, shared));
  if (broken) {
    const { file, from, to } = GUARDS[broken];
    const path = join(folder, 'dist', file);
    const parts = (await readFile(path, 'utf8')).split(from);
    if (parts.length !== 2) throw new Error(`The guard "${broken}" is no longer where it was in ${file}.`);
    await writeFile(path, parts.join(to));
  }
  return join(folder, 'dist/cli/main.js');
}
