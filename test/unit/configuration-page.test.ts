import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { projectSettingsSchema } from '../../src/configuration/project-settings.js';
import { environmentSchema } from '../../src/platform/settings.js';

const page = readFileSync(new URL('../../docs/configuration.md', import.meta.url), 'utf8');
const tables = page.match(/^\|.*/gm)!.join();

test.each([
  ['environment variable', environmentSchema],
  ['project setting', projectSettingsSchema],
])('the tables of docs/configuration.md name every %s once', (_, schema) => {
  expect(Object.keys(schema.shape).filter((name) => tables.split(`\`${name}\``).length !== 2)).toEqual([]);
});
