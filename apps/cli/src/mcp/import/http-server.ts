import { unescape as decoded } from 'node:querystring';
import {
  type AccessChange,
  type NewServer,
  newServerSchema,
  toCredential,
  validate,
} from '@toolwarden/contracts';
import { namesPrivateHost } from '@toolwarden/outbound';
import { cannotImport, type HttpEntry, OLD_SSE } from './entry';
import { isPlainSetting, isSecretName, looksSecret } from './secrets';
import type { Variables } from './variables';

const SET_BY_GATEWAY = /^(?:accept|content-type|mcp-protocol-version)$/i;

/** The request that registers an entry, with every secret moved from the address into the credential. */
export function registrationOf(
  name: string,
  entry: HttpEntry,
  variables: Variables,
  allowPrivate: boolean,
): NewServer {
  const url = URL.parse(variables.expand(entry.url, entry.env).trim());
  if (!url || !/^https?:$/.test(url.protocol)) throw cannotImport('its address is not an http or https URL');
  if (!entry.isStreamable && /\/sse\/?$/.test(url.pathname)) throw cannotImport(OLD_SSE);
  if (namesPrivateHost(url) && !allowPrivate)
    throw cannotImport('its address is private, which takes --allow-private');

  const secrets = [...variables.used].flatMap(([variable, value]) => (isSecretName(variable) ? value : []));
  const holdsSecret = (text: string) => secrets.some((secret) => text.includes(secret));
  if (looksSecret(url.pathname) || holdsSecret(url.host + decoded(url.pathname)))
    throw cannotImport(
      'its path seems to hold a secret, which every viewer could read; if it does not, use "toolwarden mcp add"',
    );
  const query = takeQuery(url, (field, value) => !isPlainSetting(field, value) || holdsSecret(value));
  const headers = Object.fromEntries(
    Object.entries(entry.headers)
      .filter(([header]) => !SET_BY_GATEWAY.test(header))
      .map(([header, value]) => [header.toLowerCase(), variables.expand(value, entry.env).trim()]),
  );
  if (url.username || url.password)
    headers.authorization ??= `Basic ${Buffer.from(decoded(`${url.username}:${url.password}`)).toString('base64')}`;
  url.username = url.password = url.hash = '';

  const { auth_mode = 'none', auth_json } = credentialOf(headers, query);
  toCredential(auth_mode, auth_json);
  // With the option, also a name that only a lookup shows to be private.
  return validate(newServerSchema, {
    name,
    endpoint: url.href,
    allow_private: allowPrivate,
    auth_mode,
    auth_json,
  });
}

function takeQuery(url: URL, isSecret: (name: string, value: string) => boolean): Record<string, string> {
  const taken = [...url.searchParams].filter(([name, value]) => value && isSecret(name, value));
  if (taken.some(([name]) => url.searchParams.getAll(name).length > 1))
    throw cannotImport('its query repeats a parameter that may be a secret');
  for (const [name] of taken) url.searchParams.delete(name);
  if ([...url.searchParams.keys()].some(looksSecret))
    throw cannotImport('its query seems to hold a secret without a name');
  return Object.fromEntries(taken);
}

function credentialOf(headers: Record<string, string>, query: Record<string, string>): AccessChange {
  const count = Object.keys(headers).length + Object.keys(query).length;
  if (count === 0) return {};
  const [, scheme = '', token = ''] =
    (count === 1 && /^(\w+) +(\S+)$/.exec(headers.authorization ?? '')) || [];
  if (/^bearer$/i.test(scheme)) return { auth_mode: 'bearer', auth_json: { token } };
  const pair = Buffer.from(token, 'base64').toString();
  const [, username, password = ''] = /^([^:]+):(.*)$/s.exec(pair) ?? [];
  if (/^basic$/i.test(scheme) && username && Buffer.from(pair).toString('base64') === token)
    return { auth_mode: 'basic', auth_json: { username, password } };
  return { auth_mode: 'custom', auth_json: { headers, query } };
}
