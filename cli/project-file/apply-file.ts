import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { formatOf } from '../../src/knowledge/import/formats.js';
import { valueAt } from '../../src/platform/json.js';
import type { ApplyOptions, ApplyReport } from '../../src/project-file/file.schema.js';
import { resolveReferences, type Variables } from '../../src/project-file/references.js';
import type { ApiClient } from '../api-client.js';
import { CliError } from '../cli-error.js';
import { knowledgeFiles, type KnowledgeFile } from '../knowledge-files.js';

export const readInput = (path: string): Promise<Buffer<ArrayBuffer>> =>
  readFile(path).catch((error: unknown) => {
    throw new CliError(`${path} cannot be read: ${(error as Error).message}`);
  });

/** A folder that is missing gives no files, and the server then names its line among the other mistakes. */
async function filesOfFolders(path: string, folders: unknown): Promise<KnowledgeFile[]> {
  const names = [folders]
    .flat()
    .map((entry) => valueAt(entry, ['folder']))
    .filter((name) => typeof name === 'string');
  const found = await Promise.all(
    names.map((name) =>
      knowledgeFiles(resolve(dirname(path), name)).catch((error: unknown) => {
        if (error instanceof CliError) return [];
        throw error;
      }),
    ),
  );
  return found.flat().filter(({ name }) => formatOf(name));
}

/** Sends a project file with its knowledge folders and, of `environment`, only the variables that it names. */
export async function applyFile(
  api: ApiClient,
  path: string,
  environment: Variables,
  options: Partial<ApplyOptions> = {},
): Promise<ApplyReport> {
  const { decode, YamlFile } = await import('../../src/project-file/yaml-file.js');
  const bytes = await readInput(path);
  const { value } = new YamlFile(path, decode(path, bytes));
  const variables = resolveReferences(value, environment).references.map(({ name }) => [
    name,
    environment[name],
  ]);

  const form = new FormData();
  form.append('file', new Blob([bytes]), path);
  form.append('variables', new Blob([JSON.stringify(Object.fromEntries(variables))]), 'variables.json');
  for (const file of await filesOfFolders(path, valueAt(value, ['knowledge'])))
    form.append('knowledge', new Blob([await readInput(file.path)]), file.name);

  const query = new URLSearchParams(
    Object.entries(options)
      .filter(([, isOn]) => isOn)
      .map(([name]): [string, string] => [name, 'true']),
  );
  return api.request<ApplyReport>('POST', `/v1/configuration/apply?${query.toString()}`, form);
}
