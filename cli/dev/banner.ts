import { SHOP_AGENT, SHOP_PROJECT } from '../../examples/shop/project.js';
import type { Settings } from '../../src/platform/settings.js';

interface Started {
  url: string;
  settings: Settings;
  dataPath: string;
  withExample: boolean;
  exampleKey: string | undefined;
  shopUrl: string | undefined;
}

/** What `dev` prints once it is ready. A secret that the user supplied is not repeated. */
export function banner(started: Started): string {
  const { url, settings, dataPath, exampleKey } = started;
  const facts = {
    // A browser sends no fragment, so the key in this link reaches no log.
    Console: `${url}/console/${exampleKey ? `#key=${exampleKey}` : ''}`,
    API: url,
    'API docs': `${url}/docs`,
    'Temporal UI': settings.env.TEMPORAL_UI_URL,
    Data: dataPath,
    Model: describeModel(started),
    Example: describeExample(started),
    'Shop page': exampleKey && started.shopUrl,
  };
  const variables = {
    COUNTERSIGN_URL: url,
    COUNTERSIGN_ROOT_KEY: process.env.COUNTERSIGN_ROOT_KEY ? undefined : settings.env.COUNTERSIGN_ROOT_KEY,
    COUNTERSIGN_API_KEY: exampleKey,
  };
  const chat = process.env.npm_lifecycle_event === 'start' ? 'npm run chat' : 'countersign chat';

  return [
    '',
    'Countersign is ready. Ctrl-C stops it.',
    '',
    ...present(facts).map(([label, value]) => `  ${label.padEnd(13)}${value}`),
    '',
    `The root key creates projects${exampleKey ? ", and the API key is the example's admin key" : ''}:`,
    '',
    ...present(variables).map(([name, value]) => `  export ${name}=${value}`),
    '',
    ...(exampleKey ? [`In another terminal, run \`${chat}\` and say "Please refund order 1001".`, ''] : []),
  ].join('\n');
}

const present = (values: Record<string, string | undefined>): [string, string][] =>
  Object.entries(values).filter((entry): entry is [string, string] => entry[1] !== undefined);

function describeModel({ settings: { env }, withExample }: Started): string {
  if (env.OPENAI_API_KEY ?? env.OPENAI_BASE_URL) {
    const host = env.OPENAI_BASE_URL ? new URL(env.OPENAI_BASE_URL).host : 'OpenAI';
    return `${env.COUNTERSIGN_MODEL ?? 'the default'} at ${host}`;
  }
  const demo = withExample ? ' A rule-based demo model, not an AI, answers the example alone.' : '';
  return `none configured.${demo}\n${' '.repeat(15)}Set OPENAI_API_KEY or OPENAI_BASE_URL for a real one.`;
}

function describeExample({ withExample, exampleKey }: Started): string | undefined {
  if (!withExample) return undefined;
  return exampleKey
    ? `project "${SHOP_PROJECT.slug}", agent "${SHOP_AGENT.slug}"`
    : `project "${SHOP_PROJECT.slug}" exists, but this data folder holds no working key to it`;
}
