import { isRecord, nestsDeeperThan } from '../platform/json.js';

const MAX_ARGUMENT_DEPTH = 32;

/** A call as it is kept in a provider's message, with the provider's own fields beside these. */
export interface ToolCall {
  [field: string]: unknown;
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
}

/** Providers refuse a prompt that holds any other name, even one that their model made up. */
export const validToolName = (name: string): string =>
  /^[\w-]{1,64}$/.test(name) ? name : 'invalid_tool_name';

/** A rounded id would name another order, so such a number stays text, for the tool's schema to judge. */
function keepDigits(_key: string, value: unknown, context?: { source?: string }): unknown {
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER ? context?.source : value;
}

export function parseArguments(text: string): Record<string, unknown> | undefined {
  // Several servers send an empty string for a tool without parameters.
  if (text.trim() === '') return {};
  try {
    const value: unknown = JSON.parse(text, keepDigits);
    return isRecord(value) && !nestsDeeperThan(MAX_ARGUMENT_DEPTH, value) ? value : undefined;
  } catch {
    return undefined;
  }
}
