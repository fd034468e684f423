import { Configuration } from '../configuration/configuration.js';
import { Feature } from '../platform/feature.js';
import { resourceController } from '../projects/resource.controller.js';
import { ConnectionSignIns } from './connection-sign-ins.js';
import { CONNECTIONS } from './connection.resource.js';
import { Connections } from './connections.js';
import { IntegrationTools } from './integration-tools.js';
import { IntegrationsController } from './integrations.controller.js';

@Feature({
  services: [Connections, ConnectionSignIns, IntegrationTools],
  controllers: [IntegrationsController, resourceController(CONNECTIONS)],
})
export class IntegrationsModule {
  constructor(configuration: Configuration, connections: Connections) {
    configuration.onChange(CONNECTIONS, (change) => connections.onChange(change));
  }
}
