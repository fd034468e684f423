/**
 * Everything that crosses between the workflow and the rest. All of it lands in Temporal's history, so it
 * holds ids, tool names, counts and codes, and never text.
 */
import { defineSearchAttributeKey } from '@temporalio/common';
import { defineQuery, defineSignal } from '@temporalio/workflow';

/** The workflow's type. Its id is the conversation's id. */
export const CONVERSATION_WORKFLOW = 'conversation';

export interface RunOptions {
  /** A run with nothing pending completes after this long. */
  idleMs: number;
  /** A run continues as new once its history has this many events. */
  maxEvents: number;
}

// Signals are wake-ups: the facts are already in PostgreSQL, so a lost or repeated one changes nothing.
export const messageReceived = defineSignal<[seq: number]>('messageReceived');
export const approvalDecided = defineSignal<[approvalId: string]>('approvalDecided');
export const replyRetried = defineSignal<[replyId: string]>('replyRetried');
export const wake = defineSignal('wake');

export const stateQuery = defineQuery<ConversationState>('state');

export const SEARCH_ATTRIBUTES = {
  project: defineSearchAttributeKey('Project', 'KEYWORD'),
  channel: defineSearchAttributeKey('Channel', 'KEYWORD'),
  waitingForApproval: defineSearchAttributeKey('WaitingForApproval', 'BOOL'),
};

export const PHASES = [
  'idle',
  'thinking',
  'running_tools',
  'waiting_for_model',
  'delivering',
  'waiting_for_approval',
] as const;
export type Phase = (typeof PHASES)[number];

export interface ConversationState {
  phase: Phase;
  pendingApprovals: string[];
  /** How often each tool has run in this conversation. */
  toolRuns: Record<string, number>;
  failedReplies: string[];
}

export interface ToolStep {
  /** The execution's id. */
  id: string;
  tool: string;
  /** A `quick_read` is known to be fast enough for a local activity. */
  mode: 'quick_read' | 'read' | 'write';
}

/** All that a conversation has pending, as PostgreSQL knows it. Waits are relative, so clocks need not agree. */
export interface Agenda {
  turn?: { dueInMs: number };
  /** Tool calls that outlast their turn: waiting for approval, for a free slot or for another try. */
  actions: (ToolStep & { dueInMs: number; approvalId?: string })[];
  /** The oldest reply that has yet to reach its channel. */
  delivery?: { id: string; dueInMs: number };
  failedReplies: string[];
  toolRuns: Record<string, number>;
}

export interface ModelStep {
  /** The calls to run before the model is asked again. Without this field, the turn has stopped. */
  calls?: ToolStep[];
  agendaChanged?: true;
}

export interface ToolReport {
  /** How often this tool has now run in the conversation. */
  runs: number;
  /** The turn should wait this long and run the call again. */
  retryInMs?: number;
  agendaChanged?: true;
  /** The call ended the turn, as a handoff does. */
  endsTurn?: true;
}

/** Each activity reads the conversation's id from the workflow's, and is safe to run twice. */
export interface Activities {
  loadAgenda: () => Promise<Agenda>;
  callModel: () => Promise<ModelStep>;
  runTool: (executionId: string) => Promise<ToolReport>;
  deliverReply: (replyId: string) => Promise<void>;
}

/** `doing` is what a live run is busy with; without it, the phase follows from the agenda. */
export function stateOf(agenda: Agenda, doing?: Phase): ConversationState {
  const pendingApprovals = agenda.actions.flatMap((action) => action.approvalId ?? []);
  const { toolRuns, failedReplies } = agenda;
  return { phase: doing ?? phaseOf(agenda), pendingApprovals, toolRuns, failedReplies };
}

function phaseOf({ turn, actions, delivery }: Agenda): Phase {
  if (turn) return turn.dueInMs > 0 ? 'waiting_for_model' : 'thinking';
  if (actions.some((action) => !action.approvalId)) return 'running_tools';
  if (delivery) return 'delivering';
  return actions.length > 0 ? 'waiting_for_approval' : 'idle';
}
