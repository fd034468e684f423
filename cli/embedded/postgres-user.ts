import { chown, readdir } from 'node:fs/promises';
import { join } from 'node:path';

/** Spawn options that name a user. Empty means the current one. */
export interface User {
  uid?: number;
  gid?: number;
}

/** PostgreSQL refuses to run as root, so root runs it as someone else. */
export const isRoot = process.platform === 'linux' && process.getuid?.() === 0;

/** An id that distributions leave unassigned, so that no other program shares the server's rights. */
export const serverUser: User = isRoot ? { uid: 65_529, gid: 65_529 } : {};

/** initdb alone insists on a user with a name, and `nobody` exists everywhere. */
export const initdbUser: User = isRoot ? { uid: 65_534, gid: 65_534 } : {};

/**
 * How a PostgreSQL program that was started inside its data folder names that folder. Root's stand-in cannot
 * walk the real path, since the folders above are private, but it may use the one it was started in.
 */
export const WORKING_FOLDER = isRoot ? '/proc/self/cwd' : '.';

export async function handOver(folder: string, { uid, gid }: User): Promise<void> {
  if (uid === undefined || gid === undefined) return;
  const entries = await readdir(folder, { recursive: true });
  await Promise.all(['.', ...entries].map((entry) => chown(join(folder, entry), uid, gid)));
}
