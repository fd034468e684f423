import { Injectable } from '@nestjs/common';
import type { WebhookChannel } from '../channels/channel.resource.js';
import type { ChannelSender, OutgoingReply } from './channel-senders.js';
import type { SendResult } from './send-result.js';
import { SignedPoster } from './signed-poster.js';

@Injectable()
export class WebhookSender implements ChannelSender<WebhookChannel> {
  constructor(private readonly poster: SignedPoster) {}

  send(channel: WebhookChannel, { id, text, conversation }: OutgoingReply): Promise<SendResult> {
    const data = { id, conversation_id: conversation.id, text };
    return this.poster.post(channel, id, { type: 'reply.created', data });
  }
}
