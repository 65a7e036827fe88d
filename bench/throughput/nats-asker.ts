import type { Decision } from '@toolwarden/contracts';
import type { StackInfo } from '@toolwarden/harness';
import { connect, createInbox, credsAuthenticator, headers, type NatsConnection } from 'nats';

const SILENCE_LIMIT_MS = 15_000;

/** A runner on one inbox. Like the HTTP client, it keeps no timer for each request. */
export class NatsAsker {
  private readonly waiting = new Map<string, Omit<PromiseWithResolvers<Decision>, 'promise'>>();
  private readonly headers = headers();
  private readonly watchdog = setInterval(() => this.failIfSilent(), SILENCE_LIMIT_MS);
  private asked = 0;
  private wasAnswered = true;

  private constructor(
    private readonly connection: NatsConnection,
    private readonly inbox: string,
    key: string,
  ) {
    this.headers.set('Authorization', `Bearer ${key}`);
    connection.subscribe(`${inbox}.*`, {
      callback: (error, reply) => {
        if (error) throw error;
        this.wasAnswered = true;
        this.waiting.get(reply.subject)?.resolve(reply.json());
        this.waiting.delete(reply.subject);
      },
    });
  }

  static async connect({ nats_url, runner }: Pick<StackInfo, 'nats_url' | 'runner'>): Promise<NatsAsker> {
    const authenticator = credsAuthenticator(Buffer.from(runner.nats_creds));
    const connection = await connect({ servers: nats_url, authenticator });
    return new NatsAsker(connection, createInbox(runner.inbox_prefix), runner.key);
  }

  request(payload: Buffer | undefined): Promise<Decision> {
    const reply = `${this.inbox}.${this.asked++}`;
    return new Promise((resolve, reject) => {
      this.waiting.set(reply, { resolve, reject });
      this.connection.publish('firewall.v1.evaluate', payload, { reply, headers: this.headers });
    });
  }

  close(): Promise<void> {
    clearInterval(this.watchdog);
    return this.connection.close();
  }

  private failIfSilent(): void {
    if (!this.wasAnswered) this.waiting.forEach(({ reject }) => reject(new Error('no answer came')));
    this.wasAnswered = this.waiting.size === 0;
  }
}
