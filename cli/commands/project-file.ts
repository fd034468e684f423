import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { ApiClient, ApiError, withApiOptions, type ApiOptions } from '../api-client.js';
import { CliError } from '../cli-error.js';
import { applyFile } from '../project-file/apply-file.js';
import { showReport } from '../project-file/show-report.js';
import { STARTER } from '../project-file/starter.js';

const DEFAULT_FILE = 'countersign.yaml';

type ApplyFlags = ApiOptions & { dryRun?: true; prune?: true; force?: true };

export const applyCommand = withApiOptions(new Command('apply'))
  .description('make the project match a YAML file, in one transaction, and show the difference')
  .argument('[file]', 'the project file', DEFAULT_FILE)
  .option('--dry-run', 'check the file and show the difference, but change nothing')
  .option('--prune', 'delete what the file does not have')
  .option('--force', 'go ahead although a scenario depends on what changes')
  .action(async (file: string, { dryRun, prune, force, ...options }: ApplyFlags) => {
    const report = await applyFile(ApiClient.find(options), file, process.env, {
      dry_run: dryRun,
      prune,
      force,
    }).catch((error: unknown) => {
      throw error instanceof ApiError
        ? new CliError(error.message.replaceAll('?force=true', '--force'))
        : error;
    });
    console.log(showReport(report));
  });

export const exportCommand = withApiOptions(new Command('export'))
  .description('print the project as a YAML file, with references in place of secrets')
  .option('--agent <slug>', 'only this agent, with its scenarios, tools and connections')
  .action(async ({ agent, ...options }: ApiOptions & { agent?: string }) => {
    const query = new URLSearchParams(agent === undefined ? {} : { agent });
    const response = await ApiClient.find(options).send(
      'GET',
      `/v1/configuration/export?${query.toString()}`,
    );
    process.stdout.write(await response.text());
  });

export const initCommand = new Command('init')
  .description('write a starter project file, and its JSON Schema for editors')
  .argument('[file]', 'where to write it', DEFAULT_FILE)
  .action(async (file: string) => {
    if (existsSync(file)) throw new CliError(`${file} exists already. Name another file.`);
    const { publishedSchema, SCHEMA_FILE } = await import('../../src/project-file/file.schema.js');
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, STARTER, { flag: 'wx' });
    await writeFile(join(dirname(file), SCHEMA_FILE), JSON.stringify(publishedSchema(), null, 2));
    console.log(`Wrote ${file} and ${SCHEMA_FILE}. Next: countersign apply ${file} --dry-run`);
  });
