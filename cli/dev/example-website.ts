import type { ApiClient } from '../api-client.js';
import type { DataFolder } from '../data-folder.js';
import type { ExampleServer } from './example.js';

/** Gives the example's website a key of its own, once, and allows its origin whenever that is new. */
export async function openWebsite(data: DataFolder, admin: ApiClient, example: ExampleServer): Promise<void> {
  const { origin } = example;
  const state = data.read('example.json');
  const last = state?.website;
  const { key } =
    last ??
    (await admin.request<{ key: string }>('POST', '/v1/keys', { name: 'Shop website', role: 'service' }));
  if (state && last?.origin !== origin) {
    const { allowed_origins } = await admin.request<{ allowed_origins: string[] }>('GET', '/v1/project');
    const others = allowed_origins.filter((other) => other !== last?.origin && other !== origin);
    await admin.request('PATCH', '/v1/project', { allowed_origins: [...others, origin] });
    data.write('example.json', { ...state, website: { key, origin } });
  }
  example.connectWebsite({ url: admin.url, key });
}
