import type { Conversation } from '../conversations/conversation.js';
import { matchesCall, type Mock } from '../conversations/mock.js';
import type {
  Arguments,
  LocalOutcome,
  Prepared,
  Refusal,
  RemoteTool,
  Tool,
  ToolCall,
  ToolDescription,
  ToolOutcome,
} from '../executions/tool.js';

const SIMULATED_RESULT = 'The request succeeded. (This is a simulation: nothing was really changed.)';
export const NOT_MOCKED: Refusal = { code: 'not_mocked', text: 'The tool is not available.' };

/**
 * The one place where a simulated conversation parts from a real one. The gate judges the real tool's description
 * under its real policy. The playground replaces the function behind a write, and a saved test every function
 * that could reach beyond the conversation.
 */
export function toolFor(conversation: Conversation, tool: Tool, args: Arguments): Tool {
  const { row, mocks } = conversation;
  if (!row.simulated) return tool;
  if (mocks) {
    const mock = mocks.find(
      (one) =>
        matchesCall(one, { tool: tool.name, arguments: args }) &&
        (!one.after || Object.hasOwn(row.tool_runs, one.after)),
    );
    return tool.staysInConversation && !mock ? tool : mocked(tool, mock);
  }
  if (tool.effect === 'read' || tool.staysInConversation) return tool;
  return { ...describe(tool), commit: (call) => unsendable(tool, call) ?? pretend(tool, call) };
}

function describe(tool: Tool): ToolDescription {
  const {
    run,
    commit,
    resendWindowSeconds,
    ...description
  }: ToolDescription & Partial<Record<'run' | 'commit' | 'resendWindowSeconds', unknown>> = tool;
  return description;
}

function unsendable(tool: Tool, call: ToolCall): LocalOutcome | undefined {
  const request = tool.preview?.(call);
  if (!request || !('error' in request)) return undefined;
  return { kind: 'failed', code: 'invalid_request', text: `The request was not sent. ${request.error}` };
}

function pretend(tool: Tool, call: ToolCall): LocalOutcome {
  return {
    kind: 'succeeded',
    text: SIMULATED_RESULT,
    response: { simulated: true, request: tool.preview?.(call) },
  };
}

function mocked(tool: Tool, mock: Mock | undefined): RemoteTool {
  return {
    ...describe(tool),
    prepare: tool.prepare && (() => Promise.resolve(preparedBy(mock, tool))),
    run: (call) => Promise.resolve(unsendable(tool, call) ?? outcomeOf(mock)),
  };
}

function preparedBy(mock: Mock | undefined, { title }: Tool): Prepared | Refusal {
  if (!mock) return NOT_MOCKED;
  return mock.refusal
    ? { code: 'mocked_refusal', text: mock.refusal }
    : (mock.prepared ?? { summary: title });
}

function outcomeOf(mock: Mock | undefined): ToolOutcome {
  if (!mock) return { kind: 'failed', ...NOT_MOCKED };
  const { result, lost, error = mock.refusal } = mock;
  if (lost) return { kind: 'in_doubt', code: 'timeout', text: 'The service did not answer in time.' };
  if (error) return { kind: 'failed', code: 'mocked_error', text: error };
  return { kind: 'succeeded', text: typeof result === 'string' ? result : JSON.stringify(result) };
}
