import { hostOf } from '@toolwarden/effects';
import type { Egress } from '../schema/rule';
import { compileRanges, parseRange } from './addresses';
import { Doubt, type Truth } from './doubt';

/** Gives a name's addresses, or undefined if they are not known. */
export type AddressLookup = (name: string) => string[] | undefined;

const UNKNOWN_HOST = new Doubt('the destination cannot be told from the text');
const UNRESOLVED = new Doubt('the name was not resolved');

const isAddress = (host: string) => parseRange(host) !== undefined;

function nameIn(entry: string): string | undefined {
  const name = entry.replace(/^\*\./, '');
  const host = /^[^.][^\s/\\:@?#*%]*$/.test(name) && !name.startsWith('*') ? hostOf(name) : undefined;
  // 10.1 or 010.0.0.1 is more likely a slip than the address that a URL parser makes of it.
  return host && !isAddress(host) ? host : undefined;
}

export const isScopeEntry = (entry: string): boolean => isAddress(entry) || nameIn(entry) !== undefined;

class HostList {
  readonly hasRanges: boolean;
  private readonly inRanges: (address: string) => Truth;
  private readonly names = new Set<string>();
  private readonly suffixes = new Set<string>();

  constructor(entries: string[]) {
    this.hasRanges = entries.some(isAddress);
    this.inRanges = compileRanges(entries);
    for (const entry of entries) {
      const name = nameIn(entry);
      if (name) (entry.startsWith('*.') ? this.suffixes : this.names).add(name);
    }
  }

  has(host: string): boolean {
    if (this.names.has(host) || (this.hasRanges && this.inRanges(host) === true)) return true;
    for (let dot = host.indexOf('.'); dot >= 0; dot = host.indexOf('.', dot + 1))
      if (this.suffixes.has(host.slice(dot + 1))) return true;
    return false;
  }
}

export function compileEgress(
  { allow, deny, resolve }: Egress,
  permits: boolean,
): (host: string | null | undefined, addressesOf: AddressLookup) => Truth {
  const [scopeEntries, exceptionEntries = []] = permits ? [allow, deny] : [deny, allow];
  // Built at the first destination: a hook compiles its policy for every call, and most calls have none.
  let lists: [HostList | undefined, HostList] | undefined;

  return (host, addressesOf) => {
    if (host === undefined) return false;
    if (host === null) return !scopeEntries && exceptionEntries.length === 0 ? true : UNKNOWN_HOST;
    lists ??= [scopeEntries && new HostList(scopeEntries), new HostList(exceptionEntries)];
    const [scope, exceptions] = lists;
    const isInScope = (each: string) => scope?.has(each) ?? true;
    if (exceptions.has(host)) return false;
    const byName = isInScope(host);
    // A name is looked up only where that could change the answer.
    const addressesMatter = byName ? exceptions.hasRanges : scope?.hasRanges;
    if (!resolve || !addressesMatter || isAddress(host)) return byName;

    const addresses = addressesOf(host);
    if (!addresses?.length) return UNRESOLVED;
    const holds = (address: string) => (byName || isInScope(address)) && !exceptions.has(address);
    // The client may pick any of them.
    return permits ? addresses.every(holds) : addresses.some(holds);
  };
}
