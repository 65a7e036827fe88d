import { IPv4, IPv6, parseCIDR } from 'ipaddr.js';
import { Doubt, type Truth } from './doubt';

type Range = [network: IPv6, prefixLength: number];

const NOT_AN_ADDRESS = new Doubt('the value is not an IP address in its usual form');
const MAPPED_PREFIX_LENGTH = 96;
const LONGEST_ADDRESS = 64;
const LOOKS_LIKE_ADDRESS = /:|^[\d.]+$/;

/**
 * IPv4 becomes its mapped IPv6 form, so that both spellings of a host compare alike. Octal,
 * hexadecimal and short IPv4 forms are left unread, because programs disagree on their meaning.
 */
function parseAddress(text: string): IPv6 | undefined {
  if (text.length > LONGEST_ADDRESS) return undefined;
  // The library tells a name from an address by throwing, which is slow.
  if (!LOOKS_LIKE_ADDRESS.test(text)) return undefined;
  if (IPv4.isValidFourPartDecimal(text)) return IPv4.parse(text).toIPv4MappedAddress();
  // Of the forms with a dotted ending only the mapped one is read: the library takes ::a.b.c.d for it.
  const mapped = /^(?:::|(?:0{1,4}:){5})ffff:(.*\..*)$/i.exec(text)?.[1];
  if (text.includes('.') && !(mapped && IPv4.isValidFourPartDecimal(mapped))) return undefined;
  return IPv6.isValid(text) ? IPv6.parse(text) : undefined;
}

/** A CIDR range, or a single address. */
export function parseRange(text: string): Range | undefined {
  const [addressText = '', lengthText] = text.split('/');
  const network = parseAddress(addressText);
  if (!network) return undefined;
  if (lengthText === undefined) return [network, 128];
  try {
    const [address, length] = parseCIDR(text);
    return [network, address.kind() === 'ipv4' ? length + MAPPED_PREFIX_LENGTH : length];
  } catch {
    return undefined;
  }
}

export function compileRanges(texts: string[]): (text: string) => Truth {
  const ranges = texts.map(parseRange).filter((range) => range !== undefined);
  return (text) => {
    const address = parseAddress(text);
    if (!address) return NOT_AN_ADDRESS;
    // Otherwise `::/0`, meant as "all of IPv6", would take in all of IPv4 too.
    const isIpv4 = address.isIPv4MappedAddress();
    return ranges.some((range) => range[0].isIPv4MappedAddress() === isIpv4 && address.match(range));
  };
}
