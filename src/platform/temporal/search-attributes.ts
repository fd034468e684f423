import type { Connection } from '@temporalio/client';
import { SEARCH_ATTRIBUTES } from '../../../workflows/contract.js';
import { SettingsError } from '../settings.js';
import { GRPC, hasCode } from './grpc-errors.js';

const ATTRIBUTES = Object.values(SEARCH_ATTRIBUTES);
const TYPES = {
  KEYWORD: { code: 2, label: 'Keyword', sample: "'sample'" },
  BOOL: { code: 5, label: 'Bool', sample: 'true' },
} as const;

/** Creates the attributes that workflows carry. Where that is not allowed, as on Temporal Cloud, they must exist. */
export async function ensureSearchAttributes(connection: Connection, namespace: string): Promise<void> {
  try {
    await create(connection, namespace);
  } catch (error) {
    if (!hasCode(error, GRPC.permissionDenied, GRPC.unimplemented)) throw error;
    await insistOnExisting(connection, namespace);
  }
}

async function create({ operatorService }: Connection, namespace: string): Promise<void> {
  const { customAttributes } = await operatorService.listSearchAttributes({ namespace });
  const missing = ATTRIBUTES.filter(({ name }) => !(name in customAttributes));
  if (missing.length === 0) return;
  const searchAttributes = Object.fromEntries(missing.map(({ name, type }) => [name, TYPES[type].code]));
  await operatorService.addSearchAttributes({ namespace, searchAttributes }).catch((error: unknown) => {
    // Another process that started at the same time may have been quicker.
    if (!hasCode(error, GRPC.alreadyExists)) throw error;
  });
}

/** Any client may count workflows, and a query that names an unknown attribute is invalid. */
async function insistOnExisting({ workflowService }: Connection, namespace: string): Promise<void> {
  const missing: string[] = [];
  for (const { name, type } of ATTRIBUTES) {
    const query = `${name} = ${TYPES[type].sample}`;
    await workflowService.countWorkflowExecutions({ namespace, query }).catch((error: unknown) => {
      if (!hasCode(error, GRPC.invalidArgument)) throw error;
      missing.push(`${name}=${TYPES[type].label}`);
    });
  }
  if (missing.length === 0) return;
  const forCloud = missing.map((pair) => `--search-attribute ${pair}`);
  const forCluster = missing.map((pair) => `--name ${pair.replace('=', ' --type ')}`);
  throw new SettingsError(
    [
      `TEMPORAL_NAMESPACE: "${namespace}" lacks search attributes, which this client may not create. Run one of:`,
      `  tcld namespace search-attributes add --namespace ${namespace} ${forCloud.join(' ')}`,
      `  temporal operator search-attribute create --namespace ${namespace} ${forCluster.join(' ')}`,
    ].join('\n'),
  );
}
