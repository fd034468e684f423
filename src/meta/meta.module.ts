import { AGENTS } from '../agents/agent.resource.js';
import { CHANNELS } from '../channels/channel.resource.js';
import { isMetaChannel, META_TYPES } from '../channels/meta-channel.js';
import { Configuration } from '../configuration/configuration.js';
import { CustomerData } from '../customers/customer-data.js';
import { ChannelSenders } from '../delivery/channel-senders.js';
import { Feature } from '../platform/feature.js';
import { OutboundClient } from '../platform/outbound/outbound-client.js';
import { Resources } from '../projects/resources.js';
import { checkMetaChannel, refuseToOrphanChannels } from './channel-checks.js';
import { Arrivals } from './inbound/arrivals.js';
import { Receipts } from './inbound/receipts.js';
import { UpdateQueue } from './inbound/update-queue.js';
import { MetaWebhooksController } from './inbound/webhooks.controller.js';
import { MetaWebhooks } from './inbound/webhooks.js';
import { MetaSender } from './outbound/meta-sender.js';
import { Threads } from './threads.js';

@Feature({
  services: [Arrivals, MetaSender, MetaWebhooks, Receipts, Threads, UpdateQueue],
  controllers: [MetaWebhooksController],
})
export class MetaModule {
  constructor(
    configuration: Configuration,
    resources: Resources,
    outbound: OutboundClient,
    senders: ChannelSenders,
    data: CustomerData,
    sender: MetaSender,
    webhooks: MetaWebhooks,
    threads: Threads,
  ) {
    configuration.onChange(CHANNELS, (change) => checkMetaChannel(outbound, change));
    configuration.onChange(AGENTS, refuseToOrphanChannels);
    resources.onShow(CHANNELS, (project, slug, channel) =>
      isMetaChannel(channel) ? { inbound_url: webhooks.urlOf(project, slug) } : {},
    );
    for (const type of META_TYPES) senders.register(type, sender);
    data.addSection('channel_addresses', async (sql, _project, customer) => {
      const rows = await sql.rows<{
        id: string;
      }>`SELECT id FROM conversations WHERE customer_id = ${customer.id}`;
      const found = await threads.of(
        sql,
        rows.map(({ id }) => id),
      );
      return found.map(({ conversation_id, address: { account, userId, phone } }) => ({
        conversation_id,
        account,
        user_id: userId,
        phone,
      }));
    });
  }
}
