import { refuseBlockedUrl } from '../channels/endpoint.js';
import { Configuration } from '../configuration/configuration.js';
import { Feature } from '../platform/feature.js';
import { OutboundClient } from '../platform/outbound/outbound-client.js';
import { resourceController } from '../projects/resource.controller.js';
import { AGENTS } from './agent.resource.js';

@Feature({ services: [], controllers: [resourceController(AGENTS)] })
export class AgentsModule {
  constructor(configuration: Configuration, outbound: OutboundClient) {
    configuration.onChange(AGENTS, ({ value }) =>
      refuseBlockedUrl(outbound, 'handoff.url', value?.handoff?.url),
    );
  }
}
