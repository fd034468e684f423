import { pino } from 'pino';

/** Messages and causes can quote customers' text or secrets, so a log keeps an error's kind and frames only. */
function describeError(error: unknown): { type: string; code?: string; frames?: string[] } {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.constructor.name,
    code: 'code' in error ? String(error.code) : undefined,
    frames: error.stack
      ?.slice(error.stack.indexOf(error.message) + error.message.length)
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => line.startsWith('at ')),
  };
}

/** Log ids and codes, never content. Pass an error as `error`. */
export const log = pino({ serializers: { error: describeError } });
