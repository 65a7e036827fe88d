import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

export class PrivateAddress extends Error {
  constructor() {
    super('the address is not public, and allow_private is not set');
  }
}

/** Loopback, private, link-local, reserved and translated ranges are not. */
function isPublicAddress(text: string): boolean {
  const address = ipaddr.process(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

/** What can be told without a lookup. The URL parser has already undone forms such as `0x7f.1`. */
export function namesPrivateHost({ hostname }: URL): boolean {
  const host = hostname.replace(/^\[|\]$/g, '');
  return isIP(host) ? !isPublicAddress(host) : /(?:^|\.)localhost\.?$/.test(host);
}

/** Checks the very addresses that will be dialled, so a name cannot change its answer in between. */
export const lookupPublic: LookupFunction = (hostname, options, done) => {
  lookup(hostname, options, (error, found, family) => {
    if (error) return done(error, found, family);
    const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
    done(addresses.every(isPublicAddress) ? null : new PrivateAddress(), found, family);
  });
};
