import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.js';

/** A digest of the names and contents of these files and folders, given relative to `root`. */
export function fingerprint(root, paths) {
  const hash = createHash('sha256');
  const add = (path) => {
    const absolute = join(root, path);
    const stats = statSync(absolute, { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`${path}\0${stats.size}\0`).update(readFileSync(absolute));
    if (stats?.isDirectory()) for (const name of readdirSync(absolute).sort()) add(join(path, name));
  };
  paths.forEach(add);
  return hash.digest('hex').slice(0, 16);
}

export const isStamped = (stamp, value) => existsSync(stamp) && readFileSync(stamp, 'utf8') === value;

/** Does `work` unless the stamp says that it was finished for this value. Interrupted work leaves no stamp. */
export async function unlessStamped({ stamp, value, lock }, work) {
  if (isStamped(stamp, value)) return;
  await withLock(lock, async () => {
    if (isStamped(stamp, value)) return;
    rmSync(stamp, { force: true });
    await work();
    writeFileSync(stamp, value);
  });
}
