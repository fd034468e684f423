import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { clientFiles } from '../../scripts/client-files.js';

test("the client's types are up to date (`npm run client` writes them)", async () => {
  const files = Object.entries(await clientFiles());
  const stale = files.filter(([path, text]) => readFileSync(path, 'utf8') !== text).map(([path]) => path);
  expect(stale).toEqual([]);
});
