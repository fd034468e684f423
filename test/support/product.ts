import { randomBytes } from 'node:crypto';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import pg from 'pg';
import { Api } from './api.js';
import { MockEndpoint } from './mock-endpoint.js';
import { ScriptedModel } from './scripted-model.js';
import { ServerProcess } from './server-process.js';

type Env = Record<string, string | undefined>;

const unique = (prefix: string) => `${prefix}_${randomBytes(6).toString('hex')}`;

export async function createDatabase() {
  const name = unique('test');
  const admin = new pg.Client(process.env.TEST_DATABASE_URL);
  await admin.connect();
  await admin.query(`CREATE DATABASE ${name}`);
  await admin.end();
  const url = new URL(process.env.TEST_DATABASE_URL!);
  url.pathname = name;
  return { name, url: url.href };
}

/** The running product with a database and task queue of its own, a scripted model and an outside service. */
export class Product {
  model!: ScriptedModel;
  shop!: MockEndpoint;
  server!: ServerProcess;
  /** Connected to the product's database. */
  db!: pg.Pool;
  env!: Env;
  root!: Api;
  readonly #processes: ServerProcess[] = [];

  async start(env: Env | ((product: Product) => Env | Promise<Env>)) {
    [this.model, this.shop] = await Promise.all([ScriptedModel.start(), MockEndpoint.start()]);
    const { name, url } = await createDatabase();

    this.db = new pg.Pool({ connectionString: url, max: 2 });
    this.env = {
      DATABASE_URL: url,
      TEMPORAL_ADDRESS: process.env.TEST_TEMPORAL_ADDRESS,
      TEMPORAL_TASK_QUEUE: name,
      OPENAI_BASE_URL: this.model.url,
      COUNTERSIGN_MODEL: 'scripted',
      COUNTERSIGN_ROOT_KEY: unique('root_key'),
      COUNTERSIGN_ENCRYPTION_KEYS: `1:${randomBytes(32).toString('base64')}`,
      COUNTERSIGN_ALLOW_HOSTS: '127.0.0.1',
      COUNTERSIGN_RETRY_SECONDS: '0.05',
      ...(typeof env === 'function' ? await env(this) : env),
    };
    this.server = await this.spawn(['serve', '--worker']);
    this.root = new Api(() => this.server.url, this.env.COUNTERSIGN_ROOT_KEY);
  }

  /** Another process on the same database and task queue, such as `['worker']` or `['serve']`. */
  spawn(command: string[], env: Env = {}) {
    const server = new ServerProcess(command, { ...this.env, ...env });
    this.#processes.push(server);
    return server.start();
  }

  /** kill -9, and start again. */
  async restart() {
    await this.server.stop();
    await this.server.start();
  }

  /** A new project with these tools and an agent named `support`. Returns its admin. */
  async project({ tools = {}, agent = {} }: { tools?: Record<string, object>; agent?: object } = {}) {
    const slug = unique('project');
    const { admin_key } = await this.root.post('/v1/projects', { slug, name: 'Test shop' });
    const api = new Api(this.root.baseUrl, admin_key);
    for (const [name, tool] of Object.entries(tools)) await api.put(`/v1/tools/${name}`, tool);
    await api.put('/v1/agents/support', { name: 'Support', instructions: 'Help the customer.', ...agent });
    return Object.assign(api, { slug });
  }

  /** A read that calls `GET /orders/{order_id}` on the shop. */
  lookupTool(policy?: object) {
    return {
      type: 'http',
      description: 'Looks up an order',
      parameters: [{ name: 'order_id', type: 'string', required: true }],
      http: { method: 'GET', url: `${this.shop.url}/orders/{{ order_id }}` },
      policy,
    };
  }

  /** A write that calls `POST /refunds` on the shop. */
  refundTool(policy?: object, http?: object) {
    return {
      type: 'http',
      title: 'Refund order',
      description: 'Refunds an order',
      parameters: [
        { name: 'order_id', type: 'string', required: true },
        { name: 'amount', type: 'number', required: false },
      ],
      http: { method: 'POST', url: `${this.shop.url}/refunds`, ...http },
      policy,
    };
  }

  async stop() {
    await Promise.all(this.#processes.map((server) => server.stop()));
    await Promise.all([this.model.close(), this.shop.close(), this.db.end()]);
  }
}

/** Runs the product for one test file. A test fails if the model saw a bad prompt or the product logged a fault. */
export function useProduct(env: Parameters<Product['start']>[0] = {}) {
  const product = new Product();
  let linesChecked = 0;
  beforeAll(() => product.start(env));
  afterAll(() => product.stop());
  afterEach(() => {
    const lines = product.server.log.slice(linesChecked);
    linesChecked += lines.length;
    const faults = [...product.model.errors, ...lines.filter((line) => /"level":[56]0/.test(line))];
    product.model.reset();
    product.shop.reset();
    expect(faults).toEqual([]);
  });
  return product;
}

export const verified = (email: string) => ({ customer: { email, verified: true } });
