import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe } from '@jest/globals';

const root = process.env.COUNTERSIGN_TEST_DATA ?? resolve(import.meta.dirname, '../../../shared');

/** The path of an outside data set or vendor spec. These files are not part of the project. */
export const sharedPath = (path: string) => resolve(root, path);

/** Skips visibly when the file is absent, unless COUNTERSIGN_TEST_DATA says where it must be. */
export function describeWithShared(path: string, title: string, body: () => void) {
  if (process.env.COUNTERSIGN_TEST_DATA || existsSync(sharedPath(path))) describe(title, body);
  else {
    process.stderr.write(`Skipped "${title}": ${path} was not found. Set COUNTERSIGN_TEST_DATA to run it.\n`);
    describe.skip(title, body);
  }
}
