import type { Conversation } from '../conversations/conversation.js';
import type { LocalOutcome, Tool, ToolCall, ToolDescription } from '../executions/tool.js';

const SIMULATED_RESULT = 'The request succeeded. (This is a simulation: nothing was really changed.)';

/**
 * The one place where a simulated conversation parts from a real one. The gate judges the real tool's description
 * under its real policy, and only the function behind a write is replaced.
 */
export function toolFor({ row }: Conversation, tool: Tool): Tool {
  if (!row.simulated || tool.effect === 'read' || tool.staysInConversation) return tool;
  const { run, ...description }: ToolDescription & { run?: unknown } = tool;
  return { ...description, commit: (call) => simulate(tool, call) };
}

function simulate(tool: Tool, call: ToolCall): LocalOutcome {
  const request = tool.preview?.(call);
  if (request && 'error' in request)
    return { kind: 'failed', code: 'invalid_request', text: `The request was not sent. ${request.error}` };
  return { kind: 'succeeded', text: SIMULATED_RESULT, response: { simulated: true, request } };
}
