import dns from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const HOW_TO_ALLOW = 'unless the operator lists the host in COUNTERSIGN_ALLOW_HOSTS';

export class PrivateAddressError extends Error {}

function isPublicAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  // ipaddr.js calls every unassigned IPv6 range unicast, including the one that embeds IPv4 as ::a.b.c.d.
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

export function isAllowedHost(url: URL, allowHosts: readonly string[]): boolean {
  const port = url.port || (url.protocol === 'https:' ? '443' : '80');
  return allowHosts.some((entry) => [url.hostname, `${url.hostname}:${port}`].includes(entry.toLowerCase()));
}

/** Why a URL may not be called, as far as its text shows. `lookUpPublicAddress` judges where a name leads. */
export function urlRefusal(text: string, allowHosts: readonly string[]): string | undefined {
  const url = URL.parse(text);
  if (!url || !['http:', 'https:'].includes(url.protocol)) return 'must be an absolute https:// URL';
  if (url.username || url.password) return 'must not contain a user name or password';
  if (isAllowedHost(url, allowHosts)) return undefined;
  if (url.protocol !== 'https:') return `must use HTTPS, ${HOW_TO_ALLOW}`;
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const isPrivate = isIP(host) ? !isPublicAddress(host) : /(^|\.)localhost\.?$/.test(host);
  return isPrivate ? `must have a public address, ${HOW_TO_ALLOW}` : undefined;
}

/** The socket connects to the very addresses judged here, so a name cannot change in between. */
export const lookUpPublicAddress: LookupFunction = (hostname, options, callback) => {
  dns.lookup(hostname, { ...options, all: true }, (error, found) => {
    if (error) callback(error, []);
    else if (found.every(({ address }) => isPublicAddress(address))) callback(null, found);
    else callback(new PrivateAddressError(), []);
  });
};
