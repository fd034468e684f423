import { fork } from 'node:child_process';
import pLimit from 'p-limit';
import { Problem } from '../../platform/http/problem.js';
import { EXTENSIONS, formatOf, Unreadable, type Extracted, type SourceFile } from './formats.js';
import type { Job, Verdict } from './reader-process.js';

const MAX_WAITING_FILES = 32;
const SMALL_TEXT_BYTES = 1024 * 1024;
const readers = pLimit(2);

/** The articles in a file, or a `Problem` that names it and its fault. */
export async function readFile(file: SourceFile): Promise<Required<Extracted>[]> {
  try {
    const format = formatOf(file.name);
    if (!format) throw new Unreadable(`is not a kind of file that can be imported: ${EXTENSIONS.join(', ')}`);
    // Plain text needs no parser that a file could send astray, and a folder may hold thousands of such files.
    if ((format === 'text' || format === 'markdown') && file.bytes.length <= SMALL_TEXT_BYTES) {
      return await (await import('./extract.js')).extract(format, file);
    }
    if (readers.pendingCount >= MAX_WAITING_FILES) {
      throw new Problem(
        429,
        'too_many_imports',
        `${MAX_WAITING_FILES} files are waiting to be read. Try again shortly.`,
      );
    }
    return await readers(readInOwnProcess, { format, file });
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new Problem(400, 'unreadable_file', `${file.name}: ${error.message}.`, { field: 'file' });
  }
}

async function readInOwnProcess(job: Job): Promise<Required<Extracted>[]> {
  // It gets no secrets, and no way to write a document's text to the log.
  const child = fork(new URL('./reader-process.js', import.meta.url), {
    serialization: 'advanced',
    stdio: 'ignore',
    env: {},
    execArgv: [],
  });
  const verdict = await new Promise<Verdict>((resolve, reject) => {
    child.on('message', resolve).on('error', reject);
    child.on('exit', () => resolve({ fault: 'could not be read: the reader stopped' })).send(job);
  }).finally(() => child.kill('SIGKILL'));
  if ('fault' in verdict) throw new Unreadable(verdict.fault);
  return verdict.articles;
}
