import type { ProjectConfig } from '../configuration/project-config.js';
import { CONNECTIONS, type Connection } from '../integrations/connection.resource.js';
import type { Connections } from '../integrations/connections.js';
import type { Connector, Credentials } from '../integrations/kit/connector.js';
import type { VendorApi } from '../integrations/kit/vendor-api.js';
import { callVendor, type Called, type WatchedLink } from '../integrations/vendor-call.js';

/** Undefined unless `slug` names a connection to this very vendor. */
export function connectionTo(
  vendor: Pick<Connector, 'slug'>,
  project: ProjectConfig,
  slug: string | undefined,
): Connection | undefined {
  const connection = slug === undefined ? undefined : project.get(CONNECTIONS, slug);
  return connection?.integration === vendor.slug ? connection : undefined;
}

/** `callVendor`, for a connection that a setting or a record names and that may since have gone. */
export async function callNamed<Given extends Credentials, Value>(
  connections: Connections,
  to: { vendor: Connector<Given>; project: ProjectConfig; slug: string | undefined },
  effect: 'read' | 'write',
  work: (api: VendorApi<Given>) => Promise<Value>,
): Promise<Called<Value>> {
  const { vendor, project, slug } = to;
  if (!slug || !connectionTo(vendor, project, slug))
    return { kind: 'failed', code: 'not_connected', text: `${vendor.name} is not connected.` };
  return callVendor(connections.require(project, slug) as WatchedLink<Given>, effect, work);
}
