import type { RemoteTool, ToolCall, ToolOutcome } from '../executions/tool.js';
import { log } from '../platform/log.js';

export type Timed<Outcome> = Outcome & { durationMs: number };

export const TOOL_BROKE = { code: 'tool_error', text: 'The tool ran into an internal error.' };

/** Runs a tool once. One that throws may have thrown after sending, so that counts as doubt. */
export async function attempt(tool: RemoteTool, call: ToolCall): Promise<Timed<ToolOutcome>> {
  const startedAt = performance.now();
  const outcome = await tool.run(call).catch((error: unknown): ToolOutcome => {
    log.error({ error, tool: tool.name, execution_id: call.executionId }, 'a tool threw');
    return { kind: 'in_doubt', ...TOOL_BROKE };
  });
  return { ...outcome, durationMs: Math.round(performance.now() - startedAt) };
}

/** The parts of an outcome that the ledger keeps. */
export function recordOf(outcome: Timed<ToolOutcome>): {
  error?: string;
  text: string;
  response: unknown;
  durationMs: number;
} {
  const { text, response = text, durationMs } = outcome;
  return { error: outcome.kind === 'succeeded' ? undefined : outcome.code, text, response, durationMs };
}
