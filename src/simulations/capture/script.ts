/** The lines, mocks, decisions and expectations that play a conversation again. */
import { isDeepStrictEqual } from 'node:util';
import type { Mock } from '../../conversations/mock.js';
import type { Arguments, ToolDescription } from '../../executions/tool.js';
import { resultIn } from '../../executions/wording.js';
import { parseBody } from '../../platform/outbound/answer-text.js';
import { handoffIn, scenariosIn, type RecordedCall, type Recording } from '../recordings.js';
import type { Expectations, ScriptedDecision } from '../simulation.resource.js';

const DECISIONS: Record<string, ScriptedDecision['decision'] | undefined> = {
  approved: 'approve',
  denied: 'deny',
  expired: 'expire',
};

type FindTool = (name: string) => ToolDescription | undefined;

export interface Script {
  lines: string[];
  mocks: Mock[];
  approvals: ScriptedDecision[];
  expect: Expectations;
}

export function scriptOf(whole: Recording, findTool: FindTool): Script {
  // What follows a handoff is a person's work.
  const handoff = handoffIn(whole);
  const lastSeq = handoff?.seq ?? Infinity;
  const recording = {
    entries: whole.entries.filter(({ seq }) => seq <= lastSeq),
    calls: whole.calls.filter(
      ({ step_seq, tool, error }) => step_seq <= lastSeq && findTool(tool) && error !== 'invalid_arguments',
    ),
  };
  const outside = recording.calls.filter(({ tool }) => !findTool(tool)?.staysInConversation);
  // The test's customer is verified from the start, if they ever were.
  const expected = outside.filter(({ tool, status }) => status !== 'blocked' && tool !== 'verify_customer');
  return {
    lines: recording.entries.flatMap((entry) => (entry.kind === 'customer' ? entry.content.text : [])),
    mocks: mocksOf(outside, whole, findTool),
    approvals: decisionsIn(recording),
    expect: {
      scenario: scenariosIn(recording)[0] ?? null,
      calls: distinct(expected.map((call) => ({ ...patternOf(call), needs_approval: call.needed_approval }))),
      handoff: handoff?.content.reason === 'transfer',
    },
  };
}

/** A model words free text differently each time, so only numbers, flags and single words identify a call. */
function patternOf(call: RecordedCall): { tool: string; arguments: Arguments } {
  const { tool, arguments: args } = call;
  const isStable = (value: unknown): boolean =>
    typeof value === 'string' ? !/\s/.test(value) : typeof value !== 'object';
  return { tool, arguments: Object.fromEntries(Object.entries(args).filter(([, value]) => isStable(value))) };
}

function mocksOf(calls: RecordedCall[], recording: Recording, findTool: FindTool): Mock[] {
  const mocks: Mock[] = [];
  let lastWrite: string | undefined;
  // A call that never ran needs a mock only for its `prepare` step, and any equal call's will do.
  const unsent = calls.filter(
    ({ attempts, tool }) => attempts === 0 && findTool(tool)?.prepare !== undefined,
  );
  for (const call of [...calls.filter(({ attempts }) => attempts > 0), ...unsent]) {
    const mock = { ...patternOf(call), ...answerTo(call, recording), ...preparedOf(call) };
    const earlier = mocks.find(
      (other) => other.tool === mock.tool && isDeepStrictEqual(other.arguments, mock.arguments),
    );
    if (!earlier) mocks.push(mock);
    // The first mock that matches answers, so a later answer goes in front, to apply after the write that changed it.
    else if (
      call.attempts > 0 &&
      lastWrite &&
      earlier.after !== lastWrite &&
      !isDeepStrictEqual(earlier, mock)
    )
      mocks.unshift({ ...mock, after: lastWrite });
    if (findTool(call.tool)?.effect === 'write') lastWrite = call.tool;
  }
  // One with fewer arguments would also match the calls of one with more.
  return mocks.sort((a, b) => Object.keys(b.arguments ?? {}).length - Object.keys(a.arguments ?? {}).length);
}

function preparedOf({ request: { prepared } }: RecordedCall): Pick<Mock, 'prepared'> {
  return prepared
    ? { prepared: { summary: prepared.summary, amount: prepared.amount, currency: prepared.currency } }
    : {};
}

function answerTo({ id, status, result, request }: RecordedCall, { entries }: Recording): Partial<Mock> {
  const outcome = entries
    .filter((entry) => entry.kind === 'outcome')
    .findLast(({ content }) => content.executionId === id);
  const text = (outcome ? resultIn(outcome.content.data) : result) ?? status;
  if (status === 'unknown') return { lost: true };
  if (status === 'failed') return { error: text };
  if (status === 'blocked' && !request.prepared) return { refusal: text };
  return { result: status === 'succeeded' ? parseBody(text) : 'The request succeeded.' };
}

function decisionsIn({ entries, calls }: Recording): ScriptedDecision[] {
  let lines = 0;
  return entries.flatMap((entry) => {
    if (entry.kind === 'customer') lines++;
    if (entry.kind !== 'approval') return [];
    const decision = DECISIONS[entry.content.status];
    const call = calls.find(({ id }) => id === entry.content.executionId);
    return decision && call
      ? { ...patternOf(call), decision, customer_message: call.request.customerMessage, after_line: lines }
      : [];
  });
}

function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
