import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { integrationTable, TABLE_PAGE } from '../../scripts/integration-table.js';
import { CONNECTORS } from '../../src/integrations/vendors/index.js';

test('the table of operations is up to date (`npm run docs:integrations` writes it)', () => {
  expect(readFileSync(TABLE_PAGE, 'utf8')).toBe(integrationTable(CONNECTORS.values()));
});
