import { Injectable } from '@nestjs/common';
import type { ProjectConfig } from '../configuration/project-config.js';
import type { LockedConversation } from '../conversations/conversation.js';
import { Cipher, type Sealed } from '../platform/crypto/cipher.js';
import type { Sql, Transaction } from '../platform/database/sql.js';
import { after, DAY_MS } from '../platform/time.js';
import { accountName, addressDigests, type Account, type Address } from './address.js';

const WINDOW_MS = DAY_MS;

type StoredAddress = Address & { account: string };

/** What ties one conversation to a person on one of Meta's accounts. */
export interface Thread {
  conversation_id: string;
  address: StoredAddress;
  /** By Meta's clock. Null while only the business has written. */
  last_message_at: Date | null;
  /** Free text may be sent until then. All of a person's threads agree on it. */
  window_closes_at: Date;
}

type Row = Omit<Thread, 'address'> & { address: Sealed<StoredAddress> };

@Injectable()
export class Threads {
  constructor(private readonly cipher: Cipher) {}

  /** Keeps every other transaction from this person's updates, and returns their threads, newest first. */
  async lock(tx: Transaction, project: ProjectConfig, account: Account, address: Address): Promise<Thread[]> {
    const { user, phone } = addressDigests(project, account, address);
    for (const digest of [phone, user]) if (digest) await tx.lock(digest.toString('hex'));
    // A number can pass to someone else, who then has another user id.
    const rows = await tx.rows<Row>`
      SELECT * FROM meta_threads
      WHERE user_digest = ${user} OR (phone_digest = ${phone} AND (user_digest IS NULL OR ${user}::bytea IS NULL))
      ORDER BY conversation_id DESC`;
    return rows.map((row) => this.open(row));
  }

  async of(sql: Sql, conversationIds: string[]): Promise<Thread[]> {
    const rows =
      await sql.rows<Row>`SELECT * FROM meta_threads WHERE conversation_id = ANY (${conversationIds})`;
    return rows.map((row) => this.open(row));
  }

  /** Carries over what the person's newest thread knows. */
  async save(
    { tx, id, project, now }: LockedConversation,
    account: Account,
    given: Address,
    newest?: Thread,
  ): Promise<void> {
    const address = {
      account: accountName(account),
      userId: given.userId ?? newest?.address.userId,
      phone: given.phone ?? newest?.address.phone,
    };
    const { user, phone } = addressDigests(project, account, address);
    await tx.run`
      INSERT INTO meta_threads (conversation_id, user_digest, phone_digest, address, last_message_at, window_closes_at)
      VALUES (${id}, ${user}, ${phone}, ${this.cipher.seal(address)}, ${newest?.last_message_at}, ${newest?.window_closes_at ?? now})
      ON CONFLICT (conversation_id) DO UPDATE
      SET user_digest = excluded.user_digest, phone_digest = excluded.phone_digest, address = excluded.address`;
  }

  /** Returns the conversations whose window had closed. */
  async openWindow(tx: Transaction, conversationIds: string[], writtenAt: Date): Promise<string[]> {
    const rows = await tx.rows<{ conversation_id: string; had_closed: boolean }>`
      WITH before AS (SELECT * FROM meta_threads WHERE conversation_id = ANY (${conversationIds}) FOR NO KEY UPDATE)
      UPDATE meta_threads t SET
        heard_at = clock_timestamp(),
        last_message_at = greatest(before.last_message_at, ${writtenAt}),
        window_closes_at = greatest(before.window_closes_at, ${after(writtenAt, WINDOW_MS)})
      FROM before WHERE t.conversation_id = before.conversation_id
      RETURNING t.conversation_id, before.window_closes_at <= clock_timestamp() AS had_closed`;
    return rows.filter((row) => row.had_closed).map((row) => row.conversation_id);
  }

  /** Meta has the last word on the window. False when the customer has written since it refused the send. */
  async closeWindow(sql: Sql, conversationId: string, refusedAt: Date): Promise<boolean> {
    const closed = await sql.first`
      UPDATE meta_threads SET window_closes_at = least(window_closes_at, ${refusedAt})
      WHERE conversation_id = ${conversationId} AND (heard_at IS NULL OR heard_at < ${refusedAt}) RETURNING 1`;
    return closed !== undefined;
  }

  private open({ conversation_id, address, last_message_at, window_closes_at }: Row): Thread {
    return { conversation_id, address: this.cipher.open(address), last_message_at, window_closes_at };
  }
}
