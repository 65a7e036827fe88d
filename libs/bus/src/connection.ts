import { messageOf, Refusal } from '@toolwarden/contracts';
import { connect, type ConnectionOptions, credsAuthenticator, type NatsConnection } from 'nats';
import type { BusAddress } from './settings';

export async function openConnection(
  address: Omit<BusAddress, 'prefix'>,
  name: string,
): Promise<NatsConnection> {
  const urls = address.url.split(',').map((url) => parseUrl(url.trim()));
  const servers = urls.map((url) => url.host);
  try {
    return await connect({
      name,
      servers,
      ...login(urls[0], address.creds),
      ...(address.inboxPrefix ? { inboxPrefix: address.inboxPrefix } : {}),
      ...(urls[0]?.protocol === 'tls:' ? { tls: {} } : {}),
      timeout: 5_000,
      maxReconnectAttempts: -1,
      reconnectTimeWait: 250,
      pingInterval: 10_000,
      noAsyncTraces: true,
    });
  } catch (error) {
    throw new Refusal('unavailable', `cannot connect to NATS at ${servers.join(', ')}: ${messageOf(error)}`);
  }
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
