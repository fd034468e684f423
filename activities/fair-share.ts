import { ApplicationFailure, ApplicationFailureCategory } from '@temporalio/common';
import type { ActivityInterceptorsFactory } from '@temporalio/worker';
import { setTimeout as sleep } from 'node:timers/promises';

/** A project may hold this many slots for each that is free: alone it gets four fifths, and the next four fifths of the rest. */
const HELD_PER_FREE = 4;
/** Waiting in the slot first keeps a long backlog from spinning through Temporal. */
const PATIENCE_MS = 1000;

/**
 * Temporal's fairness decides who gets the next free slot, but frees none: one project's slow calls could hold them
 * all. So an activity beyond its project's share goes back to the queue, unstarted.
 */
export function fairShare(slots: number): ActivityInterceptorsFactory {
  const held = new Map<string | undefined, number>();
  let free = slots;
  const hasShare = (project?: string): boolean => (held.get(project) ?? 0) < HELD_PER_FREE * free;
  const take = (project: string | undefined, count: number): void => {
    held.set(project, (held.get(project) ?? 0) + count);
    free -= count;
  };

  return ({ info }) => ({
    inbound: {
      async execute(input, next) {
        if (info.isLocal) return next(input);
        const project = info.priority?.fairnessKey;
        if (!hasShare(project)) await sleep(PATIENCE_MS);
        if (!hasShare(project)) {
          const code = 'project_busy';
          throw ApplicationFailure.create({
            type: code,
            message: code,
            category: ApplicationFailureCategory.BENIGN,
          });
        }
        take(project, 1);
        try {
          return await next(input);
        } finally {
          take(project, -1);
        }
      },
    },
  });
}
