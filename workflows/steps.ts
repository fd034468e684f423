import { proxyActivities, proxyLocalActivities, type ActivityOptions } from '@temporalio/workflow';
import type { Activities, ToolReport, ToolStep } from './contract.js';

// An activity throws only when its worker or the database is away, so it is retried until they are back.
// What a provider, tool or channel answers is a result, and the waits that follow are in the agenda.
const retry = { initialInterval: '500 ms', maximumInterval: '4 s' } as const;

/** The heartbeat is what notices a dead worker; the long timeout only backs up each step's own. */
const ordinary: ActivityOptions = { startToCloseTimeout: '30 min', heartbeatTimeout: '5 s', retry };
const local = { startToCloseTimeout: '3 min', retry } as const;

export const { callModel, deliverReply } = proxyActivities<Activities>(ordinary);
export const { loadAgenda } = proxyLocalActivities<Activities>(local);

/** A local activity saves a round trip, but holds up signals and queries, so only quick reads are local. */
export function runTool({ id, tool, mode }: ToolStep): Promise<ToolReport> {
  const activities =
    mode === 'quick_read'
      ? proxyLocalActivities<Activities>({ ...local, summary: tool })
      : proxyActivities<Activities>({ ...ordinary, summary: tool });
  return activities.runTool(id);
}
