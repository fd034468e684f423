import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DEFAULT_FALLBACK_MESSAGE } from '../agents/agent.resource.js';
import type { Conversation, LockedConversation } from '../conversations/conversation.js';
import type { ModelResult } from '../model/model.js';
import { closeOperation, openOperation, type OperationKey } from '../operations/operation-log.js';
import { Settings } from '../platform/settings.js';
import { after, backoffMs, earliest } from '../platform/time.js';

/** Tries in a row before an unusable answer ends the turn, or an unavailable provider parks it. */
const QUICK_TRIES = 3;
/** A customer who would wait longer than this for the next try gets the holding message. */
const PATIENCE_MS = 15_000;
const PLAIN_GOODBYE = 'This conversation is now closed. Write again if you need anything else.';

type Setback = Extract<ModelResult, { kind: 'unusable' | 'unavailable' | 'rejected' }>;

/** One item for each model that a project uses, however many conversations wait for it. */
function outageOf({ project, agent }: Conversation): OperationKey {
  return { project_id: project.id, kind: 'model_outage', subject: agent?.model ?? 'default' };
}

/** What a turn does when the model lets it down. Whatever happens, it does not end in silence. */
@Injectable()
export class Setbacks {
  private readonly recentlyWell = new LRUCache<string, true>({ max: 1000, ttl: 10_000 });

  constructor(private readonly settings: Settings) {}

  async handle(conversation: LockedConversation, setback: Setback): Promise<void> {
    const failures = ++conversation.row.turn_failures;
    if (setback.kind === 'unavailable') return this.waitForProvider(conversation, setback);
    conversation.row.turn_steps++;
    if (setback.kind === 'rejected' || failures >= QUICK_TRIES)
      this.giveUp(conversation, `model_${setback.code}`);
  }

  /** Outcomes are told in plain words. A customer whose own message is unanswered is handed to a person. */
  giveUp(conversation: LockedConversation, reason: string): void {
    conversation.tellPlainly();
    if (!conversation.owesTurn) return;
    // Only its goodbye is missing, and no person can take it over.
    if (conversation.row.status === 'resolved') return conversation.reply({ text: PLAIN_GOODBYE });
    conversation.reply({ text: conversation.agent?.fallback_message ?? DEFAULT_FALLBACK_MESSAGE });
    conversation.become('human', reason);
  }

  /** The provider has answered, which ends any outage. */
  async recover(conversation: LockedConversation): Promise<void> {
    const { row, tx } = conversation;
    const outage = outageOf(conversation);
    const key = `${outage.project_id} ${outage.subject}`;
    if (row.turn_parked_at || !this.recentlyWell.has(key)) {
      await closeOperation(tx, outage);
      this.recentlyWell.set(key, true);
    }
    row.turn_failures = 0;
    row.turn_due_at = null;
  }

  private async waitForProvider(
    conversation: LockedConversation,
    setback: Extract<Setback, { kind: 'unavailable' }>,
  ): Promise<void> {
    const { row, now, tx } = conversation;
    const { COUNTERSIGN_RETRY_SECONDS, COUNTERSIGN_OUTAGE_HANDOFF_SECONDS } = this.settings.env;
    const firstMs = COUNTERSIGN_RETRY_SECONDS * 1000;
    // The jitter is what lets parked conversations resume gradually.
    const waitMs = (setback.retryAfterMs ?? 0) + backoffMs(row.turn_failures, firstMs, 30 * firstMs);
    const spentMs = setback.usage.reduce((sum, call) => sum + call.latencyMs, 0);
    row.turn_due_at = after(now, waitMs);
    if (!row.turn_parked_at && row.turn_failures < QUICK_TRIES && spentMs + waitMs < PATIENCE_MS) return;

    const outage = outageOf(conversation);
    await openOperation(tx, {
      ...outage,
      conversation_id: null,
      source: outage.subject,
      reason: setback.code,
    });
    this.recentlyWell.delete(`${outage.project_id} ${outage.subject}`);
    conversation.tellPlainly();
    if (!conversation.owesTurn) return;

    if (!row.turn_parked_at && conversation.agent) {
      conversation.say({ text: conversation.agent.holding_message, interim: true });
    }
    row.turn_parked_at ??= now;
    const handoffAt = after(row.turn_parked_at, COUNTERSIGN_OUTAGE_HANDOFF_SECONDS * 1000);
    if (now >= handoffAt) this.giveUp(conversation, 'model_outage');
    else row.turn_due_at = earliest(after(now, waitMs), handoffAt);
  }
}
