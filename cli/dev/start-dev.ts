import { randomBytes } from 'node:crypto';
import { SHOP_PROJECT } from '../../examples/shop/project.js';
import { Settings, withoutBlanks } from '../../src/platform/settings.js';
import { ApiClient } from '../api-client.js';
import { DataFolder } from '../data-folder.js';
import type { Running } from '../run-until-stopped.js';
import { banner } from './banner.js';
import { loadExample, startExample } from './example.js';
import { openWebsite } from './example-website.js';
import { startEmbeddedServers } from './servers.js';

/** Starts everything and prints the banner. Stopping, or a failure on the way, unwinds it in reverse order. */
export async function startDev(options: { example: boolean }): Promise<Running> {
  const cleanup = new AsyncDisposableStack();
  try {
    return await startParts(options, cleanup);
  } catch (error) {
    await cleanup.disposeAsync();
    throw error;
  }
}

async function startParts(options: { example: boolean }, cleanup: AsyncDisposableStack): Promise<Running> {
  const data = new DataFolder();
  cleanup.use(data.claim());
  console.error(`Starting Countersign on ${data.path}`);

  // The product's modules load while its servers start.
  const [{ variables, broken }, { startServer }] = await Promise.all([
    startEmbeddedServers(data, cleanup),
    import('../../activities/server.js'),
  ]);
  // Temporal's client reads its settings from the environment.
  Object.assign(process.env, variables);
  const example = options.example ? await startExample(data, cleanup) : undefined;

  const given = withoutBlanks(process.env);
  const settings = new Settings(
    {
      LOG_LEVEL: 'warn',
      ...generatedKeys(data),
      ...given,
      COUNTERSIGN_ALLOW_HOSTS: [given.COUNTERSIGN_ALLOW_HOSTS, example?.host].join(),
    },
    example && { project: SHOP_PROJECT.slug, baseUrl: example.modelUrl },
  );
  const server = await startServer(settings, { api: true, worker: true });
  cleanup.defer(() => server.stop());

  const url = String(server.url);
  const exampleKey =
    example && (await loadExample(data, url, settings.env.COUNTERSIGN_ROOT_KEY, example.storeUrl));
  if (exampleKey) await openWebsite(data, new ApiClient(url, exampleKey), example);
  data.write('running.json', { pid: process.pid, url, api_key: exampleKey });
  console.log(
    banner({
      url,
      settings,
      dataPath: data.path,
      withExample: options.example,
      exampleKey,
      shopUrl: example?.origin,
    }),
  );
  return { broken, stop: () => cleanup.disposeAsync() };
}

function generatedKeys(data: DataFolder): NodeJS.ProcessEnv {
  const keys =
    data.read('keys.json') ??
    data.write('keys.json', {
      root_key: `cs_root_${randomBytes(24).toString('hex')}`,
      encryption_keys: `dev${randomBytes(3).toString('hex')}:${randomBytes(32).toString('base64')}`,
    });
  return { COUNTERSIGN_ROOT_KEY: keys.root_key, COUNTERSIGN_ENCRYPTION_KEYS: keys.encryption_keys };
}
