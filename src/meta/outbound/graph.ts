import { z } from 'zod';
import type { MetaChannel } from '../../channels/meta-channel.js';
import { POST_TIMEOUT_MS } from '../../delivery/signed-poster.js';
import {
  classify,
  type OutboundRequest,
  type OutboundResult,
} from '../../platform/outbound/outbound-client.js';
import type { Address } from '../address.js';
import { OUR_METADATA, type GraphError } from '../sends.js';
import { isKnownError, refusalFor, type Refusal } from './refusals.js';

const GRAPH_URL = 'https://graph.facebook.com/v23.0';
const INSTAGRAM_URL = 'https://graph.instagram.com/v23.0';
/** Meta's OpenAPI document asks for a version of three numbers. */
const USER_AGENT = 'Countersign/1.0.0';

export type GraphAnswer = { kind: 'accepted'; messageId: string } | { kind: 'in_doubt' } | Refusal;

const answerSchema = z
  .object({
    message_id: z.string(),
    messages: z.array(z.object({ id: z.string() })),
    error: z.object({ code: z.int(), error_subcode: z.int().optional() }) satisfies z.ZodType<GraphError>,
  })
  .partial();

export function textMessage(channel: MetaChannel, to: Address, text: string): object {
  if (channel.type === 'whatsapp') return { ...whatsappRecipient(to), type: 'text', text: { body: text } };
  const recipient = { id: to.userId };
  if (channel.type === 'instagram') return { recipient, message: { text } };
  return { recipient, messaging_type: 'RESPONSE', message: { text, metadata: OUR_METADATA } };
}

export function templateMessage(to: Address, { name, language }: { name: string; language: string }): object {
  return {
    ...whatsappRecipient(to),
    type: 'template',
    template: { name, language: { policy: 'deterministic', code: language } },
  };
}

function whatsappRecipient({ phone, userId }: Address): object {
  return {
    messaging_product: 'whatsapp',
    recipient_type: 'individual',
    ...(phone ? { to: phone } : { recipient: userId }),
  };
}

export function graphRequest(channel: MetaChannel, message: object): OutboundRequest {
  const pageId = channel.type === 'instagram' ? channel.page_id : undefined;
  const base = channel.base_url ?? (channel.type === 'instagram' && !pageId ? INSTAGRAM_URL : GRAPH_URL);
  return {
    method: 'POST',
    url: `${base.replace(/\/$/, '')}/${pageId ?? channel.account_id}/messages`,
    headers: {
      authorization: `Bearer ${channel.access_token}`,
      'content-type': 'application/json',
      'user-agent': USER_AGENT,
    },
    body: JSON.stringify(message),
    timeoutMs: POST_TIMEOUT_MS,
  };
}

/** Meta's code counts for more than the status: throttling comes as a 400, and a passing fault as a 500. */
export function readAnswer(result: OutboundResult): GraphAnswer {
  const verdict = classify(result);
  const { message_id, messages, error } = result.kind === 'answered' ? bodyOf(result.text) : {};
  if (error && (isKnownError(error) || verdict.kind === 'failed')) return refusalFor(error);

  const messageId = message_id ?? messages?.[0]?.id;
  if (verdict.kind === 'succeeded' && messageId) return { kind: 'accepted', messageId };
  if (verdict.kind === 'not_sent') return { ...verdict, kind: 'failed', retryable: true };
  if (verdict.kind !== 'failed') return { kind: 'in_doubt' };
  const badCredentials = verdict.code === 'http_401';
  return { ...verdict, retryable: badCredentials, badCredentials };
}

function bodyOf(text: string): z.output<typeof answerSchema> {
  try {
    return answerSchema.parse(JSON.parse(text));
  } catch {
    return {};
  }
}
