import { writeFile } from 'node:fs/promises';
import { publishedSchema, SCHEMA_FILE } from '../src/project-file/file.schema.js';

await writeFile(`schema/${SCHEMA_FILE}`, `${JSON.stringify(publishedSchema(), null, 2)}\n`);
