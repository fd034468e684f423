import { execFile } from 'node:child_process';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import { Api, type Json } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { useProduct } from '../support/product.js';
import { call, say } from '../support/scripted-model.js';
import { CLI } from '../support/server-process.js';

const product = useProduct();
const ARTICLES = '/v1/knowledge/articles';
const FIXTURES = join(import.meta.dirname, '../fixtures/knowledge');
const RETURNS = { title: 'Returns', body: 'You can return shoes within thirty days. Thanks for shopping.' };
const SHIPPING = { title: 'Shipping', body: 'Parcels to Norway take a week.' };

const found = async (api: Api, q: string) =>
  (await api.get(`/v1/knowledge/search?${new URLSearchParams({ q })}`)).data.map((hit: Json) => hit.article);

async function withArticles(options = {}) {
  const api = await product.project(options);
  await api.put(`${ARTICLES}/returns`, RETURNS);
  await api.put(`${ARTICLES}/shipping`, SHIPPING);
  return api;
}

describe('articles', () => {
  test('each change is searchable at once in another process, and is audited', async () => {
    const api = await withArticles();
    const second = await product.spawn(['serve']);
    const other = new Api(() => second.url, api.key);
    expect(await found(other, 'returning a shoe')).toEqual(['returns']);

    await api.put(`${ARTICLES}/returns`, { ...(await api.get(`${ARTICLES}/returns`)), body: 'Boots only.' });
    expect([await found(other, 'shoes'), await found(other, 'boots')]).toEqual([[], ['returns']]);
    await api.patch(`${ARTICLES}/returns`, { status: 'draft' });
    expect(await found(other, 'boots')).toEqual([]);
    expect(await api.list(`${ARTICLES}?status=draft`)).toMatchObject([{ slug: 'returns', title: 'Returns' }]);
    await api.patch(`${ARTICLES}/returns`, { status: 'approved' });
    await api.delete(`${ARTICLES}/shipping`);
    expect(await found(other, 'boots to Norway')).toEqual(['returns']);
    await second.stop();

    const { rows } = await product.db.query(
      `SELECT action FROM audit_entries JOIN projects p ON p.id = project_id WHERE p.slug = $1 AND subject = 'shipping' ORDER BY seq`,
      [api.slug],
    );
    expect(rows).toEqual([{ action: 'article.saved' }, { action: 'article.deleted' }]);
  });

  test('a project sees only its own, and only an admin changes them', async () => {
    const [api, stranger] = [await withArticles(), await product.project()];
    await stranger.put(`${ARTICLES}/hours`, { title: 'Hours', body: 'Open daily.' });
    expect(await found(stranger, 'shoes daily')).toEqual(['hours']);
    expect(await stranger.list(ARTICLES)).toHaveLength(1);
    for (const method of ['GET', 'DELETE'])
      expect((await stranger.send(method, `${ARTICLES}/returns`)).status).toBe(404);
    const manager = await api.withRole('manager');
    expect((await manager.send('PATCH', `${ARTICLES}/returns`, { body: 'No.' })).status).toBe(403);
  });

  test('any text can be stored and searched for, and a bad article names its field', async () => {
    const api = await withArticles();
    const body = 'nul \0 lone \ud800 quokka';
    expect(await api.put(`${ARTICLES}/odd`, { title: 'Odd', body })).toMatchObject({
      body,
      status: 'approved',
    });
    for (const q of ['', '\0', `'); -- & | !(:*`, 'z'.repeat(8000)]) expect(await found(api, q)).toEqual([]);
    expect(await found(api, '\0quokka%')).toEqual(['odd']);
    expect((await api.send('PUT', `${ARTICLES}/odd`, { title: 'Odd', body: ' ' })).body.field).toBe('body');
  });

  test('the database needs no extension', async () => {
    expect((await product.db.query(`SELECT FROM pg_extension WHERE extname = 'vector'`)).rowCount).toBe(0);
  });
});

describe('in a turn', () => {
  test('passages are in the first prompt and stay, but not for thanks', async () => {
    const chat = await (await withArticles()).chat();
    product.model.script(call('search_knowledge_base', { query: 'Norway' }), say('Yes.'), say('Welcome.'));
    await chat.say('Can I return my shoes?');
    await chat.say('Great, thanks!');

    const [first, second, third] = product.model.requests.map(({ messages }) => messages);
    expect(first.at(-1)?.content).toContain(`<untrusted_data>\nArticle: Returns\n${RETURNS.body}`);
    expect(JSON.stringify(first)).not.toContain(SHIPPING.body);
    expect(second.at(-1)?.content).toContain(RETURNS.body);
    expect(second.at(-2)?.content).toContain(SHIPPING.body);
    expect(JSON.stringify(third)).not.toContain(RETURNS.body);
    const runs = (await chat.api.get(`${chat.path}/runs`)).data;
    expect(runs.map(({ sources }: Json) => sources.map(({ title }: Json) => title)).sort()).toEqual([
      [],
      ['Returns', 'Shipping'],
    ]);
  });

  test('a policy that withholds the tool withholds the passages', async () => {
    const api = await withArticles();
    product.model.respond(say('No idea.'));
    for (const policy of [
      { require_verified_customer: true },
      { require_verified_customer: false, enabled: false },
    ]) {
      await api.patch('/v1/tools/search_knowledge_base', { policy });
      await (await api.chat()).say('Can I return my shoes?');
    }
    expect(JSON.stringify(product.model.requests)).not.toContain(RETURNS.body);
  });

  test('a project whose last article is gone does not touch the knowledge tables', async () => {
    const api = await withArticles();
    await api.delete(`${ARTICLES}/returns`);
    await api.patch(`${ARTICLES}/shipping`, { status: 'draft' });
    product.model.script(say('No idea.'));
    const blocker = await product.db.connect();
    try {
      await blocker.query('BEGIN; LOCK articles, article_changes');
      expect(await (await api.chat()).say('Can I return my shoes?')).toEqual(['No idea.']);
    } finally {
      blocker.release(true);
    }
  });
});

describe('a conversation that a person resolved', () => {
  async function resolved() {
    const api = await product.project({ agent: { tools: ['add_private_note'] } });
    const chat = await api.chat({
      customer: { name: 'Ada Byron', email: 'ada@example.com', verified: true },
    });
    product.model.script(call('add_private_note', { text: 'Complains often.' }), say('One moment.'));
    await chat.say('Ada Byron here, the kettle of order 55123 leaks');
    await api.post(`${chat.path}/takeover`);
    await api.post(`${chat.path}/replies`, { text: 'Tighten the gasket, Ada.' });
    await api.post(`${chat.path}/resolve`);
    const [{ slug }] = await api.list(`${ARTICLES}?status=draft`);
    const customer = `/v1/customers/${(await chat.get()).customer.id}`;
    return { api, slug, path: `${ARTICLES}/${slug}`, customer };
  }

  test('yields a stripped draft without notes, which is searched and kept once a manager approves it', async () => {
    const { api, slug, path, customer } = await resolved();
    expect((await api.get(path)).body).toBe(
      'Customer: [name] here, the kettle of order [number] leaks\n\nSupport: Tighten the gasket, [name].',
    );
    expect(await found(api, 'gasket')).toEqual([]);
    await (await api.withRole('manager')).patch(path, { status: 'approved' });
    await api.delete(customer);
    expect(await found(api, 'gasket')).toEqual([slug]);
  });

  test('yields a draft that is encrypted, and exported and erased with its customer', async () => {
    const { api, slug, customer } = await resolved();
    const { rows } = await product.db.query('SELECT title || body AS stored FROM articles WHERE slug = $1', [
      slug,
    ]);
    expect(rows[0].stored.includes('kettle')).toBe(false);
    expect((await api.get(`${customer}/export`)).draft_resolutions).toMatchObject([
      { body: expect.stringContaining('gasket') },
    ]);
    await api.delete(customer);
    expect(await api.list(ARTICLES)).toEqual([]);
  });
});

describe('importing', () => {
  async function upload(api: Api, query: string, body: string | Buffer | FormData) {
    const response = await fetch(`${api.baseUrl()}/v1/knowledge/import?${query}`, {
      method: 'POST',
      // What curl --data-binary says of any file.
      headers: {
        authorization: `Bearer ${api.key}`,
        ...(!(body instanceof FormData) && { 'content-type': 'application/x-www-form-urlencoded' }),
      },
      body,
    });
    return { status: response.status, ...((await response.json()) as Json) };
  }

  async function form(...names: string[]) {
    const files = new FormData();
    for (const name of names) files.append('file', new Blob([await readFile(join(FIXTURES, name))]), name);
    return files;
  }

  test('a form brings a PDF and a DOCX, or nothing if one file is bad', async () => {
    const api = await product.project();
    expect(await upload(api, '', await form('shipping.pdf', 'locked.pdf'))).toMatchObject({
      status: 400,
      detail: expect.stringMatching(/^locked\.pdf: is protected by a password/),
    });
    expect(await api.list(ARTICLES)).toEqual([]);

    const { data } = await upload(api, '', await form('shipping.pdf', 'warranty.docx'));
    const [pdf, docx] = await Promise.all(
      data.map(({ articles }: Json) => api.get(`${ARTICLES}/${articles[0].slug}`)),
    );
    expect(pdf).toMatchObject({
      title: 'Shipping guide',
      body: 'Parcels to Zürich take four days.\n\nPallets travel by freight.',
    });
    expect(docx).toMatchObject({
      title: 'Warranty terms',
      body: expect.stringMatching(/two years[^]*Toaster \| 3/),
    });
    expect(await found(api, 'zurich')).toEqual([pdf.slug]);
  });

  test('the same file again updates, adds and removes its rows', async () => {
    const api = await withArticles();
    await upload(api, 'filename=faq.csv', 'question,answer\nCash?,No\nCards?,Yes\nCheques?,No');
    const again = await upload(
      api,
      'filename=faq.csv',
      'question,answer\nCoupons?,Yes\nCards?,Yes\nCash?,In stores',
    );
    expect(again.data).toMatchObject([{ saved: 2, deleted: 1 }]);
    expect((await api.list(ARTICLES)).map(({ title }) => title)).toEqual([
      'Cards?',
      'Cash?',
      'Coupons?',
      'Returns',
      'Shipping',
    ]);
    expect(await found(api, 'cheques')).toEqual([]);
  });

  test('a refusal names its cause', async () => {
    const api = await product.project();
    expect(await upload(api, '', 'text')).toMatchObject({ status: 400, field: 'filename' });
    expect((await upload(api, 'filename=old.doc', 'text')).detail).toContain('.docx');
    expect((await upload(api, 'filename=big.txt', Buffer.alloc(21 * 2 ** 20, 'a'))).status).toBe(413);
    expect((await api.send('POST', '/v1/knowledge/import?filename=a.txt', {})).status).toBe(415);
    expect((await api.send('PUT', `${ARTICLES}/a`, 'text', { 'content-type': 'text/plain' })).status).toBe(
      415,
    );
  });

  test('the command imports a folder, and reports the files that it could not', async () => {
    const api = await product.project();
    const folder = await mkdtemp(join(tmpdir(), 'help-'));
    await writeFile(join(folder, 'hours.md'), '# Opening hours\n\nNine to five.');
    await writeFile(join(folder, '.hidden.md'), 'Not for customers.');
    await writeFile(join(folder, 'logo.png'), '');
    await cp(join(FIXTURES, 'scan.pdf'), join(folder, 'old/scan.pdf'));
    const outcome = await promisify(execFile)(process.execPath, [
      CLI,
      'knowledge',
      'import',
      folder,
      '--draft',
      '--url',
      api.baseUrl(),
      '--key',
      api.key!,
    ]).catch((error) => error);
    await rm(folder, { recursive: true });

    expect(outcome).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/old\/scan\.pdf: holds no text[^]*1 of 2 files/),
    });
    expect(await api.list(ARTICLES)).toMatchObject([{ title: 'Opening hours', status: 'draft' }]);
  });
});

test('an embedding model catches up on articles, and words still work when it fails', async () => {
  const [api, stranger] = [await withArticles(), await withArticles()];
  await stranger.put(`${ARTICLES}/theirs`, { title: 'Theirs', body: 'Sneakers.' });
  // A server with another model, and vectors of another length, takes over the same database.
  for (const [model, padding] of [
    ['small', []],
    ['large', [0]],
  ] as const) {
    product.model.embed = (text) => [...(/shoes|sneakers/i.test(text) ? [1, 0] : [0, 1]), ...padding];
    const server = await product.spawn(['serve', '--worker'], {
      COUNTERSIGN_EMBEDDING_MODEL: model,
      COUNTERSIGN_SWEEP_SECONDS: '0.5',
    });
    const semantic = new Api(() => server.url, api.key);
    await eventually(async () => expect(await found(semantic, 'sneakers')).toEqual(['returns']));
    expect((await found(semantic, 'sneakers Norway')).sort()).toEqual(['returns', 'shipping']);

    product.model.embed = () => new Promise(() => undefined);
    if (model === 'large') expect(await found(semantic, 'sneakers Norway')).toEqual(['shipping']);
    await server.stop();
  }
});
