import { readdir, stat } from 'node:fs/promises';
import { basename, join, relative, resolve, sep } from 'node:path';
import { CliError } from './cli-error.js';

export interface KnowledgeFile {
  path: string;
  /** What the server knows it by: its own name or, in a folder, its path from that folder's name on. */
  name: string;
  /** False for a file that was only found in a folder. */
  named: boolean;
}

/** Hidden files, and the lock files that Word leaves beside an open document. */
const NOT_CONTENT = /\/(?:\.|~\$)/;

export async function knowledgeFiles(path: string): Promise<KnowledgeFile[]> {
  const found = await stat(path).catch(() => {
    throw new CliError(`${path}: no such file or folder.`);
  });
  if (!found.isDirectory()) return [{ path, name: basename(path), named: true }];
  return (await readdir(path, { recursive: true, withFileTypes: true }))
    .filter((entry) => !entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((inner) => ({
      path: inner,
      name: [basename(resolve(path)), ...relative(path, inner).split(sep)].join('/'),
      named: false,
    }))
    .filter(({ name }) => !NOT_CONTENT.test(name));
}
