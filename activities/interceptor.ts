import { ApplicationFailure } from '@temporalio/common';
import type { ActivityInterceptorsFactory } from '@temporalio/worker';
import { isTransient } from '../src/platform/database/transient.js';
import { log } from '../src/platform/log.js';

export const HEARTBEAT_MS = 1500;

/** Heartbeats for every activity, and reduces each failure to a code, since Temporal copies it into history. */
export const activityInterceptor: ActivityInterceptorsFactory = (context) => ({
  inbound: {
    async execute(input, next) {
      const { isLocal, activityType, workflowExecution } = context.info;
      const heartbeat = isLocal ? undefined : setInterval(() => context.heartbeat(), HEARTBEAT_MS);
      try {
        return await next(input);
      } catch (error) {
        const code = isTransient(error) ? 'database_unavailable' : 'internal_error';
        log[code === 'internal_error' ? 'error' : 'warn'](
          { error, code, activity: activityType, conversation_id: workflowExecution?.workflowId },
          'an activity failed',
        );
        throw ApplicationFailure.create({ type: code, message: code });
      } finally {
        clearInterval(heartbeat);
      }
    },
  },
});
