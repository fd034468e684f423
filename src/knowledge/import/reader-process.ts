import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { Unreadable, type Extracted, type Format, type SourceFile } from './formats.js';

// The entry point of a process that reads one file. A thread does the reading while the main thread watches,
// since a heap limit does not count the buffers that an archive or PDF inflates into.

const MAX_MEMORY_MB = 768;
const MAX_SECONDS = 60;
const WATCH_EVERY_MS = 20;

export interface Job {
  format: Format;
  file: SourceFile;
}

export type Verdict = { articles: Required<Extracted>[] } | { fault: string };

function supervise(job: Job): void {
  const reader = new Worker(new URL(import.meta.url), { workerData: job });
  const finish = (verdict: Verdict): void => {
    void reader.terminate();
    process.send?.(verdict);
  };
  reader
    .on('message', finish)
    .on('error', () => finish({ fault: 'is damaged, or nested too deeply to read' }));
  setTimeout(
    () => finish({ fault: `takes more than ${MAX_SECONDS} seconds to read. Split it` }),
    MAX_SECONDS * 1000,
  );
  setInterval(() => {
    if (process.memoryUsage.rss() > MAX_MEMORY_MB * 2 ** 20)
      finish({ fault: `takes more than ${MAX_MEMORY_MB} MB of memory to read. Split it` });
  }, WATCH_EVERY_MS);
}

async function read({ format, file }: Job): Promise<Verdict> {
  const { extract } = await import('./extract.js');
  try {
    return { articles: await extract(format, file) };
  } catch (error) {
    if (error instanceof Unreadable) return { fault: error.message };
    throw error;
  }
}

if (isMainThread) process.once('message', supervise).once('disconnect', () => process.exit());
else parentPort?.postMessage(await read(workerData as Job));
