import { z } from 'zod';
import { OUR_METADATA } from '../sends.js';
import { contentOf, detail, optionalText, readableItems, type Update } from './update.js';

const party = z.object({ id: z.string() });
const time = z.number().nonnegative();

const eventSchema = z.object({
  sender: party,
  recipient: party,
  timestamp: time.optional(),
  message: z
    .object({
      mid: z.string(),
      text: optionalText,
      attachments: detail(
        z.array(z.object({ type: z.string(), payload: detail(z.object({ url: optionalText })) })),
      ),
      is_echo: detail(z.boolean()),
      is_deleted: detail(z.boolean()),
      metadata: optionalText,
    })
    .optional(),
  message_edit: detail(z.object({ mid: z.string(), text: z.string() })),
  postback: detail(z.object({ title: optionalText, payload: optionalText })),
  delivery: detail(z.object({ mids: detail(z.array(z.string())), watermark: time })),
  read: detail(z.object({ watermark: time.optional() })),
});

/** Its `standby` list is not read: another app owns those threads. */
const entrySchema = z.object({
  id: z.string(),
  time: time.optional(),
  messaging: readableItems(eventSchema),
});

/** Messenger and Instagram share one format. */
export const messengerUpdates: z.ZodType<Update[]> = z
  .object({ entry: readableItems(entrySchema) })
  .transform(({ entry }) =>
    entry.flatMap(({ id, time, messaging }) =>
      messaging.flatMap((event) => updatesIn(event, id, event.timestamp ?? time ?? Date.now())),
    ),
  );

function updatesIn(event: z.output<typeof eventSchema>, accountId: string, at: number): Update[] {
  const { sender, recipient, message, message_edit: edit, postback, delivery, read } = event;
  const common = { accountId, at, address: { userId: (message?.is_echo ? recipient : sender).id } };
  // Reads and edits by the business's own staff say nothing about a customer.
  if (common.address.userId === accountId || message?.is_deleted) return [];

  if (message) {
    const { mid: id, text, attachments, is_echo, metadata } = message;
    const content = contentOf(
      text,
      attachments?.map(({ type, payload }) => ({ type, url: payload?.url })),
    );
    return [
      is_echo
        ? { ...common, kind: 'echo', id, content, isOurs: metadata === OUR_METADATA }
        : { ...common, kind: 'message', id, content },
    ];
  }
  if (edit ?? postback) {
    const text = edit
      ? `[Edited an earlier message to read:]\n${edit.text}`
      : (postback?.title ?? postback?.payload);
    return [{ ...common, kind: 'message', id: `${sender.id} ${at} ${text}`, content: contentOf(text) }];
  }
  if (delivery) {
    const delivered = { ...common, status: 'delivered' } as const;
    return [
      ...(delivery.mids ?? []).map((id): Update => ({ ...delivered, kind: 'receipt', id })),
      { ...delivered, kind: 'watermark', at: delivery.watermark },
    ];
  }
  return read ? [{ ...common, kind: 'watermark', status: 'read', at: read.watermark ?? at }] : [];
}
