import { Command } from 'commander';
import { importQuery } from '../../src/openapi-import/import.schema.js';
import { CliError } from '../cli-error.js';
import { readInput } from '../project-file/apply-file.js';

async function list(name: string): Promise<void> {
  const { listOperations } = await import('../../src/openapi-import/import-tools.js');
  const operations = listOperations({ name, bytes: await readInput(name) });
  if (operations.length === 0) throw new CliError(`${name} has no operations.`);
  const width = operations.reduce((widest, operation) => Math.max(widest, operation.name.length), 0);
  for (const { name: slug, method, path, summary = '', unsupported } of operations) {
    const remark = unsupported ? `(unsupported: ${unsupported})` : summary;
    console.log(`${slug.padEnd(width)}  ${method.padEnd(6)} ${path}  ${remark}`.trimEnd());
  }
}

async function print(name: string, operations: string[], { baseUrl }: { baseUrl?: string }): Promise<void> {
  const { importTools } = await import('../../src/openapi-import/import-tools.js');
  const { toYaml } = await import('../../src/project-file/yaml-file.js');
  const { data: query, error } = importQuery.safeParse({ operations: operations.join(), base_url: baseUrl });
  if (error) throw new CliError(`--base-url ${error.issues[0]?.message}.`);
  const { tools, 'x-notes': notes } = importTools({ name, bytes: await readInput(name) }, query);
  process.stdout.write(toYaml({ tools }));
  console.error(notes.join('\n'));
}

export const openapiCommand = new Command('openapi')
  .description('make HTTP tools of the operations in an OpenAPI document')
  .addCommand(
    new Command('list')
      .description("list a document's operations")
      .argument('<file>', 'OpenAPI 2 or 3, as JSON or YAML')
      .action(list),
  )
  .addCommand(
    new Command('import')
      .description('print operations as the tools of a project file, with writes under approval')
      .argument('<file>', 'OpenAPI 2 or 3, as JSON or YAML')
      .argument('<operations...>', 'names from `openapi list`, or operation ids')
      .option('--base-url <url>', "in place of the document's first server")
      .action(print),
  );
