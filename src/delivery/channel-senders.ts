import { Injectable } from '@nestjs/common';
import type { Channel } from '../channels/channel.resource.js';
import type { Conversation } from '../conversations/conversation.js';
import type { ReplyResult } from './send-result.js';

export interface OutgoingReply {
  /** The message's id, which is the same on every attempt. */
  id: string;
  text: string;
  conversation: Conversation;
  /** Those that have failed so far. */
  attempts: number;
  /** When a person last asked for it to be sent again. */
  retriedAt: Date | null;
}

export type PushChannel = Exclude<Channel, { type: 'api' }>;

/** Makes one attempt to get a reply to one type of channel. Order, backoff and Operations are not its concern. */
export interface ChannelSender<Type extends PushChannel> {
  send(channel: Type, reply: OutgoingReply): Promise<ReplyResult>;
}

/** Each type of push channel registers its sender here when its module starts. */
@Injectable()
export class ChannelSenders {
  private readonly senders = new Map<string, ChannelSender<PushChannel>>();

  register<Type extends PushChannel>(type: Type['type'], sender: ChannelSender<Type>): void {
    this.senders.set(type, sender);
  }

  async send(channel: PushChannel, reply: OutgoingReply): Promise<ReplyResult> {
    const sender = this.senders.get(channel.type);
    if (!sender) throw new Error(`No sender is registered for ${channel.type} channels`);
    return sender.send(channel, reply);
  }
}
