import { writeFile } from 'node:fs/promises';
import { clientFiles } from './client-files.js';

for (const [path, text] of Object.entries(await clientFiles())) await writeFile(path, text);
