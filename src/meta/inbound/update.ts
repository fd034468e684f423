import { z } from 'zod';
import type { Attachment } from '../../conversations/entry.js';
import type { Progress } from '../../delivery/delivery.entity.js';
import { log } from '../../platform/log.js';
import type { Address } from '../address.js';
import type { GraphError } from '../sends.js';

export interface Content {
  text: string;
  attachments?: Attachment[];
}

interface Common {
  accountId: string;
  /** The customer, whichever way the message went. */
  address: Address;
  /** In milliseconds, by Meta's clock. */
  at: number;
}

export type MessageUpdate = Common & { kind: 'message'; id: string; content: Content; name?: string };
/** A message from the business. `isOurs` when it says so itself; without that it may still be. */
export type EchoUpdate = Common & { kind: 'echo'; id: string; content: Content; isOurs?: boolean };
export type ReceiptUpdate = Common & {
  kind: 'receipt';
  id: string;
  status: Progress | 'refused';
  error?: GraphError;
};
/** A receipt for everything that was sent up to `at`. */
export type WatermarkUpdate = Common & { kind: 'watermark'; status: Progress };

/** One thing that a webhook reports, in the same form for all three channels. */
export type Update = MessageUpdate | EchoUpdate | ReceiptUpdate | WatermarkUpdate;

/** The same when Meta delivers the update again. */
export function identityOf(update: Update): string {
  if (update.kind === 'watermark') return `${update.address.userId} ${update.status} ${update.at}`;
  return update.kind === 'receipt' ? `${update.id} ${update.status}` : update.id;
}

/** An item that cannot be read is left out, since refusing it would have Meta send its whole batch for days. */
export function readableItems<Item>(schema: z.ZodType<Item>): z.ZodType<Item[]> {
  const read = (item: unknown): Item[] => {
    const { data, error } = schema.safeParse(item);
    if (error)
      log.warn({ field: error.issues[0]?.path.join('.') }, 'left out an unreadable update from Meta');
    return error ? [] : [data];
  };
  return z
    .array(z.unknown())
    .default([])
    .transform((items) => items.flatMap(read));
}

/** A detail whose absence or odd shape is no reason to lose the message. */
export function detail<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return schema.optional().catch(undefined);
}

export const optionalText = detail(z.string().min(1));

const ATTACHMENT_NAMES = new Map([
  ['audio', 'audio or voice note'],
  ['fallback', 'link'],
  ['ig_reel', 'reel'],
  ['share', 'shared post'],
  ['story_mention', 'mention in a story'],
]);

/** The model is told what came, and that it cannot look at it, so that it does not pretend to have. */
export function contentOf(text: string | undefined, attachments: Attachment[] = []): Content {
  if (attachments.length === 0) return { text: text ?? '[A message of a kind that cannot be shown here]' };
  const descriptions = attachments.map(({ type, filename }) => {
    const name = [ATTACHMENT_NAMES.get(type) ?? type, filename && JSON.stringify(filename)]
      .filter(Boolean)
      .join(' ');
    return `[Attachment: ${name}. Its content cannot be seen or heard here]`;
  });
  return { text: [...descriptions, ...(text ? [text] : [])].join('\n'), attachments };
}
