import { Injectable } from '@nestjs/common';
import { LiveBus } from '../platform/live/live-bus.js';
import type { ConversationRow } from './conversation.entity.js';

export type Progress = Pick<ConversationRow, 'status' | 'last_seq' | 'answered_seq'>;

export type LiveUpdate =
  | ({ type: 'changed' } & Progress)
  | { type: 'draft.delta'; draft_id: string; offset: number; text: string }
  | { type: 'draft.discarded'; draft_id: string };

/** What is happening in a conversation right now, for whoever is waiting on it in any process. */
@Injectable()
export class LiveUpdates {
  constructor(private readonly bus: LiveBus) {}

  changed({ id, status, last_seq, answered_seq }: ConversationRow): void {
    this.publish(id, { type: 'changed', status, last_seq, answered_seq });
  }

  publish(conversationId: string, update: LiveUpdate): void {
    this.bus.publish(conversationId, update);
  }

  subscribe(conversationId: string, listener: (update: LiveUpdate) => void): () => void {
    return this.bus.subscribe(conversationId, (update) => listener(update as LiveUpdate));
  }
}
