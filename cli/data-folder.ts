import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { z } from 'zod';
import { CliError } from './cli-error.js';

const SQLITE_BUSY = 5;

const FILES = {
  'keys.json': z.object({ root_key: z.string(), encryption_keys: z.string() }),
  /** `store_url` is where the example's tools point. It is missing until they have all been created. */
  'example.json': z.object({
    admin_key: z.string(),
    store_url: z.url().optional(),
    /** The website's key, and the origin that has been allowed for it. */
    website: z.object({ key: z.string(), origin: z.url() }).optional(),
  }),
  /** What the running `dev` tells the other commands. */
  'running.json': z.object({ pid: z.number(), url: z.url().optional(), api_key: z.string().optional() }),
};

type FileName = keyof typeof FILES;
type Content<Name extends FileName> = z.output<(typeof FILES)[Name]>;

/** Where `dev` keeps its servers' data and its keys. All of it is private to the user who runs `dev`. */
export class DataFolder {
  readonly path: string;
  private readonly lockFile: string;

  constructor(path = process.env.COUNTERSIGN_DATA_DIR) {
    this.path = resolve(path?.length ? path : '.countersign');
    this.lockFile = join(this.path, 'lock');
  }

  /** Makes this process the folder's only user, until the result is disposed or the process ends. */
  claim(): Disposable {
    try {
      mkdirSync(this.path, { recursive: true, mode: 0o700 });
      if (!existsSync(this.lockFile)) writeFileSync(this.lockFile, '', { mode: 0o600 });
      if (statSync(this.lockFile).uid !== process.getuid?.()) throw new Error('it belongs to another user');
    } catch (error) {
      throw new CliError(
        `The data folder ${this.path} cannot be used: ${(error as Error).message}.\n` +
          'Set COUNTERSIGN_DATA_DIR to a folder of your own.',
      );
    }
    const lock = this.tryLock();
    if (!lock) {
      throw new CliError(
        `Countersign is already running on ${this.path} (process ${this.read('running.json')?.pid ?? 'unknown'}).\n` +
          'Stop it, or set COUNTERSIGN_DATA_DIR and PORT to run a second one.',
      );
    }
    this.write('running.json', { pid: process.pid });
    return lock;
  }

  /** What the `dev` on this folder has announced, if one is running. */
  running(): Content<'running.json'> | undefined {
    if (!existsSync(this.lockFile)) return undefined;
    const lock = this.tryLock();
    lock?.close();
    return lock ? undefined : this.read('running.json');
  }

  read<Name extends FileName>(name: Name): Content<Name> | undefined {
    const file = join(this.path, name);
    if (!existsSync(file)) return undefined;
    try {
      return FILES[name].parse(JSON.parse(readFileSync(file, 'utf8'))) as Content<Name>;
    } catch {
      // The parser's own message could quote a key.
      throw new CliError(`${file} is damaged or unreadable. Restore it from a backup.`);
    }
  }

  /** A crash leaves either the old content or the new. */
  write<Name extends FileName>(name: Name, content: Content<Name>): Content<Name> {
    const file = join(this.path, name);
    writeFileSync(`${file}.new`, `${JSON.stringify(content, null, 2)}\n`, { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
    return content;
  }

  /** SQLite is Node's only way to a file lock, which the kernel releases however its holder dies. */
  private tryLock(): DatabaseSync | undefined {
    const lock = new DatabaseSync(this.lockFile, { timeout: 200 });
    try {
      lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
      return lock;
    } catch (error) {
      lock.close();
      if ((error as { errcode?: number }).errcode === SQLITE_BUSY) return undefined;
      throw error;
    }
  }
}
