import { randomUUID } from 'node:crypto';
import type { LiveUpdates } from '../conversations/live-updates.js';

/** A reply as it is being written. It is provisional until its message is stored. */
export class Draft {
  private id?: string;
  private length = 0;

  constructor(
    private readonly live: LiveUpdates,
    private readonly conversationId: string,
  ) {}

  write(text: string): void {
    if (!this.id) [this.id, this.length] = [randomUUID(), 0];
    this.live.publish(this.conversationId, {
      type: 'draft.delta',
      draft_id: this.id,
      offset: this.length,
      text,
    });
    this.length += text.length;
  }

  /** Its message has been stored, so there is nothing left to discard. */
  keep(): void {
    this.id = undefined;
  }

  discard(): void {
    if (this.id) this.live.publish(this.conversationId, { type: 'draft.discarded', draft_id: this.id });
    this.id = undefined;
  }
}
