import { Configuration } from '../configuration/configuration.js';
import { assumeCredentialsFixed } from '../operations/credentials.js';
import { Feature } from '../platform/feature.js';
import { OutboundClient } from '../platform/outbound/outbound-client.js';
import { resourceController } from '../projects/resource.controller.js';
import { CHANNELS } from './channel.resource.js';
import { refuseBlockedUrl } from './endpoint.js';

@Feature({ services: [], controllers: [resourceController(CHANNELS)] })
export class ChannelsModule {
  constructor(configuration: Configuration, outbound: OutboundClient) {
    configuration.onChange(CHANNELS, ({ value }) => {
      if (value?.type === 'webhook') refuseBlockedUrl(outbound, 'url', value.url);
    });
    configuration.onChange(CHANNELS, assumeCredentialsFixed);
  }
}
