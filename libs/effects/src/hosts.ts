import { IPv6 } from 'ipaddr.js';

const WEB_SCHEME = /^(?:https?|wss?|ftp):[/\\]*/i;
// With colons, for wrapped URLs such as jdbc:mysql://db.
const OTHER_SCHEME = /^(?:[a-z][a-z\d+.:-]{0,63}:)?\/\//i;
const LOCAL_PATH = /^(?:file:|[/\\~]|\.{1,2}[/\\]|[a-z]:[/\\])/i;
const BARE_IPV6 = /^([\da-f]{0,4}:[\da-f]{0,4}:[\da-f:.]{0,40})(?:%.*)?$/i;
const IPV6_WITH_ZONE = /^(\[[\da-f:.]*[\da-f])%[\w.~-]+\]/i;
// As in git@example.org:team/app. With neither a user nor a dot, the word before the colon is a scheme.
const REMOTE_PATH = /^([^/:@]+@(?:[^/:@[]+|\[[^\]]+\])|[^/:@.[]+\.[^/:@]+):[^@]*$/;
// Converting an international name takes quadratic time, and DNS allows 253 characters.
const LONGEST_HOST = 1_024;

/**
 * The host of a URL, `host`, `host:port`, `user@host` or address: lower case, punycode, no trailing dot, IPv4 in
 * dotted decimal and IPv6 without brackets.
 */
export function hostOf(destination: string): string | undefined {
  return hostsIn(destination)[0];
}

/** Every host that some client would connect to, the one that `hostOf` gives first. */
export function hostsOf(destination: string): string[] {
  // A backslash ends the host for a browser, but curl and most libraries take it as part of a user name.
  const spellings = [destination];
  if (destination.includes('\\') && destination.includes('@')) {
    const parts = destination.split('\\');
    spellings.push(parts.join('/'), parts.join('%5C'));
  }
  return [...new Set(spellings.flatMap(hostsIn))];
}

function hostsIn(destination: string): string[] {
  const text = withoutIgnoredCharacters(destination);
  return endpointsIn(text).flatMap((endpoint) => canonicalHost(endpoint) ?? []);
}

/** Each is a host with an optional port. */
function endpointsIn(text: string): string[] {
  if (WEB_SCHEME.test(text)) return [afterUser(text.replace(WEB_SCHEME, ''), /[/\\?#]/)];
  if (OTHER_SCHEME.test(text) && !/^file:/i.test(text)) return serversIn(text);
  if (LOCAL_PATH.test(text)) return [];
  const endpoint = afterUser(text, /[/\\?#]/);
  if (BARE_IPV6.test(endpoint)) return [endpoint.replace(BARE_IPV6, '[$1]')];
  return [afterUser(REMOTE_PATH.exec(text)?.[1] ?? text, /[/\\?#]/)];
}

/** Database clients take a list of servers, and PostgreSQL's also take them from the query. */
function serversIn(url: string): string[] {
  const [address = ''] = /^jdbc:/i.test(url) ? url.split(';', 1) : [url];
  const lists = [afterUser(address.replace(OTHER_SCHEME, ''), /[/?#]/)];
  if (/^(?:jdbc:)?postgres/i.test(url) && url.includes('?')) {
    const query = new URLSearchParams(url.slice(url.indexOf('?')));
    lists.push([...query.getAll('host'), ...query.getAll('hostaddr')].join());
  }
  const servers = lists.join();
  if (servers.length > LONGEST_HOST) return [];
  return servers.split(',').map((server) => server.replace(BARE_IPV6, '[$1]'));
}

function afterUser(text: string, endOfAuthority: RegExp): string {
  const [authority = ''] = text.split(endOfAuthority, 1);
  return authority.slice(authority.lastIndexOf('@') + 1);
}

/** Always read as http, since WHATWG leaves the hosts of other schemes as written, and resolvers do not. */
function canonicalHost(endpoint: string): string | undefined {
  // Without this, the parser would skip the slash of a socket's path and take its first folder for a host.
  if (endpoint.startsWith('/') || endpoint.length > LONGEST_HOST) return undefined;
  let host: string;
  try {
    host = new URL(`http://${endpoint.replace(IPV6_WITH_ZONE, '$1]')}/`).hostname;
  } catch {
    return undefined;
  }
  const name = host.replace(/\.+$/, '');
  // What is left without the dots may be an address.
  if (name !== host) return canonicalHost(name) ?? (name || undefined);
  if (!host.startsWith('[')) return host;
  const address = IPv6.parse(host.slice(1, -1));
  return address.isIPv4MappedAddress() ? address.toIPv4Address().toString() : host.slice(1, -1);
}

/** As the URL parser drops them. */
function withoutIgnoredCharacters(text: string): string {
  let [start, end] = [0, text.length];
  while (text.charCodeAt(start) <= 0x20) start++;
  while (end > start && text.charCodeAt(end - 1) <= 0x20) end--;
  return text.slice(start, end).replace(/[\t\n\r]/g, '');
}
