import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import pg from 'pg';
import { Cipher } from '../crypto/cipher.js';
import { Database } from '../database/database.js';
import { log } from '../log.js';
import { Repeating } from '../repeat.js';
import { Settings } from '../settings.js';

const CHANNEL = 'countersign';
/** NOTIFY takes payloads under 8,000 bytes. */
const PART_LENGTH = 7800;
const BATCH_PAUSE_MS = 10;

type Envelope = [topic: string, message: unknown];

/**
 * Tells listeners in every process that something has happened. It can lose messages, so it only hurries
 * things along: whoever needs certainty also reads the database.
 */
@Injectable()
export class LiveBus implements OnModuleInit, OnModuleDestroy {
  private readonly sender = randomUUID();
  private readonly listeners = new EventEmitter().setMaxListeners(0);
  private readonly partial = new Map<string, string>();
  private outgoing: Envelope[] = [];
  private sending?: Promise<void>;
  private client?: pg.Client;
  private reconnecting?: Repeating;

  constructor(
    private readonly settings: Settings,
    private readonly db: Database,
    private readonly cipher: Cipher,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.listen();
    this.reconnecting = new Repeating('listening for notifications', 500, async () => {
      if (!this.client) await this.listen();
      return false;
    });
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.reconnecting?.stop(), this.sending]);
    await this.client?.end();
  }

  publish(topic: string, message: unknown): void {
    this.listeners.emit(topic, message);
    this.outgoing.push([topic, message]);
    this.sending ??= this.sendBatches();
  }

  /** Returns the function that ends the subscription. */
  subscribe(topic: string, listener: (message: unknown) => void): () => void {
    this.listeners.on(topic, listener);
    return () => this.listeners.off(topic, listener);
  }

  /** Outside any transaction of ours, because NOTIFY makes commits wait for each other. */
  private async sendBatches(): Promise<void> {
    while (this.outgoing.length > 0) {
      // PostgreSQL may spill notifications to disk, and drafts are message text.
      const sealed = this.cipher.seal(this.outgoing).toString('base64');
      this.outgoing = [];
      const parts: string[] = [];
      for (let at = 0; at < sealed.length; at += PART_LENGTH) {
        const last = at + PART_LENGTH >= sealed.length;
        parts.push(`${this.sender} ${last ? 'end' : 'more'} ${sealed.slice(at, at + PART_LENGTH)}`);
      }
      await this.db.run`SELECT pg_notify(${CHANNEL}, part) FROM unnest(${parts}::text[]) AS part`.catch(
        (error: unknown) => log.debug({ error }, 'could not notify other processes'),
      );
      await sleep(BATCH_PAUSE_MS);
    }
    this.sending = undefined;
  }

  private async listen(): Promise<void> {
    const client = new pg.Client({ connectionString: this.settings.env.DATABASE_URL, keepAlive: true });
    client.on('error', (error) => log.debug({ error }, 'lost the notification connection'));
    client.on('notification', ({ payload = '' }) => this.receive(payload));
    await client.connect();
    await client.query(`LISTEN ${CHANNEL}`);
    this.partial.clear();
    this.client = client.once('end', () => (this.client = undefined));
  }

  private receive(payload: string): void {
    const [sender = '', mark, part = ''] = payload.split(' ');
    if (sender === this.sender) return;
    const sealed = (this.partial.get(sender) ?? '') + part;
    if (mark === 'more') {
      this.partial.set(sender, sealed);
      return;
    }
    this.partial.delete(sender);
    try {
      for (const [topic, message] of this.cipher.open<Envelope[]>(Buffer.from(sealed, 'base64'))) {
        this.listeners.emit(topic, message);
      }
    } catch (error) {
      log.warn({ error }, 'could not read a notification');
    }
  }
}
