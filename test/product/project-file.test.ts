import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { Webhook } from 'standardwebhooks';
import { parse } from 'yaml';
import { Api, type Json } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { useProduct } from '../support/product.js';
import { runCli } from '../support/run-cli.js';
import { call, recite, say } from '../support/scripted-model.js';
import { describeWithShared, sharedPath } from '../support/shared-data.js';

const product = useProduct({ SERVER_SECRET: 'of-the-server' });
let folder: string;
beforeAll(async () => void (folder = await mkdtemp(join(tmpdir(), 'project file '))));
afterAll(() => rm(folder, { recursive: true }));

let projects = 0;
async function emptyProject() {
  const { admin_key } = await product.root.post('/v1/projects', { slug: `p${++projects}`, name: 'Shop' });
  return new Api(product.root.baseUrl, admin_key);
}

async function apply(api: Api, text: string, query = '', variables = {}) {
  const body = new FormData();
  body.append('file', new Blob([text]), 'shop.yaml');
  body.append('variables', new Blob([JSON.stringify(variables)]));
  const headers = { authorization: `Bearer ${api.key}` };
  const response = await fetch(`${api.baseUrl()}/v1/configuration/apply?${query}`, {
    method: 'POST',
    headers,
    body,
  });
  return (await response.json()) as Json;
}

const exported = async (api: Api, query = '') =>
  (await api.send('GET', `/v1/configuration/export?${query}`)).text;
const names = ({ changes, detail }: Json) =>
  detail ?? changes.map((one: Json) => `${one.action} ${one.section}.${one.name}`);
const places = ({ errors }: Json) => errors.map(({ line, field }: Json) => `${line} ${field}`);
const cli = (api: Api, args: string[], env = {}) =>
  runCli(args, { COUNTERSIGN_URL: api.baseUrl(), COUNTERSIGN_API_KEY: api.key, ...env });

async function write(name: string, text: string) {
  const path = join(folder, name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
  return path;
}

const AGENT = `agents:
  support:
    name: Support
    instructions: "Costs $5, $$ or \${PRICE}. Greet {{ name }}."
`;
const shop = () => `${AGENT}scenarios:
  refund: { agent: support, title: Refund, description: Money back, instructions: Use @Pay back and @invoices }
tools:
  refund:
    type: http
    title: Pay back
    description: Refunds $\${AMOUNT}
    parameters: [{ name: id, required: true }]
    http:
      method: POST
      url: ${product.shop.url}/refunds/{{ id }}?api_key=\${URL_KEY}
      auth: { type: bearer, token: "\${TOKEN}" }
    policy: { require_approval: false, channels: [hook] }
  invoices: { type: integration, connection: billing, operation: list_invoices }
connections:
  billing: { integration: chargebee, base_url: "${product.shop.url}", credentials: { site: acme, api_key: "\${BILLING}" } }
channels:
  hook: { type: webhook, url: "${product.shop.url}/hook" }
`;
const SECRETS = { TOKEN: 'hush-token', URL_KEY: 'hush-url', BILLING: 'hush-billing' };

async function shopProject() {
  const api = await emptyProject();
  expect(names(await apply(api, shop(), '', SECRETS))).toHaveLength(6);
  return api;
}

async function sentByRefund(api: Api) {
  await api.post('/v1/tools/refund/test', { arguments: { id: '7' }, send: true });
  const { path, query, headers } = product.shop.requests.at(-1)!;
  return [path, query.api_key, headers.authorization];
}

describe('apply', () => {
  test('makes a working project whatever the order of the file, and changes nothing the second time', async () => {
    const api = await shopProject();
    expect(await sentByRefund(api)).toEqual(['/refunds/7', 'hush-url', 'Bearer hush-token']);
    expect((await api.get('/v1/agents/support')).instructions).toBe(
      'Costs $5, $$ or ${PRICE}. Greet {{ name }}.',
    );
    expect((await api.get('/v1/tools/refund')).description).toBe('Refunds ${AMOUNT}');
    expect(await apply(api, shop(), 'prune=true', SECRETS)).toEqual({
      applied: true,
      changes: [],
      unlisted: [],
      generated_secrets: [],
    });
  });

  test('a dry run reports the same changes, without secrets, and leaves no trace', async () => {
    const api = await emptyProject();
    const trail = await api.get('/v1/audit/verify');
    const rehearsal = await apply(api, shop(), 'dry_run=true', SECRETS);
    expect(await api.list('/v1/agents')).toEqual([]);
    expect(await api.get('/v1/audit/verify')).toEqual(trail);
    expect(JSON.stringify(rehearsal)).not.toMatch(/hush|whsec/);
    expect(await apply(api, shop(), '', SECRETS)).toMatchObject({
      applied: true,
      changes: rehearsal.changes,
    });
  });

  test('shows that a secret changed, and not to what', async () => {
    const api = await shopProject();
    const text = shop()
      .replace('${TOKEN}', 'written-out')
      .replace('require_approval: false', 'require_approval: true');
    expect((await apply(api, text, '', SECRETS)).changes[0].fields).toEqual([
      { field: 'http.auth.token', hidden: true },
      { field: 'policy.require_approval', from: false, to: true },
    ]);
  });

  test('renames a title together with its mention', async () => {
    const api = await shopProject();
    expect(names(await apply(api, shop().replaceAll('Pay back', 'Give back'), '', SECRETS))).toEqual([
      'update scenarios.refund',
      'update tools.refund',
    ]);
  });

  test('deletes only with prune, which takes a tool along with its scenario and leaves a pause on', async () => {
    const api = await shopProject();
    await api.patch('/v1/project', { writes_paused: true });
    const kept = await apply(api, AGENT);
    expect(kept).toMatchObject({ changes: [], unlisted: expect.arrayContaining(['tools.refund']) });
    expect(names(await apply(api, AGENT, 'prune=true'))).toEqual(
      kept.unlisted.map((name: string) => `delete ${name}`),
    );
    expect((await api.send('GET', '/v1/tools/refund')).status).toBe(404);
    expect((await api.get('/v1/project')).writes_paused).toBe(true);
  });

  test('refuses to prune a tool that a scenario still uses, or a scenario that guards an unattended write', async () => {
    const api = await shopProject();
    const without = (part: RegExp) => apply(api, shop().replace(part, ''), 'prune=true', SECRETS);
    expect((await without(/ {2}invoices:.*\n/)).detail).toMatch(
      /tools\.invoices: Enabled scenarios use this tool/,
    );
    expect((await without(/scenarios:\n.*\n/)).detail).toMatch(
      /scenarios\.refund: This would let every agent/,
    );
  });

  test('refuses to prune what the file still names, and says where', async () => {
    const api = await shopProject();
    const text = shop().replace('name: Support', 'name: Support\n    tools: [invoices, lookup_order]');
    await apply(api, text, '', SECRETS);
    await api.patch('/v1/tools/lookup_order', { policy: { enabled: false } });
    const without = async (part: RegExp) =>
      places(await apply(api, text.replace(part, ''), 'prune=true&force=true', SECRETS));

    expect(await without(/ {2}invoices:.*\n/)).toEqual(['4 agents.support.tools.0']);
    expect(await without(/connections:\n.*\n/)).toEqual(['19 tools.invoices.connection']);
    expect(await without(/channels:\n.*\n/)).toEqual(['18 tools.refund.policy.channels.0']);
    expect(await without(/agents:\n( .*\n)+/)).toEqual(['2 scenarios.refund.agent']);
    expect(names(await apply(api, text, 'prune=true', SECRETS))).toEqual(['delete tools.lookup_order']);
  });

  test('names the line and field of every mistake at once, and applies none of the file', async () => {
    const api = await emptyProject();
    const text = `agents:
  good: { name: Good, instructions: Help, tools: [typo] }
  bad: { name: Bad, instructions: Help, tools: [absent] }
scenarios:
  one: { agent: good, title: One, description: One, instructions: Use @template }
tools:
  typo:
    type: http
    description: Typo
    http: { method: GET, url: "${product.shop.url}", auth: { type: bearer, token: "\${SERVER_SECRET}" } }
    policy:
      require_aproval: true
  template:
    type: http
    description: Template
    http:
      method: GET
      url: ${product.shop.url}/{{ id | nonsense }}
agnets: {}
`;
    const refusal = await apply(api, text);
    expect(places(refusal)).toEqual([
      '3 agents.bad.tools.0',
      '10 tools.typo.http.auth.token',
      '12 tools.typo.policy.require_aproval',
      '18 tools.template.http.url',
      '19 agnets',
    ]);
    expect(refusal.detail).toContain(
      'shop.yaml:10: tools.typo.http.auth.token: the variable SERVER_SECRET is not set',
    );
    expect(await api.list('/v1/agents')).toEqual([]);
  });

  test('keeps text that looks like a number or a boolean as it was written', async () => {
    const api = await emptyProject();
    await apply(
      api,
      `x-shared: &shared { name: 1.10, instructions: no }
agents:
  007: { <<: *shared, model: True }
tools:
  find: { type: http, description: Find, http: { method: GET, url: "${product.shop.url}", query: { v: 1.10, zip: 01234, n: 5 }, timeout_seconds: 2.50 } }`,
    );
    expect(await api.get('/v1/agents/007')).toMatchObject({
      name: '1.10',
      instructions: 'no',
      model: 'True',
    });
    expect((await api.get('/v1/tools/find')).http).toMatchObject({
      query: { v: '1.10', zip: '01234', n: 5 },
      timeout_seconds: 2.5,
    });
  });

  test('takes a bare YAML or JSON body, from an admin only', async () => {
    const api = await emptyProject();
    const send = (as: Api) =>
      as.send('POST', '/v1/configuration/apply', AGENT, { 'content-type': 'application/yaml' });
    expect((await send(await api.withRole('manager'))).status).toBe(403);
    expect(names((await send(api)).body)).toEqual(['create agents.support']);
    expect(names(await api.post('/v1/configuration/apply', parse(AGENT)))).toEqual([]);
  });
});

describe('export', () => {
  test('has references in place of secrets, and applies as no change', async () => {
    const api = await shopProject();
    await api.patch('/v1/tools/lookup_order', { policy: { enabled: false } });
    await api.put('/v1/knowledge/articles/hours', { title: 'Hours', body: 'Nine to five' });
    const text = await exported(api);
    expect(text).not.toMatch(/hush|whsec|\[hidden]|knowledge/);
    expect(parse(text).tools.refund.http.auth.token).toBe('${TOOL_REFUND_TOKEN:keep}');
    expect(await apply(api, text, 'prune=true')).toMatchObject({ applied: true, changes: [], unlisted: [] });
  });

  test('a kept secret does not follow a tool to another host', async () => {
    const api = await shopProject();
    const moved = (await exported(api)).replace(`${product.shop.url}/refunds`, 'http://127.0.0.1:9/refunds');
    expect((await apply(api, moved, 'dry_run=true')).detail).toContain(
      'TOOL_REFUND_TOKEN is not set, and no secret is stored',
    );
  });

  test("copies an agent's tests with what they name, which cannot be pruned from under them", async () => {
    const [source, target] = [await emptyProject(), await emptyProject()];
    await source.put('/v1/tools/other', {
      type: 'http',
      description: 'Other',
      http: { method: 'GET', url: product.shop.url },
    });
    await source.put('/v1/channels/kiosk', { type: 'api' });
    await source.put('/v1/agents/support', { name: 'Support', instructions: 'Help', tools: [] });
    await source.put('/v1/simulations/keeps-off', {
      agent: 'support',
      channel: 'kiosk',
      lines: ['Hi'],
      expect: { never_calls: [{ tool: 'other' }] },
    });

    const text = await exported(source, 'agent=support');
    expect(names(await apply(target, text))).toHaveLength(4);
    expect(
      (await apply(target, JSON.stringify({ ...parse(text), tools: {} }), 'prune=true')).errors,
    ).toMatchObject([{ field: 'simulations.keeps-off.expect.never_calls.0.tool' }]);
  });

  test('copies one agent with what it needs, once its secrets are given', async () => {
    const [source, target] = [await shopProject(), await emptyProject()];
    await source.put('/v1/tools/other', product.lookupTool());
    await source.patch('/v1/agents/support', { tools: [] });
    await source.put('/v1/agents/sales', { name: 'Sales', instructions: 'Sell', tools: ['other'] });
    const { stdout } = await cli(source, ['export', '--agent', 'support']);
    const needed = [...stdout.matchAll(/\$\{(\w+):keep}/g)].map(([, name]) => name);
    expect((await apply(target, stdout)).errors).toHaveLength(needed.length);

    const copied = await apply(
      target,
      stdout,
      '',
      Object.fromEntries(needed.map((name) => [name, 'new-secret'])),
    );
    expect(names(copied)).toEqual(
      [
        'agents.support',
        'scenarios.refund',
        'tools.invoices',
        'tools.refund',
        'connections.billing',
        'channels.hook',
      ].map((name) => `create ${name}`),
    );
    expect(await sentByRefund(target)).toEqual(['/refunds/7', 'new-secret', 'Bearer new-secret']);
  });
});

describe('the commands', () => {
  test('apply shows a signing secret that it generates, once, and replies are signed with it', async () => {
    const api = await emptyProject();
    const file = await write(
      'hook.yaml',
      `${AGENT}channels:\n  hook: { type: webhook, url: "${product.shop.url}/hook" }\n`,
    );
    const { stdout } = await cli(api, ['apply', file]);
    const [, secret] = /Generated channels\.hook\.secret, shown only now: (\S+)/.exec(stdout)!;
    expect((await cli(api, ['apply', file])).stdout).toBe('No changes.\n');

    product.model.respond(() => say('Hello'));
    await api.post('/v1/conversations', { agent: 'support', channel: 'hook', text: 'Hi' });
    await eventually(() => expect(product.shop.to('/hook')).toHaveLength(1));
    const [{ body, headers }] = product.shop.to('/hook');
    expect(new Webhook(secret).verify(body, headers)).toMatchObject({ data: { text: 'Hello' } });
  });

  test('prune removes the articles of deleted files, and no others', async () => {
    const api = await emptyProject();
    await api.put('/v1/knowledge/articles/resolution', { title: 'Resolution', body: 'Kept' });
    await api.send('POST', '/v1/knowledge/import?filename=helpdesk/a.md', '# Elsewhere\nKept', {
      'content-type': 'text/markdown',
    });
    await write('site/help/returns.md', '# Returns\nThirty days');
    const old = await write('site/help/älter.md', '# Old\nGone soon');
    const file = await write('site/shop.yaml', 'knowledge:\n  - folder: ./help/\n');
    const titles = async () => (await api.list('/v1/knowledge/articles')).map(({ title }) => title).sort();

    expect((await cli(api, ['apply', file])).stdout).toContain('+ knowledge.help/returns.md');
    await rm(old);
    expect((await cli(api, ['apply', file, '--prune', '--dry-run'])).stdout).toContain(
      '- knowledge.help/älter.md',
    );
    expect(await titles()).toEqual(['Elsewhere', 'Old', 'Resolution', 'Returns']);
    await cli(api, ['apply', file, '--prune']);
    expect(places(await apply(api, 'knowledge:\n  - folder: help\n', 'prune=true'))).toEqual([
      '2 knowledge.0.folder',
    ]);
    expect(await titles()).toEqual(['Elsewhere', 'Resolution', 'Returns']);
  });

  test("init's starter applies with its comments taken in, fits the served schema, and is never overwritten", async () => {
    const api = await emptyProject();
    const file = join(folder, 'new/countersign.yaml');
    await runCli(['init', file]);
    expect(await runCli(['init', file])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('exists already'),
    });
    const text = (await readFile(file, 'utf8'))
      .replace(/^# tools:[^]*/m, (rest) => rest.replace(/^# ?/gm, ''))
      .replace('https://shop.example', product.shop.url);
    await write('new/countersign.yaml', text);
    await write('new/help/returns.md', '# Returns\nThirty days');

    expect(await cli(api, ['apply', file])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(
        /new\/countersign\.yaml:\d+: tools\.refund_order\.http\.auth\.token: the variable SHOP_TOKEN is not set/,
      ),
    });
    const { stdout } = await cli(api, ['apply', file], { SHOP_TOKEN: 'hush' });
    expect(stdout).toMatch(/http\.auth\.token: \(changed, not shown\)[^]*Applied 4 changes/);

    const schema = await new Api(api.baseUrl).get('/countersign.schema.json');
    const fits = new Ajv({ strict: false, validateFormats: false }).compile(schema);
    expect(
      [parse(text), parse(await exported(api)), { agents: { a: { nme: 'A' } } }].map((one) => fits(one)),
    ).toEqual([true, true, false]);
  });
});

describe('tools from an OpenAPI document', () => {
  const SPEC = 'test/fixtures/shop.openapi.yaml';

  test("the command's YAML applies, and its write waits for approval and is then sent as the document says", async () => {
    const api = await product.project();
    const { stdout, stderr } = await runCli([
      'openapi',
      'import',
      SPEC,
      'refund_order',
      '--base-url',
      product.shop.url,
    ]);
    expect(stderr).toContain('Set SHOP_X_KEY');
    expect(names(await apply(api, stdout, '', { SHOP_X_KEY: 'hush' }))).toEqual([
      'create tools.refund_order',
    ]);

    product.model.respond(({ last }) =>
      last.kind === 'customer' ? call('refund_order', { id: '7', id_2: 'mine', amount: 5 }) : recite(last),
    );
    const chat = await api.chat();
    await chat.say('Refund order 7');
    expect(product.shop.requests).toEqual([]);
    await chat.decide('approve');
    await chat.replies(2);
    expect(product.shop.requests).toMatchObject([
      {
        method: 'POST',
        path: '/orders/7/refunds',
        headers: { 'x-key': 'hush', 'content-type': 'application/vnd.api+json' },
      },
    ]);
    expect(product.shop.requests[0].json).toEqual({ id: 'mine', amount: 5 });
  });

  test('a key that goes in the query is sent and never shown, whatever its name and looks', async () => {
    const api = await emptyProject();
    const spec = parse(await readFile(SPEC, 'utf8'));
    spec.components.securitySchemes = { code: { type: 'apiKey', in: 'query', name: 'code' } };
    spec.security = [{ code: [] }];
    const file = await api.post(
      `/v1/openapi/tools?operations=refund_order&base_url=${product.shop.url}`,
      spec,
    );
    const report = await apply(api, JSON.stringify(file), '', { SHOP_CODE: 'hush&a' });
    const text = await exported(api);
    expect(names(await apply(api, text))).toEqual([]);

    product.shop.respond(({ query }) => ({ json: query }));
    const tried = await api.post('/v1/tools/refund_order/test', {
      arguments: { id: '7', amount: 5 },
      send: true,
    });
    expect(product.shop.requests.map(({ query }) => query)).toEqual([{ code: 'hush&a' }]);
    expect(JSON.stringify([report, text, tried, await api.get('/v1/tools/refund_order')])).not.toContain(
      'hush',
    );
  });

  test('over REST, a listed read becomes a tool that runs', async () => {
    const api = await emptyProject();
    const spec = parse(await readFile(SPEC, 'utf8'));
    const [{ name }] = (await api.post('/v1/openapi/operations', spec)).data;
    const file = await api.post(`/v1/openapi/tools?operations=${name}&base_url=${product.shop.url}`, spec);
    await apply(api, JSON.stringify(file), '', { SHOP_X_KEY: 'hush', HOME: 'leaked' });
    expect((await api.get(`/v1/tools/${name}`)).description).toContain('${HOME}');

    await api.post(`/v1/tools/${name}/test`, { arguments: { order_id: 'a b', page_size: 2 } });
    const [{ path, query, headers }] = product.shop.requests;
    expect([path, query, headers['shop-version']]).toEqual(['/orders/a%20b', { 'page[size]': '2' }, '2']);
  });
});

describeWithShared('vendors', "vendors' OpenAPI documents", () => {
  test('every operation that is listed as supported passes the checks of a save', async () => {
    const api = await emptyProject();
    const specs = (await readdir(sharedPath('vendors'))).filter((name) => name.endsWith('.openapi.json'));
    expect(specs).not.toEqual([]);
    for (const name of specs) {
      const spec = await readFile(sharedPath(`vendors/${name}`), 'utf8');
      const post = async (path: string) =>
        (await api.send('POST', path, spec, { 'content-type': 'application/octet-stream' })).body;
      const supported = (await post('/v1/openapi/operations')).data.flatMap((one: Json) =>
        one.unsupported ? [] : one.name,
      );
      const text = JSON.stringify(
        await post(`/v1/openapi/tools?operations=${supported}&base_url=${product.shop.url}`),
      );
      const variables = Object.fromEntries(
        [...text.matchAll(/\$\{(\w+)}/g)].map(([, variable]) => [variable, 'hush']),
      );
      const { detail, changes } = await apply(api, text, 'dry_run=true', variables);
      expect([name, detail ?? changes.length]).toEqual([name, supported.length]);
    }
  });
});
