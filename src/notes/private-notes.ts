import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import type { EntriesQuery } from '../conversations/conversation.schema.js';
import type { Entry } from '../conversations/entry.js';
import { Timeline } from '../conversations/timeline.js';
import { Database } from '../platform/database/database.js';
import { toPage, type Page } from '../platform/http/paging.js';
import type { NoteView } from './note.schema.js';

/** Notes on a conversation. They are entries of it, which messages, events and prompts all leave out. */
@Injectable()
export class PrivateNotes {
  constructor(
    private readonly db: Database,
    private readonly store: ConversationStore,
    private readonly timeline: Timeline,
  ) {}

  async create(caller: Caller, id: string, text: string): Promise<NoteView> {
    return this.store.changeFor(caller, id, (conversation) =>
      view(id, conversation.append('note', { text, author: caller.name })),
    );
  }

  async list(caller: Caller, id: string, { limit, cursor }: EntriesQuery): Promise<Page<NoteView>> {
    await this.store.get(caller, id);
    const notes = await this.timeline.after(this.db, id, { seq: cursor, kinds: ['note'], limit: limit + 1 });
    const page = toPage(notes, limit, (note) => note.seq);
    return { ...page, data: page.data.map((note) => view(id, note)) };
  }
}

function view(conversationId: string, { id, content, createdAt }: Entry<'note'>): NoteView {
  return { id, conversation_id: conversationId, ...content, created_at: createdAt.toISOString() };
}
