import { isErrorReply, Refusal, type Subject } from '@toolwarden/contracts';
import { Empty, ErrorCode, headers, type NatsConnection, NatsError, RequestStrategy } from 'nats';
import { openConnection } from './connection';
import type { BusAddress } from './settings';

// Longer than a service waits for its stores, so that its own, more exact error arrives first.
export const REQUEST_TIMEOUT_MS = 10_000;
const GATHER_MS = 750;
const CLOSE_TIMEOUT_MS = 2_000;

export class Bus {
  private constructor(
    readonly connection: NatsConnection,
    readonly prefix: string,
  ) {}

  static async connect(address: BusAddress, clientName: string): Promise<Bus> {
    return new Bus(await openConnection(address, clientName), address.prefix);
  }

  /** The server's limit on one message. */
  get maxPayload(): number {
    return this.connection.info?.max_payload ?? 2 ** 20;
  }

  /** Gives the parsed reply, which may be an error reply. Throws only when there is none. */
  async request(
    subject: Subject,
    payload: Uint8Array | string,
    fields: Record<string, string> = {},
    timeout = REQUEST_TIMEOUT_MS,
  ): Promise<unknown> {
    try {
      const options = { timeout, headers: headers() };
      for (const [name, value] of Object.entries(fields)) options.headers.set(name, value);
      return (await this.connection.request(`${this.prefix}.${subject}`, payload, options)).json();
    } catch (error) {
      throw this.explain(subject, error);
    }
  }

  /** Like `request`, but an error reply is thrown too. */
  async ask<Reply>(
    subject: Subject,
    message: object,
    fields?: Record<string, string>,
    timeout?: number,
  ): Promise<Reply> {
    const reply = await this.request(subject, JSON.stringify(message), fields, timeout);
    if (isErrorReply(reply)) throw Refusal.fromReply(reply);
    return reply as Reply;
  }

  /** The replies of every replica that answers in time. */
  async gather<Reply>(subject: Subject): Promise<Reply[]> {
    const options = { strategy: RequestStrategy.Timer, maxWait: GATHER_MS };
    const replies: Reply[] = [];
    for await (const message of await this.connection.requestMany(
      `${this.prefix}.${subject}`,
      Empty,
      options,
    )) {
      const reply = message.json();
      if (!isErrorReply(reply)) replies.push(reply as Reply);
    }
    return replies;
  }

  async ping(): Promise<void> {
    await this.connection.rtt();
  }

  /** Sends what is still buffered, unless the server is gone. */
  async close(): Promise<void> {
    const giveUp = setTimeout(() => void this.connection.close(), CLOSE_TIMEOUT_MS);
    await Promise.race([this.connection.flush().catch(() => undefined), this.connection.closed()]);
    clearTimeout(giveUp);
    await this.connection.close();
  }

  private explain(subject: Subject, error: unknown): Refusal {
    const code = error instanceof NatsError ? (error.code as ErrorCode) : undefined;
    if (code === ErrorCode.MaxPayloadExceeded) {
      return new Refusal('too_large', `the NATS server takes messages of at most ${this.maxPayload} bytes`);
    }
    const cause = code === ErrorCode.NoResponders ? 'no service is listening' : 'no answer came';
    return new Refusal('unavailable', `${cause} on ${this.prefix}.${subject}`, { cause: error });
  }
}
