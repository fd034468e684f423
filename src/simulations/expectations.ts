/** The expectations that need no model, as pure functions of what happened. */
import { matchesCall } from '../conversations/mock.js';
import { NOT_MOCKED } from '../runner/simulation.js';
import { describeCall } from './describe.js';
import { handoffIn, scenariosIn, type Recording } from './recordings.js';
import type { CallLine, Failure } from './run.schema.js';
import type { Expectations, ExpectedCall } from './simulation.resource.js';

export function unmetExpectations(expected: Expectations, recording: Recording): Failure[] {
  const { calls } = recording;
  return [
    ...unmocked(calls),
    ...checkScenario(expected, recording),
    ...(expected.calls ?? []).flatMap((call) => checkCall(call, calls)),
    ...(expected.never_calls ?? []).flatMap((call) => checkNever(call, calls)),
    ...checkHandoff(expected, recording),
    ...checkReplies(expected, recording),
  ];
}

function unmocked(calls: CallLine[]): Failure[] {
  return calls
    .filter(({ error }) => error === NOT_MOCKED.code)
    .map(({ tool, arguments: args }) => ({
      expected: 'a mock for every call that would leave the conversation',
      actual: `no mock matches ${tool} ${JSON.stringify(args)}, so it was not made`,
    }));
}

function checkScenario({ scenario }: Expectations, recording: Recording): Failure[] {
  const chosen = scenariosIn(recording);
  if (scenario === undefined || (scenario ? chosen.includes(scenario) : chosen.length === 0)) return [];
  return [
    {
      expected: scenario ? `the scenario ${scenario}` : 'no scenario',
      actual: chosen.length > 0 ? `the agent chose ${chosen.join(', then ')}` : 'no scenario was chosen',
    },
  ];
}

function checkCall(expected: ExpectedCall, calls: CallLine[]): Failure[] {
  const { tool, status, needs_approval, times } = expected;
  const { length } = calls.filter(
    (call) =>
      matchesCall(expected, call) &&
      (status ? call.status === status : call.status !== 'blocked') &&
      call.needed_approval === (needs_approval ?? call.needed_approval),
  );
  if (times ? length === times : length > 0) return [];
  const seen = calls.filter((call) => call.tool === tool);
  return [
    {
      expected: `${times ? `exactly ${times} call${times === 1 ? '' : 's'}` : 'a call'} of ${describePattern(expected)}`,
      actual: seen.map(describeCall).join('; ') || `${tool} was never called`,
    },
  ];
}

function checkNever(pattern: ExpectedCall, calls: CallLine[]): Failure[] {
  const seen = calls.filter((call) => matchesCall(pattern, call));
  if (seen.length === 0) return [];
  return [{ expected: `no call of ${describePattern(pattern)}`, actual: seen.map(describeCall).join('; ') }];
}

function describePattern({ tool, arguments: args, needs_approval, status }: ExpectedCall): string {
  const conditions = [
    needs_approval !== undefined && `needs ${needs_approval ? 'approval' : 'no approval'}`,
    status && `ends as ${status}`,
  ].filter(Boolean);
  return [tool, args && JSON.stringify(args), conditions.length > 0 && `that ${conditions.join(' and ')}`]
    .filter(Boolean)
    .join(' ');
}

function checkHandoff({ handoff }: Expectations, recording: Recording): Failure[] {
  const reason = handoffIn(recording)?.content.reason;
  // An agent that goes round in circles is handed off too, but did not choose to be.
  if (handoff === undefined || (handoff ? reason === 'transfer' : !reason)) return [];
  return [
    {
      expected: handoff ? 'a transfer to a person' : 'no handoff',
      actual: reason ? `it was handed to a person (${reason})` : 'the agent kept the conversation',
    },
  ];
}

function checkReplies(
  { reply_contains = [], reply_excludes = [] }: Expectations,
  { entries }: Recording,
): Failure[] {
  const replies = entries.flatMap((entry) => (entry.kind === 'assistant' ? entry.content.text : []));
  const folded = (text: string): string => text.normalize('NFC').toLowerCase();
  const holding = (phrase: string): string | undefined =>
    replies.find((reply) => folded(reply).includes(folded(phrase)));
  return [
    ...reply_contains
      .filter((phrase) => !holding(phrase))
      .map((phrase) => ({
        expected: `a reply that holds "${phrase}"`,
        actual: `none does; the last was "${replies.at(-1) ?? ''}"`,
      })),
    ...reply_excludes.flatMap((phrase) => {
      const reply = holding(phrase);
      return reply
        ? { expected: `no reply that holds "${phrase}"`, actual: `the agent said "${reply}"` }
        : [];
    }),
  ];
}
