import { openAsBlob } from 'node:fs';
import { Command } from 'commander';
import type { ImportReport } from '../../src/knowledge/article.schema.js';
import { EXTENSIONS, formatOf } from '../../src/knowledge/import/formats.js';
import { ApiClient, ApiError, withApiOptions, type ApiOptions } from '../api-client.js';
import { CliError } from '../cli-error.js';
import { knowledgeFiles, type KnowledgeFile } from '../knowledge-files.js';

type Options = ApiOptions & { draft?: true; charset?: string };

async function importFile(
  api: ApiClient,
  { path, name }: KnowledgeFile,
  { draft, charset }: Options,
): Promise<void> {
  const query = new URLSearchParams({
    filename: name,
    ...(draft && { status: 'draft' }),
    ...(charset && { charset }),
  });
  const file = await openAsBlob(path, { type: 'application/octet-stream' });
  const { data } = await api.request<{ data: ImportReport[] }>(
    'POST',
    `/v1/knowledge/import?${query.toString()}`,
    file,
  );
  for (const { articles, saved, deleted } of data) {
    console.log(`${name}: ${saved} saved, ${articles.length - saved} unchanged, ${deleted} deleted`);
  }
}

async function importAll(paths: string[], options: Options): Promise<void> {
  const api = ApiClient.find(options);
  const found = (await Promise.all(paths.map(knowledgeFiles))).flat();
  const { files = [], skipped = [] } = Object.groupBy(found, ({ name, named }) =>
    named || formatOf(name) ? 'files' : 'skipped',
  );
  for (const { name } of skipped) console.log(`${name}: skipped`);
  if (files.length === 0) throw new CliError(`Found no file to import (${EXTENSIONS.join(', ')}).`);
  for (const [name, same] of Map.groupBy(files, (file) => file.name)) {
    if (same.length > 1)
      throw new CliError(
        `Two files are named ${name}, so one would replace the other. Import the folder that holds both.`,
      );
  }

  let refused = 0;
  for (const file of files) {
    await importFile(api, file, options).catch((error: unknown) => {
      if (!(error instanceof ApiError && [400, 413].includes(error.status))) throw error;
      console.error(`${file.path} was not imported. ${error.message}`);
      refused++;
    });
  }
  if (refused > 0) throw new CliError(`${refused} of ${files.length} files were not imported.`);
}

export const knowledgeCommand = new Command('knowledge')
  .description('manage help articles and FAQs')
  .addCommand(
    withApiOptions(new Command('import'))
      .description('import files, or update the articles that they became')
      .argument('<paths...>', `files and folders (${EXTENSIONS.join(', ')})`)
      .option('--draft', 'keep the articles out of search until they are approved')
      .option('--charset <name>', 'the encoding of text files that are not Unicode, such as windows-1252')
      .action(importAll),
  );
