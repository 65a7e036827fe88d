import { connect, credsAuthenticator, ErrorCode, headers, type NatsConnection, type NatsError } from 'nats';
import { RequestError, UnavailableError } from './errors';
import { tlsOptions } from './nats-tls';
import { encode } from './plain-json';
import type { Request, Transport } from './transport';

export interface NatsSettings {
  url: string;
  creds: string | undefined;
  inboxPrefix: string | undefined;
  subjectPrefix: string;
}

export class NatsTransport implements Transport {
  private connecting: Promise<NatsConnection> | undefined;

  constructor(private readonly settings: NatsSettings) {}

  async send({ kind, message, headers: fields, timeoutMs, signal }: Request): Promise<unknown> {
    const payload = encode(message);
    const options = { timeout: timeoutMs, headers: headers() };
    for (const [name, value] of Object.entries(fields)) options.headers.set(name, value);
    const connection = await this.connection();

    try {
      const asked = connection.request(`${this.settings.subjectPrefix}.${kind}`, payload, options);
      return (await unlessAborted(asked, signal)).json();
    } catch (cause) {
      // The client checks the size before it sends, since the server would drop the connection.
      if (codeOf(cause) !== ErrorCode.MaxPayloadExceeded)
        throw new UnavailableError('unavailable', 'no answer from Toolwarden over NATS', { cause });
      const limit = connection.info?.max_payload;
      throw new RequestError(
        'too_large',
        `with its headers, the call is above the server's max_payload of ${limit} bytes`,
      );
    }
  }

  async close(): Promise<void> {
    await (await this.connecting?.catch(() => undefined))?.close();
  }

  /** Made when it is first needed, and again after it was closed. */
  private async connection(): Promise<NatsConnection> {
    const forget = () => (this.connecting = undefined);
    try {
      return await (this.connecting ??= this.open().then((opened) => {
        void opened.closed().then(forget);
        return opened;
      }));
    } catch (cause) {
      forget();
      if (codeOf(cause) === ErrorCode.AuthorizationViolation || codeOf(cause) === ErrorCode.BadCreds)
        throw new RequestError(
          'unauthenticated',
          'NATS refused the credentials: they are missing, wrong or revoked',
        );
      throw new UnavailableError('unavailable', `cannot connect to NATS: ${String(cause)}`, { cause });
    }
  }

  private open(): Promise<NatsConnection> {
    const { url, creds } = this.settings;
    const inboxPrefix =
      this.settings.inboxPrefix ??
      (process.env.TOOLWARDEN_NATS_INBOX_PREFIX || (creds && inboxPrefixIn(creds)));
    const urls = url.split(',').map((each) => new URL(each));
    const { username, password } = urls[0] as URL;
    const [user, pass] = [decodeURIComponent(username), decodeURIComponent(password)];
    return connect({
      servers: urls.map(({ host }) => host),
      ...(creds
        ? { authenticator: credsAuthenticator(Buffer.from(creds)) }
        : user && (pass ? { user, pass } : { token: user })),
      ...(inboxPrefix && { inboxPrefix }),
      ...tlsOptions(urls),
      timeout: 5_000,
      maxReconnectAttempts: -1,
      reconnectTimeWait: 250,
      noAsyncTraces: true,
    });
  }
}

const codeOf = (error: unknown) => (error as NatsError).code as ErrorCode;

/** A key's credentials let it hear one inbox only, and name it in their JWT. */
function inboxPrefixIn(creds: string): string | undefined {
  const claims = /eyJ[\w-]+\.([\w-]+)\./.exec(creds)?.[1] ?? '';
  return /"(_INBOX\.[^"]+)\.>"/.exec(Buffer.from(claims, 'base64url').toString())?.[1];
}

function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(new Error('aborted'));
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
