import { AGENTS, type Agent } from '../agents/agent.resource.js';
import { CHANNELS, type Channel } from '../channels/channel.resource.js';
import { refuseBlockedUrl } from '../channels/endpoint.js';
import { isMetaChannel, META_SECRETS } from '../channels/meta-channel.js';
import type { Change } from '../configuration/configuration.js';
import { Problem } from '../platform/http/problem.js';
import type { OutboundClient } from '../platform/outbound/outbound-client.js';
import { accountName } from './address.js';

export function checkMetaChannel(outbound: OutboundClient, { config, slug, value }: Change<Channel>): void {
  if (!isMetaChannel(value)) return;
  const missing = META_SECRETS.filter((field) => !value[field]);
  if (missing.length > 0)
    throw Problem.invalid(...missing.map((field) => ({ field, message: 'is required' })));
  if (!config.get(AGENTS, value.agent))
    throw Problem.invalid({ field: 'agent', message: 'names no agent of this project' });
  refuseBlockedUrl(outbound, 'base_url', value.base_url);

  for (const [otherSlug, other] of config.all(CHANNELS)) {
    if (otherSlug !== slug && isMetaChannel(other) && accountName(other) === accountName(value))
      throw Problem.invalid({
        field: 'account_id',
        message: `belongs to the channel "${otherSlug}" already`,
      });
  }
}

/** Nobody can be told that the agent is missing when Meta brings a message, so this cannot be forced. */
export function refuseToOrphanChannels({ config, slug, value }: Change<Agent>): void {
  if (value) return;
  const channels = [...config.all(CHANNELS)]
    .filter(([, channel]) => isMetaChannel(channel) && channel.agent === slug)
    .map(([name]) => name);
  if (channels.length > 0)
    throw Problem.conflict(
      'agent_in_use',
      `It answers these channels: ${channels.join(', ')}. Give them another agent, or delete them, first.`,
      { channels },
    );
}
