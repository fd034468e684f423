import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { hashSchema, verifyChain, type Verification } from '../../src/audit/chain.js';
import { ApiClient, withApiOptions, type ApiOptions } from '../api-client.js';
import { CliError } from '../cli-error.js';

type VerifyOptions = ApiOptions & { head?: string };

async function* entriesIn(file: string): AsyncGenerator {
  try {
    for await (const line of createInterface({ input: createReadStream(file), crlfDelay: Infinity })) {
      if (line.trim()) yield JSON.parse(line);
    }
  } catch (error) {
    if (!(error instanceof SyntaxError))
      throw new CliError(`Could not read ${file}: ${(error as Error).message}`);
    // A line that is not JSON is a bad entry like any other.
    yield undefined;
  }
}

async function verify(file: string | undefined, { head, ...api }: VerifyOptions): Promise<void> {
  if (head !== undefined && !hashSchema.safeParse(head).success) {
    throw new CliError('--head must be a hash that an earlier check printed: 64 hexadecimal digits.');
  }
  const result = file
    ? await verifyChain(entriesIn(file), head ? [head] : [])
    : await ApiClient.find(api).request<Verification>(
        'GET',
        `/v1/audit/verify${head ? `?head=${head}` : ''}`,
      );
  if (result.first_bad) throw new CliError(`The audit trail is NOT valid. ${result.first_bad.detail}`);
  console.log(`The audit trail is valid: ${result.entries} entries.\nHead: ${result.head}`);
}

const verifyCommand = withApiOptions(new Command('verify'))
  .description('find an edited, removed or reordered entry; exits 1 if there is one')
  .argument('[file]', 'an export to check offline (default: the live trail)')
  .option('--head <hash>', 'an earlier head, to find a cut tail or a rewritten trail')
  .action(verify);

const exportCommand = withApiOptions(new Command('export'))
  .description('write the trail to standard output as JSON Lines')
  .action(async (options: ApiOptions) => {
    const { body } = await ApiClient.find(options).send('GET', '/v1/audit/export');
    await pipeline(body ?? [], process.stdout).catch((error: unknown) => {
      throw new CliError(`The export is incomplete: ${(error as Error).message}`);
    });
  });

export const auditCommand = new Command('audit')
  .description("export and verify a project's audit trail")
  .addCommand(verifyCommand)
  .addCommand(exportCommand);
