import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import type { MetaChannel } from '../../channels/meta-channel.js';
import type { ChannelSender, OutgoingReply } from '../../delivery/channel-senders.js';
import { lastingFailure, type ReplyResult } from '../../delivery/send-result.js';
import { Database } from '../../platform/database/database.js';
import { OutboundClient } from '../../platform/outbound/outbound-client.js';
import { Settings } from '../../platform/settings.js';
import { after } from '../../platform/time.js';
import { accountName, digestOf } from '../address.js';
import { progressOf, TEMPLATE_PART, withoutSpaces, type Send } from '../sends.js';
import { Threads, type Thread } from '../threads.js';
import { graphRequest, readAnswer, templateMessage, textMessage } from './graph.js';
import { renderMarkdown } from './markdown.js';
import { RECIPIENT_THROTTLED, refusalFor, WINDOW_CLOSED, type Refusal } from './refusals.js';
import { split, TEXT_LIMITS } from './split.js';

/** How long a send without an answer waits for its receipt, in units of COUNTERSIGN_RETRY_SECONDS. */
const RECEIPT_WAIT_RETRIES = 30;

type Outcome = 'accepted' | 'in_doubt' | Refusal;

interface Attempt {
  channel: MetaChannel;
  reply: OutgoingReply;
  thread: Thread;
}

/** Sends those parts of a reply that Meta does not have yet. A part that may have left is never sent again unasked. */
@Injectable()
export class MetaSender implements ChannelSender<MetaChannel> {
  private readonly retryMs: number;

  constructor(
    settings: Settings,
    private readonly db: Database,
    private readonly outbound: OutboundClient,
    private readonly threads: Threads,
  ) {
    this.retryMs = settings.env.COUNTERSIGN_RETRY_SECONDS * 1000;
  }

  async send(channel: MetaChannel, reply: OutgoingReply): Promise<ReplyResult> {
    const { conversation } = reply;
    const [thread] = await this.threads.of(this.db, [conversation.id]);
    if (thread?.address.account !== accountName(channel)) return lastingFailure('no_recipient');
    const attempt = { channel, reply, thread };
    const parts = split(await renderMarkdown(reply.text, channel.type), TEXT_LIMITS[channel.type]);
    if (parts.length === 0) return lastingFailure('empty_reply');

    // By retrying, a person has accepted that the customer may see a doubtful part twice.
    if (reply.retriedAt)
      await this.db.run`
        UPDATE meta_sends SET status = 'failed' WHERE delivery_id = ${reply.id} AND status = 'begun' AND begun_at < ${reply.retriedAt}`;

    const sends = await this.liveSends(reply);
    for (const [part, text] of parts.entries()) {
      const send = sends.find((each) => each.part === part);
      const setback = await (send ? this.review(attempt, send) : this.sendText(attempt, part, text));
      if (setback) return setback;
    }
    return { kind: 'sent', progress: progressOf(await this.liveSends(reply)) };
  }

  private liveSends({ id }: OutgoingReply): Promise<Send[]> {
    return this.db.rows<Send>`
      SELECT * FROM meta_sends WHERE delivery_id = ${id} AND part <> ${TEMPLATE_PART} AND status <> 'failed'`;
  }

  /** Undefined when Meta has the part. */
  private async review(attempt: Attempt, send: Send): Promise<ReplyResult | undefined> {
    if (send.status === 'refused')
      return this.afterRefusal(attempt, await this.acknowledge(send), send.begun_at);
    if (send.status !== 'begun') return undefined;
    const until = after(send.begun_at, RECEIPT_WAIT_RETRIES * this.retryMs);
    return until > attempt.reply.conversation.now
      ? { kind: 'waiting', until }
      : { kind: 'unconfirmed', code: 'unconfirmed' };
  }

  /** Undefined when Meta has the part. */
  private async sendText(attempt: Attempt, part: number, text: string): Promise<ReplyResult | undefined> {
    const { channel, thread, reply } = attempt;
    const { now } = reply.conversation;
    if (thread.window_closes_at <= now) return this.hold(attempt);
    const outcome = await this.post(attempt, part, textMessage(channel, thread.address, text), text);
    if (outcome === 'accepted') return undefined;
    // The next attempt finds the send as begun, and waits for its receipt.
    return outcome === 'in_doubt'
      ? { kind: 'waiting', until: now }
      : this.afterRefusal(attempt, outcome, now);
  }

  private async afterRefusal(attempt: Attempt, refusal: Refusal, sentAt: Date): Promise<ReplyResult> {
    const { conversation, attempts } = attempt.reply;
    if (refusal.code === RECIPIENT_THROTTLED)
      return { ...refusal, retryAfterMs: 4 ** attempts * this.retryMs };
    const isClosed =
      refusal.code === WINDOW_CLOSED && (await this.threads.closeWindow(this.db, conversation.id, sentAt));
    return isClosed ? this.hold(attempt) : refusal;
  }

  /** The template asks the customer to write, once for each time that the window closes. */
  private async hold(attempt: Attempt): Promise<ReplyResult> {
    const { channel, thread } = attempt;
    if (channel.type !== 'whatsapp' || !channel.template) return { kind: 'held', code: WINDOW_CLOSED };
    const earlier = await this.db.first<Send>`
      SELECT s.* FROM meta_sends s JOIN meta_threads USING (conversation_id)
      WHERE conversation_id = ${thread.conversation_id} AND part = ${TEMPLATE_PART} AND status <> 'failed'
        AND begun_at >= window_closes_at`;

    let outcome: Outcome = earlier?.status === 'begun' ? 'in_doubt' : 'accepted';
    if (!earlier)
      outcome = await this.post(attempt, TEMPLATE_PART, templateMessage(thread.address, channel.template));
    else if (earlier.status === 'refused') outcome = await this.acknowledge(earlier);

    if (outcome === 'accepted') return { kind: 'held', code: `${WINDOW_CLOSED}_template_sent` };
    if (outcome === 'in_doubt') return { kind: 'held', code: `${WINDOW_CLOSED}_template_unconfirmed` };
    // Running out of attempts would fail the reply, which has to stay held for the customer's next message.
    const mayRetry = outcome.retryable && attempt.reply.attempts + 1 < channel.max_attempts;
    return mayRetry ? outcome : { kind: 'held', code: `${WINDOW_CLOSED}_template_${outcome.code}` };
  }

  /** Frees the part to be sent again. */
  private async acknowledge({ id, error }: Send): Promise<Refusal> {
    await this.db.run`UPDATE meta_sends SET status = 'failed' WHERE id = ${id}`;
    return refusalFor(error);
  }

  private async post(
    { channel, reply }: Attempt,
    part: number,
    message: object,
    text = '',
  ): Promise<Outcome> {
    const { id: conversationId, project } = reply.conversation;
    const id = uuid();
    const begun = await this.db.first`
      INSERT INTO meta_sends (id, conversation_id, delivery_id, part, status, text_digest)
      SELECT ${id}, id, ${reply.id}, ${part}, 'begun', ${digestOf(project, channel, 'text', withoutSpaces(text))}
      FROM conversations WHERE id = ${conversationId}
      ON CONFLICT DO NOTHING RETURNING 1`;
    // Another worker has it, or the customer has been erased.
    if (!begun) return 'in_doubt';

    const answer = readAnswer(await this.outbound.send(graphRequest(channel, message)));
    if (answer.kind === 'failed') {
      await this.db.run`DELETE FROM meta_sends WHERE id = ${id}`;
      return answer;
    }
    if (answer.kind === 'accepted') {
      // A receipt that came first keeps its status, unless it proves to be another message's.
      const digest = digestOf(project, channel, 'message', answer.messageId);
      await this.db.run`
        WITH echo AS (
          INSERT INTO meta_updates (digest, project_id)
          VALUES (${digestOf(project, channel, 'update', answer.messageId)}, ${project.id}) ON CONFLICT DO NOTHING)
        UPDATE meta_sends SET message_digest = ${digest},
          status = CASE WHEN message_digest = ${digest} OR status = 'failed' THEN status ELSE 'sent' END
        WHERE id = ${id}`;
    }
    return answer.kind;
  }
}
