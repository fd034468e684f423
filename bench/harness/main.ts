import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { Bench } from './bench.js';
import { CONTENDERS, type Contender } from './contender.js';
import { Countersign } from './countersign.js';
import { generateConversations, LONG_SHOP } from './generated.js';
import { Mocks } from './mocks.js';
import { readOptions, type Options } from './options.js';
import { startPeer } from './peer.js';
import { Replay } from './replay.js';
import { findingsTable, progress, type Finding } from './report.js';
import { backlog } from './rows/backlog.js';
import { firstToken } from './rows/first-token.js';
import { knowledge, KNOWLEDGE_PEER_AGENTS } from './rows/knowledge.js';
import { long } from './rows/long.js';
import { mainRows } from './rows/main-rows.js';
import { scale } from './rows/scale.js';
import { slowModel } from './rows/slow-model.js';
import { dealer, readRecordings } from './script.js';
import { Servers } from './servers.js';

/** In running order. The last two leave the servers loaded, so nothing that compares contenders follows them. */
const EXTRA_ROWS = { slowModel, firstToken, knowledge, long, scale, backlog };

async function setUp(
  options: Options,
  cleanup: AsyncDisposableStack,
  preparePeers: () => Promise<void>,
): Promise<Bench> {
  const scripts = options.data ? await readRecordings(options.data) : generateConversations();
  const agents = [...new Set(scripts.map(({ agent }) => agent)), LONG_SHOP];
  const peers = CONTENDERS.filter((name) => name !== 'countersign').filter((name) =>
    options.only.includes(name),
  );
  if (peers.length > 0) await preparePeers();

  progress('Starting the servers and the contenders');
  const replay = new Replay();
  const mocks = cleanup.adopt(await new Mocks(replay).start(), (started) => started.stop());
  const servers = await Servers.start(cleanup, Boolean(options.profile ?? options.scale));
  const nodeFlags = options.profile ? ['--cpu-prof', `--cpu-prof-dir=${resolve(options.profile)}`] : [];
  const countersign = await Countersign.start('countersign', { servers, mocks }, nodeFlags);
  for (const agent of agents) await countersign.addAgent(agent);
  const contenders: Contender[] = [countersign];
  for (const name of peers)
    contenders.push(await startPeer(name, { servers, mocks }, [...agents, ...KNOWLEDGE_PEER_AGENTS]));
  return new Bench(options, scripts, servers, mocks, replay, countersign, contenders);
}

/** Each table is printed as soon as it is known, so that a later failure does not lose it. */
async function measure(bench: Bench): Promise<object | undefined> {
  const { options } = bench;
  const print = (findings: Finding[]): void => console.log(`\n${findingsTable(findings)}\n`);

  progress('Warming up');
  const warmUp = dealer(bench.scripts)(options.concurrency, options.warmUp);
  for (const contender of bench.contenders) await bench.playAndEnd(contender, warmUp);

  const rows = options.main ? await mainRows(bench) : undefined;
  if (rows) print(rows.findings);
  if (rows?.profile) console.log(`${rows.profile}\n`);
  for (const [flag, row] of Object.entries(EXTRA_ROWS)) {
    if (!options[flag as keyof typeof EXTRA_ROWS]) continue;
    progress(`Measuring: ${flag}`);
    print(await row(bench));
  }
  return rows?.summary;
}

export async function main(preparePeers: () => Promise<void>): Promise<void> {
  const options = readOptions();
  const cleanup = new AsyncDisposableStack();
  const interrupted = new Promise<never>((_, reject) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => reject(new Error('Interrupted.')));
  });
  try {
    const summary = await Promise.race([setUp(options, cleanup, preparePeers).then(measure), interrupted]);
    await cleanup.disposeAsync();
    const machine = `${availableParallelism()} cores (${String(cpus()[0]?.model)}), Node ${process.version}`;
    console.log(
      `${options.data ?? 'Generated conversations'}; ${machine}; ${Math.round(process.uptime())} s in all.`,
    );
    if (options.profile) console.log(`The profiler slowed Countersign. Its files are in ${options.profile}.`);
    if (options.json) console.log(JSON.stringify(summary));
  } catch (error) {
    console.error(`The benchmark failed. ${error instanceof Error ? error.message : String(error)}`);
    await cleanup.disposeAsync();
    // Other lanes may still be waiting for their replies.
    process.exit(1);
  }
}
