import type { ServerResponse } from 'node:http';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import { Database } from '../platform/database/database.js';
import { isTransient } from '../platform/database/transient.js';
import type { MessageView, Started } from './conversation.schema.js';
import { Conversations } from './conversations.js';
import type { Accepted, Opened } from './inbox.js';
import type { Progress } from './live-updates.js';
import { messageView, Timeline } from './timeline.js';
import { Watchers } from './watcher.js';

/** How often the database is asked, in case a live update was lost. */
const POLL_MS = 1000;

export interface Waited {
  ended: boolean;
  replies: MessageView[];
}

@Injectable()
export class ReplyWaiter {
  constructor(
    private readonly db: Database,
    private readonly conversations: Conversations,
    private readonly timeline: Timeline,
    private readonly watchers: Watchers,
  ) {}

  /** A new conversation as it stands after its first turn, if it began with a message. */
  async waitForFirst(
    caller: Caller,
    { conversation, accepted }: Opened,
    seconds: number,
    response: ServerResponse,
  ): Promise<Started> {
    if (!accepted) return conversation;
    const { ended, replies } = await this.wait(accepted, seconds, response);
    const current = ended ? await this.conversations.get(caller, conversation.id) : conversation;
    return { ...current, message: accepted.message, replies };
  }

  /** Waits for the turn that answers a message. The message is stored, so trouble only cuts the wait short. */
  async wait(accepted: Accepted, seconds: number, response: ServerResponse): Promise<Waited> {
    if (seconds === 0) return { ended: false, replies: [] };
    try {
      return {
        ended: await this.turnEnds(accepted, seconds, response),
        replies: await this.replies(accepted),
      };
    } catch (error) {
      if (!isTransient(error)) throw error;
      return { ended: false, replies: [] };
    }
  }

  private async turnEnds(
    { message, seq }: Accepted,
    seconds: number,
    response: ServerResponse,
  ): Promise<boolean> {
    const deadline = performance.now() + seconds * 1000;
    const watcher = this.watchers.watch(message.conversation_id, response);
    let progress: Progress | undefined;
    while (true) {
      progress ??= await this.db.first<Progress>`
        SELECT status, last_seq, answered_seq FROM conversations WHERE id = ${message.conversation_id}`;
      if (!progress || progress.answered_seq >= seq || progress.status === 'human') return true;
      const remainingMs = deadline - performance.now();
      if (remainingMs <= 0 || watcher.ended) return false;
      progress = await watcher.nextChange(Math.min(remainingMs, POLL_MS));
    }
  }

  private async replies({ message: { conversation_id }, seq }: Accepted): Promise<MessageView[]> {
    const later = await this.timeline.after(this.db, conversation_id, {
      seq,
      kinds: ['assistant'],
      limit: 20,
    });
    const final = later.findIndex((entry) => !entry.content.interim);
    return later
      .slice(0, final < 0 ? undefined : final + 1)
      .map((entry) => messageView(conversation_id, entry));
  }
}
