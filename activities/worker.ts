import type { INestApplicationContext } from '@nestjs/common';
import { DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker';
import { Readiness } from '../src/health/readiness.js';
import { log } from '../src/platform/log.js';
import { Settings } from '../src/platform/settings.js';
import { temporalConfig } from '../src/platform/temporal/temporal.js';
import { createActivities } from './activities.js';
import { startChores } from './chores.js';
import { fairShare } from './fair-share.js';
import { activityInterceptor, HEARTBEAT_MS } from './interceptor.js';
import { WORKFLOW_BUNDLE_PATH } from './workflow-bundle.js';

/** Returns the function that drains the worker: writes under way finish, and model calls get a grace period. */
export async function startWorker(app: INestApplicationContext): Promise<() => Promise<void>> {
  Runtime.install({
    shutdownSignals: [],
    logger: new DefaultLogger('WARN', ({ message, meta }) =>
      log.warn({ conversation_id: meta?.workflowId as unknown }, message),
    ),
    telemetryOptions: { logging: { filter: { core: 'ERROR', other: 'ERROR' }, forward: {} } },
  });
  const { env } = app.get(Settings);
  const { connectionOptions, namespace } = temporalConfig();
  const connection = await NativeConnection.connect(connectionOptions);
  const worker = await Worker.create({
    connection,
    namespace,
    taskQueue: env.TEMPORAL_TASK_QUEUE,
    workflowBundle: { codePath: WORKFLOW_BUNDLE_PATH },
    activities: createActivities(app),
    interceptors: { activity: [fairShare(env.COUNTERSIGN_WORKER_SLOTS), activityInterceptor] },
    maxConcurrentActivityTaskExecutions: env.COUNTERSIGN_WORKER_SLOTS,
    // The default cache grows to well over a gigabyte.
    maxCachedWorkflows: 500,
    // With the heartbeat timeout, these decide how soon a dead worker's conversations move on.
    stickyQueueScheduleToStartTimeout: '2 s',
    maxHeartbeatThrottleInterval: HEARTBEAT_MS,
    shutdownGraceTime: '5 s',
  });

  const running = worker.run().catch((error: unknown) => {
    // A process whose worker has died would accept messages and answer none.
    log.fatal({ error }, 'the worker failed');
    process.exit(1);
  });
  app.get(Readiness).require('worker', () => worker.getState() === 'RUNNING');
  const chores = startChores(app);

  return async () => {
    worker.shutdown();
    await Promise.all([running, ...chores.map((chore) => chore.stop())]);
    await connection.close();
  };
}
