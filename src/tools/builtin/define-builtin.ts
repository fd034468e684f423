import type { z } from 'zod';
import type { LockedConversation } from '../../conversations/conversation.js';
import type {
  LocalOutcome,
  Prepared,
  Refusal,
  ToolCall,
  ToolDescription,
  ToolOutcome,
} from '../../executions/tool.js';
import { zodInput } from '../../executions/zod-input.js';
import type { Builtin, BuiltinRules } from './builtin-tools.js';

export type TypedCall<Args> = Omit<ToolCall, 'arguments'> & { arguments: Args };

type Action<Call> =
  | { run: (call: Call) => Promise<ToolOutcome>; resendWindowSeconds?: number }
  | { commit: (call: Call, conversation: LockedConversation) => Promise<LocalOutcome> | LocalOutcome };

type Declaration<Input extends z.ZodObject, Call = TypedCall<z.output<Input>>> = BuiltinRules &
  Omit<ToolDescription, 'inputSchema' | 'argumentFault' | 'destination' | 'prepare'> &
  Action<Call> & {
    input: Input;
    destination?: (call: Call) => unknown;
    prepare?: (call: Call) => Promise<Prepared | Refusal> | Prepared | Refusal;
  };

/** Declares a built-in tool. The gate refuses what `input` refuses, and the tool gets what `input` makes of the rest. */
export function defineBuiltin<Input extends z.ZodObject>(declaration: Declaration<Input>): Builtin {
  const { input, destination, prepare, ...rest } = declaration;
  const typed = (call: ToolCall): TypedCall<z.output<Input>> => ({
    ...call,
    arguments: input.parse(call.arguments),
  });
  const description: Omit<ToolDescription, 'name' | 'title' | 'description' | 'effect'> = {
    ...zodInput(input),
    destination: destination && ((call) => destination(typed(call))),
    prepare: prepare && (async (call) => prepare(typed(call))),
  };
  if ('run' in rest) return { ...rest, ...description, run: (call) => rest.run(typed(call)) };
  return { ...rest, ...description, commit: (call, conversation) => rest.commit(typed(call), conversation) };
}
