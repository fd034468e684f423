import { z } from 'zod';
import { PHASES } from '../../workflows/contract.js';
import { DEFAULT_CHANNEL } from '../channels/channel.resource.js';
import { customerClaimSchema, customerFilterSchema, customerSchema } from '../customers/customer.schema.js';
import { limitSchema, pageQuery, seqCursorSchema } from '../platform/http/paging.js';
import { labelSchema, slugSchema, timestampSchema } from '../platform/http/validation.js';
import { CONVERSATION_STATUSES, PRIORITIES } from './conversation.entity.js';
import { MESSAGE_KINDS } from './entry.js';

const MAX_METADATA_LENGTH = 65_536;

export const messageTextSchema = z.string().min(1).max(50_000);

export const newConversationSchema = z.strictObject({
  agent: slugSchema,
  channel: slugSchema.default(DEFAULT_CHANNEL),
  customer: customerClaimSchema.optional(),
  metadata: z
    .record(z.string(), z.unknown())
    .refine(
      (value) => JSON.stringify(value).length <= MAX_METADATA_LENGTH,
      `must be at most ${MAX_METADATA_LENGTH} characters of JSON`,
    )
    .default({}),
  text: messageTextSchema.optional(),
});
export type NewConversationInput = z.output<typeof newConversationSchema>;

export const newMessageSchema = z.strictObject({ text: messageTextSchema });
export type NewMessage = z.output<typeof newMessageSchema>;

/** The customer, alone or under `customer` as when a conversation starts. */
export const identifySchema = z.union([
  z.strictObject({ customer: customerClaimSchema }).transform((body) => body.customer),
  customerClaimSchema,
]);

export const waitQuery = z.strictObject({
  wait: z.coerce.number().min(0).max(120).default(0).describe('Seconds to wait for the turn to end'),
});
export type WaitQuery = z.output<typeof waitQuery>;

export const conversationsQuery = pageQuery.extend({
  customer: customerFilterSchema.optional(),
  q: z
    .string()
    .trim()
    .max(320)
    .optional()
    .describe(
      "A conversation's or customer's id, or a whole external id, email or phone, even one that is only claimed",
    ),
  label: labelSchema.toLowerCase().optional(),
  status: z.enum(CONVERSATION_STATUSES).optional(),
  channel: slugSchema.optional(),
  simulated: z.stringbool().default(false).describe('Lists playground conversations in place of live ones'),
});
export type ConversationsQuery = z.output<typeof conversationsQuery>;

export const entriesQuery = z.strictObject({ limit: limitSchema, cursor: seqCursorSchema.prefault('0') });
export type EntriesQuery = z.output<typeof entriesQuery>;

export const eventsQuery = z.strictObject({
  drafts: z.stringbool().default(false),
  successors: z
    .stringbool()
    .default(false)
    .describe('Also streams the conversations that follow once this one is resolved'),
});
export type EventsQuery = z.output<typeof eventsQuery>;

export const messageSchema = z
  .object({
    id: z.uuid(),
    conversation_id: z.uuid(),
    role: z.enum(MESSAGE_KINDS),
    text: z.string(),
    attachments: z
      .array(
        z
          .object({ media_id: z.string(), url: z.string(), mime_type: z.string(), filename: z.string() })
          .partial()
          .extend({ type: z.string() }),
      )
      .optional(),
    created_at: timestampSchema,
    delivery: z.string().nullable().describe('Null for a message that is not pushed to a channel'),
  })
  .meta({ id: 'Message' });
export type MessageView = z.output<typeof messageSchema>;

export const exchangeSchema = z.object({ message: messageSchema, replies: z.array(messageSchema) });
export type Exchange = z.output<typeof exchangeSchema>;

export const conversationSchema = z
  .object({
    id: z.uuid(),
    status: z.enum(CONVERSATION_STATUSES),
    agent: slugSchema,
    channel: slugSchema,
    customer: customerSchema,
    metadata: z.record(z.string(), z.unknown()),
    labels: z.array(z.string()),
    priority: z.enum(PRIORITIES),
    scenario: slugSchema.nullable(),
    simulated: z.boolean(),
    temporal_url: z.string().nullable(),
    created_at: timestampSchema,
    updated_at: timestampSchema,
  })
  .meta({ id: 'Conversation' });
export type ConversationView = z.output<typeof conversationSchema>;

export const startedSchema = conversationSchema.extend(exchangeSchema.partial().shape);
export type Started = z.output<typeof startedSchema>;

export const stateSchema = z.object({
  phase: z.enum(PHASES),
  pending_approvals: z.array(z.uuid()),
  tool_runs: z.record(z.string(), z.int()),
  failed_replies: z.array(z.uuid()),
  source: z.enum(['workflow', 'database']),
});
export type StateView = z.output<typeof stateSchema>;
