import { chatsOf, type Bench } from '../bench.js';
import { copyRows } from '../copy-rows.js';
import { Countersign } from '../countersign.js';
import { orderCall, orderTool, SHOP, times, turnWith } from '../generated.js';
import type { Http } from '../http.js';
import { listRequests, type ListRequest, type OpenApi } from '../list-routes.js';
import type { AgentDefinition } from '../peer-protocol.js';
import { atMost, format, progress, type Finding } from '../report.js';
import type { Script } from '../script.js';
import { connect } from '../servers.js';
import { interleave, median, sum, timed } from '../statistics.js';
import { statementsDuring } from '../usage.js';
import { askingForRefund, REFUND_TOOL } from './backlog.js';
import { generateLibrary, putArticles } from './knowledge.js';

const SMALL = 1000;
/** Messages, and executions, that the product writes itself before they are copied. */
const REAL = 100;
const SAMPLES_A_ROUND = 10;
/** A request this slow needs only one sample a round to show it. */
const SLOW_MS = 200;
/** Both databases can fill a page of this size from most lists, so they do the same work. */
const PAGE = '10';

const WRITE = orderTool('change', 'write', { rate_limits: [{ max: 400, per: 'minute', scope: 'project' }] });
const AGENT: AgentDefinition = {
  ...SHOP,
  slug: 'stored',
  tools: [orderTool('look_up', 'read'), WRITE, REFUND_TOOL],
};
/** Two messages and two executions. */
const CHAT: Script = {
  agent: AGENT,
  turns: [turnWith(0, [orderCall('look_up', 0), orderCall(WRITE.name, 0)])],
};
const TIMED_STATEMENTS = {
  'Limit check': 'INSERT INTO meter_readings',
  'Audit append': 'INSERT INTO audit_entries',
};

/** Milliseconds, by the name of what was timed. */
type Timings = [name: string, ms: number][];

interface Store {
  name: string;
  product: Countersign;
  api: Http;
  /** The path to request, by a name that is the same for both stores. */
  lists: Map<string, string>;
}

/** A path's parameter is taken from the first row of the list above it. */
async function fill(api: Http, { path, query }: ListRequest): Promise<string | undefined> {
  const [, parent, rest] = /^(.+?)\/\{\w+\}(.*)$/.exec(path) ?? [];
  if (!parent) return `${path}?${new URLSearchParams(query).toString()}`;
  const [first] = (await api.send<{ data: { id?: string; slug?: string }[] }>('GET', parent)).data;
  return first && fill(api, { path: `${parent}/${String(first.slug ?? first.id)}${String(rest)}`, query });
}

async function findLists(api: Http, samples: Record<string, string>): Promise<Map<string, string>> {
  const document = await api.send<OpenApi>('GET', '/openapi.json');
  const { requests, untried } = listRequests(document, samples);
  const lists = new Map([['/v1/overview', '/v1/overview']]);
  for (const { path, query } of requests) {
    const filters = Object.entries(query).map(([name, value]) =>
      samples[name] === value ? name : `${name}=${value}`,
    );
    const name = `${path} ${filters.join(' ')}`;
    const takesLimit = document.paths[path]?.get?.parameters?.some((parameter) => parameter.name === 'limit');
    try {
      const filled = await fill(api, { path, query: takesLimit ? { ...query, limit: PAGE } : query });
      if (!filled) throw new Error('its parent list is empty');
      await api.send('GET', filled);
      lists.set(name, filled);
    } catch (error) {
      untried.push(`${name} (${String(error)})`);
    }
  }
  for (const name of untried) console.log(`Not timed: ${name}`);
  return lists;
}

async function grow(databaseUrl: string, size: number): Promise<void> {
  const cleanup = new AsyncDisposableStack();
  try {
    const sql = await connect(cleanup, databaseUrl);
    await copyRows(sql, Math.ceil(size / REAL) - 1);
    const { rows } = await sql.query<{ stored: number }>(`
      SELECT least(
        (SELECT count(*) FROM executions), (SELECT count(*) FROM entries WHERE kind IN ('customer', 'assistant'))
      )::integer AS stored`);
    if (Number(rows[0]?.stored) < size) throw new Error(`Copying left fewer than ${format(size)} rows.`);
  } finally {
    await cleanup.disposeAsync();
  }
}

async function createStore(bench: Bench, name: string, size: number): Promise<Store> {
  progress(`Storing ${format(size)} messages and executions`);
  const product = await Countersign.start(name, bench);
  const api = await product.addAgent(AGENT);
  const { articles } = generateLibrary();
  await putArticles(api, articles);
  const customers = await bench.playLanes(product, [[askingForRefund(AGENT)], times(REAL / 2, () => CHAT)]);
  await bench.end(chatsOf(customers));

  await grow(product.databaseUrl, size);

  const { data: entries } = await api.send<{ data: Record<string, unknown>[] }>('GET', '/v1/audit');
  const customer = String(customers[0]?.play.id);
  const lists = await findLists(api, {
    action: String(entries[0]?.action),
    actor: String(entries[0]?.actor),
    agent: AGENT.slug,
    channel: 'api',
    conversation: String(customers[0]?.chat.workflowId),
    customer,
    expires_within_seconds: '3600',
    file: 'articles.csv',
    from: new Date(performance.timeOrigin).toISOString(),
    identifier: customer,
    label: 'rare',
    q: String(articles[0]?.title),
    simulated: 'true',
    subject: String(entries[0]?.subject),
    to: new Date().toISOString(),
    tool: WRITE.name,
  });
  return { name, product, api, lists };
}

async function timeList({ api, lists }: Store, name: string): Promise<Timings> {
  const path = lists.get(name);
  if (!path) throw new Error(`${name} failed on the large database.`);
  return [[name, await timed(() => api.send('GET', path))]];
}

async function timeWrites(bench: Bench, { product }: Store): Promise<Timings> {
  const timings: Timings = [];
  const statements = await statementsDuring(bench.servers.sql, product.name, async () => {
    const customers = await bench.playAndEnd(product, [times(SAMPLES_A_ROUND, () => CHAT)]);
    for (const { turnMs } of customers) timings.push(['A turn with a read and a write', sum(turnMs)]);
  });
  for (const [name, text] of Object.entries(TIMED_STATEMENTS)) {
    const matching = statements.filter(({ query }) => query.includes(text));
    if (matching.length === 0) throw new Error(`No statement held "${text}".`);
    timings.push([name, sum(matching.map(({ ms }) => ms)) / sum(matching.map(({ calls }) => calls))]);
  }
  return timings;
}

export async function scale(bench: Bench): Promise<Finding[]> {
  const { stored, rounds } = bench.options;
  const small = await createStore(bench, 'small', SMALL);
  const large = await createStore(bench, 'large', stored);

  /** The stores take turns sample by sample, so that a passing disturbance falls on both. */
  async function compare(samples: number, time: (store: Store) => Promise<Timings>): Promise<Finding[]> {
    await interleave([small, large], Math.ceil(samples / rounds), () => time);
    const results = await interleave([small, large], samples, () => time);
    const timingsOf = (store: Store): Timings => results.get(store.name)?.flat() ?? [];
    return [...new Set(timingsOf(small).map(([name]) => name))].map((name) => {
      const medianOn = (store: Store): number =>
        median(timingsOf(store).flatMap(([timedName, ms]) => (timedName === name ? ms : [])));
      const [few, many] = [medianOn(small), medianOn(large)];
      return {
        measure: `${format(stored)} stored: ${name.trim()}, ms`,
        figures: { countersign: many },
        targets: [atMost(2, `x the ${format(few)} ms with ${format(SMALL)}`, many / few)],
      };
    });
  }

  const findings: Finding[] = [];
  for (const name of small.lists.keys()) {
    const isSlow = (await timeList(large, name)).some(([, ms]) => ms > SLOW_MS);
    findings.push(
      ...(await compare(isSlow ? rounds : rounds * SAMPLES_A_ROUND, (store) => timeList(store, name))),
    );
  }
  return [...findings, ...(await compare(rounds, (store) => timeWrites(bench, store)))];
}
