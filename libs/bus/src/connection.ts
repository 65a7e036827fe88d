import { checkServerIdentity, type PeerCertificate } from 'node:tls';
import { messageOf, Refusal } from '@toolwarden/contracts';
import { systemTls } from '@toolwarden/tls';
import {
  connect,
  type ConnectionOptions,
  credsAuthenticator,
  ErrorCode,
  type NatsConnection,
  NatsError,
} from 'nats';
import type { BusAddress } from './settings';

export async function openConnection(
  address: Omit<BusAddress, 'prefix'>,
  name: string,
): Promise<NatsConnection> {
  const urls = address.url.split(',').map((url) => parseUrl(url.trim()));
  const servers = urls.map((url) => url.host);
  const tls = address.tls ?? (urls.some(({ protocol }) => protocol === 'tls:') ? systemTls() : undefined);
  try {
    return await connect({
      name,
      servers,
      ...login(urls[0], address.creds),
      ...(address.inboxPrefix ? { inboxPrefix: address.inboxPrefix } : {}),
      ...(tls && { tls: { ...tls, ...identityOf(urls) } }),
      timeout: 5_000,
      maxReconnectAttempts: -1,
      reconnectTimeWait: 250,
      pingInterval: 10_000,
      noAsyncTraces: true,
    });
  } catch (error) {
    const offersNoTls =
      error instanceof NatsError && (error.code as ErrorCode) === ErrorCode.ServerOptionNotAvailable;
    const cause = offersNoTls ? 'it offers no TLS' : messageOf(error);
    throw new Refusal('unavailable', `cannot connect to NATS at ${servers.join(', ')}: ${cause}`);
  }
}

/** The client would check a server that it dials by its IP address against the name "localhost". */
function identityOf(urls: URL[]) {
  const hosts = urls.map(({ hostname }) => hostname.replace(/^\[|\]$/g, ''));
  return {
    checkServerIdentity(_dialled: string, certificate: PeerCertificate): Error | undefined {
      const mismatches = hosts.map((host) => checkServerIdentity(host, certificate));
      return mismatches.includes(undefined) ? undefined : mismatches[0];
    },
  };
}

function parseUrl(text: string): URL {
  const url = URL.parse(text.includes('://') ? text : `nats://${text}`);
  if (!url) throw new Refusal('invalid_request', 'the NATS address is not a URL such as nats://host:4222');
  return url;
}

// The client does not read the user and password of a URL by itself.
function login(url: URL | undefined, creds: string | undefined): ConnectionOptions {
  if (creds) return { authenticator: credsAuthenticator(Buffer.from(creds)) };
  if (!url?.username) return {};
  const [user, pass] = [decodeURIComponent(url.username), decodeURIComponent(url.password)];
  return pass ? { user, pass } : { token: user };
}
