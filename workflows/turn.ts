import { sleep } from '@temporalio/workflow';
import type { ToolReport, ToolStep } from './contract.js';
import { callModel } from './steps.js';

export interface TurnHost {
  runTool(call: ToolStep): Promise<ToolReport>;
  agendaChanged(): void;
}

/** Model, tools, model, until the model step says to stop. That step also counts the calls and ends a loop. */
export async function takeTurn(host: TurnHost): Promise<void> {
  while (true) {
    const { calls, agendaChanged } = await callModel();
    if (agendaChanged) host.agendaChanged();
    if (!calls) return;

    const reports: ToolReport[] = [];
    for (const batch of inBatches(calls)) {
      reports.push(...(await Promise.all(batch.map((call) => finishCall(host, call)))));
    }
    if (reports.some((report) => report.endsTurn)) return;
  }
}

async function finishCall(host: TurnHost, call: ToolStep): Promise<ToolReport> {
  while (true) {
    const report = await host.runTool(call);
    if (report.retryInMs === undefined) return report;
    await sleep(report.retryInMs, { summary: `retry ${call.tool}` });
  }
}

/** Neighbouring reads run side by side. A write runs alone, so the calls after it see what it did. */
function inBatches(calls: ToolStep[]): ToolStep[][] {
  const batches: ToolStep[][] = [];
  for (const call of calls) {
    const open = batches.at(-1);
    if (open && call.mode !== 'write' && open[0]?.mode !== 'write') open.push(call);
    else batches.push([call]);
  }
  return batches;
}
