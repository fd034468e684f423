import { homedir } from 'node:os';
import { join } from 'node:path';

/**
 * Where fetched programs are kept, shared by all of a user's checkouts. Root's are outside its home, which
 * the unprivileged user that PostgreSQL then runs as could not enter.
 */
export const toolsFolder =
  process.getuid?.() === 0
    ? '/var/cache/countersign'
    : join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'countersign');
