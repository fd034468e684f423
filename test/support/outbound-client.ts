import { OutboundClient } from '../../src/platform/outbound/outbound-client.js';
import { Settings } from '../../src/platform/settings.js';

export function outboundClient(allowHosts = '127.0.0.1'): OutboundClient {
  return new OutboundClient(
    new Settings({
      DATABASE_URL: 'unused',
      COUNTERSIGN_ROOT_KEY: 'unused-by-the-client',
      COUNTERSIGN_ENCRYPTION_KEYS: 'unused',
      COUNTERSIGN_ALLOW_HOSTS: allowHosts,
    }),
  );
}
