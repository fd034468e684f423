import { writeFile } from 'node:fs/promises';
import { CONNECTORS } from '../src/integrations/vendors/index.js';
import { integrationTable, TABLE_PAGE } from './integration-table.js';

await writeFile(TABLE_PAGE, integrationTable(CONNECTORS.values()));
