import { z } from 'zod';
import type { Address } from '../address.js';
import { contentOf, detail, optionalText, readableItems, type Content, type Update } from './update.js';

const MEDIA_TYPES = ['image', 'video', 'audio', 'document', 'sticker'] as const;
/** Nobody expects an answer to these. */
const SILENT_TYPES = ['reaction', 'system'];
const STATUSES = {
  sent: 'sent',
  delivered: 'delivered',
  read: 'read',
  played: 'read',
  failed: 'refused',
} as const;

const timestamp = z.coerce
  .number()
  .nonnegative()
  .transform((seconds) => seconds * 1000);
const media = detail(
  z.object({ id: optionalText, mime_type: optionalText, caption: optionalText, filename: optionalText }),
);
const choice = detail(z.object({ title: z.string() }));

const messageSchema = z.object({
  id: z.string(),
  timestamp,
  type: z.string(),
  from: optionalText,
  from_user_id: optionalText,
  to: optionalText,
  text: detail(z.object({ body: optionalText })),
  image: media,
  video: media,
  audio: media,
  document: media,
  sticker: media,
  location: detail(z.object({ latitude: z.coerce.number(), longitude: z.coerce.number() })),
  button: detail(z.object({ text: optionalText })),
  interactive: detail(z.object({ button_reply: choice, list_reply: choice })),
});
type Message = z.output<typeof messageSchema>;

const statusSchema = z.object({
  id: z.string(),
  timestamp,
  status: z.enum(['sent', 'delivered', 'read', 'played', 'failed']),
  recipient_id: optionalText,
  recipient_user_id: optionalText,
  errors: detail(z.array(z.object({ code: z.int() }))),
});

const contactSchema = z.object({
  wa_id: optionalText,
  user_id: optionalText,
  profile: detail(z.object({ name: optionalText })),
});

const valueSchema = z.object({
  metadata: z.object({ phone_number_id: z.string() }).optional(),
  contacts: readableItems(contactSchema),
  messages: readableItems(messageSchema),
  message_echoes: readableItems(messageSchema),
  statuses: readableItems(statusSchema),
});

export const whatsappUpdates: z.ZodType<Update[]> = z
  .object({ entry: readableItems(z.object({ changes: readableItems(z.object({ value: valueSchema })) })) })
  .transform(({ entry }) => entry.flatMap(({ changes }) => changes.flatMap(({ value }) => updatesIn(value))));

function updatesIn({
  metadata,
  contacts,
  messages,
  message_echoes,
  statuses,
}: z.output<typeof valueSchema>): Update[] {
  if (!metadata) return [];
  const accountId = metadata.phone_number_id;
  const names = new Map(
    contacts.flatMap(({ wa_id, user_id, profile }) => [
      [wa_id, profile?.name],
      [user_id, profile?.name],
    ]),
  );
  const isSpoken = ({ type }: Message): boolean => !SILENT_TYPES.includes(type);
  return [
    ...messages.filter(isSpoken).map((message): Update => ({
      kind: 'message',
      accountId,
      id: message.id,
      at: message.timestamp,
      address: addressOf(message.from, message.from_user_id),
      name: names.get(message.from ?? message.from_user_id),
      content: contentIn(message),
    })),
    ...message_echoes.filter(isSpoken).map((echo): Update => ({
      kind: 'echo',
      accountId,
      id: echo.id,
      at: echo.timestamp,
      address: addressOf(echo.to),
      content: contentIn(echo),
    })),
    ...statuses.map((status): Update => ({
      kind: 'receipt',
      accountId,
      id: status.id,
      at: status.timestamp,
      address: addressOf(status.recipient_id, status.recipient_user_id),
      status: STATUSES[status.status],
      error: status.errors?.[0],
    })),
  ];
}

function addressOf(number: string | undefined, userId?: string): Address {
  return { userId, phone: number?.replace(/^\+?/, '+') };
}

function contentIn(message: Message): Content {
  const { type, text, button, interactive, location } = message;
  const mediaType = MEDIA_TYPES.find((each) => each === type);
  if (mediaType) {
    const { id, caption, ...file } = message[mediaType] ?? {};
    return contentOf(caption, [{ type, media_id: id, ...file }]);
  }
  if (location)
    return contentOf(`[Location: latitude ${location.latitude}, longitude ${location.longitude}]`);
  if (type === 'contacts' || type === 'order') return contentOf(undefined, [{ type }]);
  return contentOf(
    text?.body ?? button?.text ?? (interactive?.button_reply ?? interactive?.list_reply)?.title,
  );
}
