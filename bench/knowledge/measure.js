// Measures search through the API: recall on labelled questions, then time and memory as the articles grow.
// Usage: npm run build && node bench/knowledge/measure.js <folder with articles.jsonl and questions.jsonl>
import { execFileSync, spawn } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ApiClient } from '../../dist/cli/api-client.js';
import { startPostgres } from '../../dist/cli/embedded/postgres.js';
import { startTemporal } from '../../dist/cli/embedded/temporal.js';
import { passagesOf } from '../../dist/src/knowledge/search/passages.js';

const SIZES = [10_000, 50_000, 100_000];
const ROOT_KEY = randomBytes(16).toString('hex');

const readLines = async (name) =>
  (await readFile(join(process.argv[2], name), 'utf8'))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const [articles, questions] = await Promise.all(['articles.jsonl', 'questions.jsonl'].map(readLines));

async function startServer(running) {
  const folder = await mkdtemp(join(tmpdir(), 'countersign-bench-'));
  running.defer(() => rm(folder, { recursive: true, force: true }));
  const keep = (service) => running.adopt(service, service.stop);
  const env = {
    PORT: '0',
    DATABASE_URL: keep(await startPostgres({ folder })).url,
    TEMPORAL_ADDRESS: keep(await startTemporal({ folder })).address,
    // `serve` insists on a model, which searching by words never calls.
    OPENAI_BASE_URL: 'http://127.0.0.1:9',
    COUNTERSIGN_ROOT_KEY: ROOT_KEY,
    COUNTERSIGN_ENCRYPTION_KEYS: `1:${randomBytes(32).toString('base64')}`,
  };
  const main = join(import.meta.dirname, '../../dist/cli/main.js');
  const server = spawn(process.execPath, [main, 'serve'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  running.defer(() => server.kill() && once(server, 'exit'));
  for await (const line of createInterface({ input: server.stdout })) {
    if (line.includes('"msg":"ready"')) return { url: JSON.parse(line).url, pid: server.pid };
  }
  throw new Error('The server did not start');
}

const search = async (api, q) =>
  (await api.request('GET', `/v1/knowledge/search?${new URLSearchParams({ q })}`)).data;

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Ranking is tuned on the first half alone. A hash of the question decides its half. */
async function measureRecall(api) {
  const ranks = { tuned: [], 'held out': [], all: [] };
  for (const { question, relevant } of questions) {
    const rank = (await search(api, question)).findIndex(({ article }) => relevant.includes(article)) + 1;
    const half = createHash('sha256').update(question).digest()[0] % 2 ? 'held out' : 'tuned';
    for (const name of [half, 'all']) ranks[name].push(rank || Infinity);
  }
  return Object.entries(ranks).map(([name, list]) => {
    const mean = (value) =>
      Number((list.reduce((sum, rank) => sum + value(rank), 0) / list.length).toFixed(3));
    const recalls = [1, 3, 5, 10].map((k) => [`recall@${k}`, mean((rank) => rank <= k)]);
    return {
      questions: `${name} (${list.length})`,
      ...Object.fromEntries(recalls),
      'MRR@10': mean((rank) => 1 / rank),
    };
  });
}

async function measureSearch(api, pid) {
  const first = await timed(() => search(api, 'address'));
  const times = [];
  for (const { question } of questions) times.push(await timed(() => search(api, question)));
  times.sort((a, b) => a - b);
  const percentile = (share) => Number(times[Math.floor(times.length * share)].toFixed(1));
  const memory = Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024);
  return {
    'first search ms': Math.round(first),
    'p50 ms': percentile(0.5),
    'p95 ms': percentile(0.95),
    'server MB': memory,
  };
}

const running = new AsyncDisposableStack();
try {
  const { url, pid } = await startServer(running);
  const project = await new ApiClient(url, ROOT_KEY).request('POST', '/v1/projects', {
    slug: 'bench',
    name: 'Bench',
  });
  const api = new ApiClient(url, project.admin_key);
  let [saved, passages, savingMs] = [0, 0, 0];
  // The articles are repeated under new slugs, so every word of a question matches ever more passages.
  const saveNext = async () => {
    const { id, title, body } = articles[saved % articles.length];
    const slug = saved++ < articles.length ? id : `copy-${saved}`;
    savingMs += await timed(() => api.request('PUT', `/v1/knowledge/articles/${slug}`, { title, body }));
    passages += passagesOf(body).length;
  };

  while (saved < articles.length) await saveNext();
  console.table(await measureRecall(api));
  const growth = [];
  for (const size of SIZES) {
    while (passages < size) await saveNext();
    growth.push({
      passages,
      articles: saved,
      'saving s': Number((savingMs / 1000).toFixed(1)),
      ...(await measureSearch(api, pid)),
    });
  }
  console.table(growth);
} finally {
  await running.disposeAsync();
}
