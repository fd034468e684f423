import { join } from 'node:path';
import { fastify } from 'fastify';
import { demoModel } from '../../examples/shop/demo-model.js';
import { SHOP_PROJECT } from '../../examples/shop/project.js';
import { store } from '../../examples/shop/store.js';
import { website, type Countersign } from '../../examples/shop/website.js';
import { ApiClient, ignoring } from '../api-client.js';
import type { DataFolder } from '../data-folder.js';
import { LOOPBACK } from '../embedded/ports.js';
import { applyFile } from '../project-file/apply-file.js';

const FIRST_PORT = 13_001;
/** From dist/cli/dev, where this runs. */
const SHOP_FILE = join(import.meta.dirname, '../../../examples/shop/countersign.yaml');

export interface ExampleServer {
  host: string;
  origin: string;
  storeUrl: string;
  modelUrl: string;
  /** The website's requests wait for this, since the API starts after it. */
  connectWebsite: (countersign: Countersign) => void;
}

/** Serves the example's website, store and demo model, on last time's port if it is free: an approval pins its URL. */
export async function startExample(data: DataFolder, cleanup: AsyncDisposableStack): Promise<ExampleServer> {
  const lastUrl = data.read('example.json')?.store_url;
  const port = lastUrl ? Number(new URL(lastUrl).port) : FIRST_PORT;

  const server = cleanup.use(fastify({ forceCloseConnections: true }));
  await server.register(store, { prefix: '/store', ledgerFile: join(data.path, 'example-refunds.json') });
  await server.register(demoModel, { prefix: '/model' });
  const countersign = Promise.withResolvers<Countersign>();
  await server.register(website, { countersign: countersign.promise });
  const origin = await server
    .listen({ host: LOOPBACK, port })
    .catch(() => server.listen({ host: LOOPBACK, port: 0 }));
  return {
    host: new URL(origin).host,
    origin,
    storeUrl: `${origin}/store`,
    modelUrl: `${origin}/model`,
    connectWebsite: countersign.resolve,
  };
}

/**
 * Creates the example once, and afterwards only follows its store to a new port, so that edits survive.
 * Returns its admin key, or undefined if the project exists and we hold no working key to it.
 */
export async function loadExample(
  data: DataFolder,
  url: string,
  rootKey: string,
  storeUrl: string,
): Promise<string | undefined> {
  const created = await new ApiClient(url, rootKey)
    .request<{ admin_key: string }>('POST', '/v1/projects', SHOP_PROJECT)
    .catch(ignoring(409));
  const state = created
    ? data.write('example.json', { admin_key: created.admin_key })
    : data.read('example.json');
  if (!state) return undefined;

  const api = new ApiClient(url, state.admin_key);
  if (!(await api.request('GET', '/v1/project').catch(ignoring(401)))) return undefined;
  if (!state.store_url) await applyFile(api, SHOP_FILE, { SHOP_STORE_URL: storeUrl });
  else if (state.store_url !== storeUrl) await moveTools(api, state.store_url, storeUrl);
  return data.write('example.json', { ...state, store_url: storeUrl }).admin_key;
}

async function moveTools(api: ApiClient, from: string, to: string): Promise<void> {
  const { data } = await api.request<{ data: { slug: string; http?: { url: string } }[] }>(
    'GET',
    '/v1/tools?limit=200',
  );
  for (const { slug, http } of data) {
    if (http?.url.startsWith(from))
      await api.request('PATCH', `/v1/tools/${slug}`, { http: { url: http.url.replace(from, to) } });
  }
}
