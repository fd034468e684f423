import { condition, upsertSearchAttributes, workflowInfo } from '@temporalio/workflow';
import { Alarm } from './alarm.js';
import {
  SEARCH_ATTRIBUTES,
  stateOf,
  type Agenda,
  type ConversationState,
  type ToolReport,
  type ToolStep,
} from './contract.js';
import { deliverReply, loadAgenda, runTool } from './steps.js';
import { takeTurn, type TurnHost } from './turn.js';

const TURN = 'turn';
const DELIVERY = 'delivery';

/** Schedules one run's work. The turn, each action and delivery go side by side, so none holds up another. */
export class Run implements TurnHost {
  private agenda: Agenda = { actions: [], failedReplies: [], toolRuns: {} };
  private agendaIsStale = false;
  private agendaIsUnread = true;
  private turnRequested = false;
  private workEnded = false;
  private lastWorkAt = Date.now();
  private toolsRunning = 0;
  private writing = false;
  private failure?: Error;
  /** What is running, and whether the agenda must be read again when it ends. */
  private readonly running = new Map<string, { recheck: boolean }>();
  private readonly alarm = new Alarm(() => this.agendaChanged());

  constructor(private readonly idleMs: number) {}

  /** A message is the common case, and needs no look at the agenda. */
  requestTurn(seq: number): void {
    this.turnRequested = true;
    // Nothing can be pending from before a conversation's first entry.
    if (seq === 1) this.agendaIsUnread = false;
  }

  agendaChanged(): void {
    this.agendaIsStale = true;
  }

  needsAttention(): boolean {
    return this.agendaIsStale || this.workEnded || this.canStartTurn();
  }

  isBusy(): boolean {
    return this.running.size > 0;
  }

  hasGoneIdle(): boolean {
    return this.hasNothingToDo() && !this.needsAttention() && Date.now() >= this.lastWorkAt + this.idleMs;
  }

  state(): ConversationState {
    if (this.toolsRunning > 0) return stateOf(this.agenda, 'running_tools');
    return stateOf(this.agenda, this.running.has(TURN) ? 'thinking' : undefined);
  }

  async startDueWork(): Promise<void> {
    if (this.failure) throw this.failure;
    this.workEnded = false;
    if (this.canStartTurn()) this.startTurn();
    if (this.agendaIsStale || this.agendaIsUnread) await this.followAgenda();
    if (this.hasNothingToDo() && !this.hasGoneIdle())
      this.alarm.setFor(this.lastWorkAt + this.idleMs, 'idle');
  }

  async runTool(call: ToolStep): Promise<ToolReport> {
    const exclusive = call.mode === 'write';
    if (exclusive) {
      while (this.writing) await condition(() => !this.writing);
      this.writing = true;
    }
    this.toolsRunning++;
    const report = await runTool(call);
    this.toolsRunning--;
    if (exclusive) this.writing = false;
    if (report.runs > 0) this.agenda.toolRuns[call.tool] = report.runs;
    if (report.agendaChanged) this.agendaChanged();
    return report;
  }

  private async followAgenda(): Promise<void> {
    this.agendaIsStale = this.agendaIsUnread = false;
    this.agenda = await loadAgenda();
    const { turn, actions, delivery } = this.agenda;

    if (turn && this.isDue(turn, 'retry the model')) this.startTurn();
    for (const action of actions) {
      if (this.isDue(action, `${action.approvalId ? 'approval of' : 'retry'} ${action.tool}`)) {
        this.start(action.id, true, () => this.runTool(action));
      }
    }
    if (delivery && this.isDue(delivery, 'retry the reply')) {
      this.start(DELIVERY, true, () => deliverReply(delivery.id));
    }
    this.showWaitingForApproval(actions.some((action) => action.approvalId));
  }

  /** Sets the alarm for what is not due yet. */
  private isDue({ dueInMs }: { dueInMs: number }, summary: string): boolean {
    if (dueInMs > 0) this.alarm.setFor(Date.now() + dueInMs, summary);
    return dueInMs <= 0;
  }

  /** A quick customer's next message can come before the last turn's end does. It waits for that. */
  private canStartTurn(): boolean {
    return this.turnRequested && !this.running.has(TURN);
  }

  private startTurn(): void {
    this.turnRequested = false;
    const wasListed = this.agenda.turn !== undefined;
    this.start(TURN, wasListed, () => takeTurn(this));
  }

  private start(name: string, recheck: boolean, work: () => Promise<unknown>): void {
    const current = this.running.get(name);
    if (current) {
      // It may be past the point of noticing what is new.
      current.recheck = true;
      return;
    }
    const job = { recheck };
    this.running.set(name, job);
    void work()
      .catch((error: unknown) => (this.failure = error as Error))
      .then(() => {
        this.running.delete(name);
        this.lastWorkAt = Date.now();
        this.workEnded = true;
        if (job.recheck) this.agendaChanged();
      });
  }

  private hasNothingToDo(): boolean {
    const { turn, actions, delivery } = this.agenda;
    return !this.isBusy() && !turn && !delivery && actions.length === 0;
  }

  /** An upsert is costly, so only a change is sent. */
  private showWaitingForApproval(value: boolean): void {
    const key = SEARCH_ATTRIBUTES.waitingForApproval;
    if (value !== (workflowInfo().typedSearchAttributes.get(key) ?? false))
      upsertSearchAttributes([{ key, value }]);
  }
}
