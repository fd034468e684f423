import { Injectable } from '@nestjs/common';
import { Cipher, type Sealed } from '../platform/crypto/cipher.js';
import type { Sql } from '../platform/database/sql.js';
import type { MessageView } from './conversation.schema.js';
import type { Entry, EntryKind, Message } from './entry.js';

export interface EntryRow {
  id: string;
  seq: number;
  kind: EntryKind;
  content: Sealed<unknown>;
  created_at: Date;
}

/** `delivery` is null for what is not pushed anywhere. */
export type Delivered<Item> = Item & { delivery: string | null };

export function messageView(
  conversationId: string,
  message: Message & { delivery?: string | null },
): MessageView {
  return {
    id: message.id,
    conversation_id: conversationId,
    role: message.kind,
    text: message.content.text,
    attachments: message.kind === 'assistant' ? undefined : message.content.attachments,
    created_at: message.createdAt.toISOString(),
    delivery: message.delivery ?? null,
  };
}

/** Reads a conversation's entries, always oldest first. */
@Injectable()
export class Timeline {
  constructor(private readonly cipher: Cipher) {}

  async after<Kind extends EntryKind>(
    sql: Sql,
    conversationId: string,
    { seq, kinds, limit }: { seq: number; kinds: readonly Kind[]; limit: number },
  ): Promise<Delivered<Entry<Kind>>[]> {
    const rows = await sql.rows<Delivered<EntryRow>>`
      SELECT id, seq, kind, content, created_at, (SELECT status FROM deliveries WHERE id = e.id) AS delivery
      FROM entries e WHERE conversation_id = ${conversationId} AND seq > ${seq} AND kind = ANY (${kinds})
      ORDER BY seq LIMIT ${limit}`;
    return rows.map((row) => ({ ...this.open<Kind>(row), delivery: row.delivery }));
  }

  async latest<Kind extends EntryKind>(
    sql: Sql,
    conversationId: string,
    { kinds, limit }: { kinds: readonly Kind[]; limit: number },
  ): Promise<Entry<Kind>[]> {
    const rows = await sql.rows<EntryRow>`
      SELECT id, seq, kind, content, created_at FROM entries
      WHERE conversation_id = ${conversationId} AND kind = ANY (${kinds}) ORDER BY seq DESC LIMIT ${limit}`;
    return rows.reverse().map((row) => this.open<Kind>(row));
  }

  open<Kind extends EntryKind = EntryKind>({ id, seq, kind, content, created_at }: EntryRow): Entry<Kind> {
    return { id, seq, kind, createdAt: created_at, content: this.cipher.open(content) } as Entry<Kind>;
  }
}
