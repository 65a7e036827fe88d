import {
  Client,
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  isInputRequiredResult,
  type JSONRPCMessage,
  LOG_LEVEL_META_KEY,
  ProtocolError,
  ProtocolErrorCode,
  type RequestId,
  type RequestOptions,
} from '@modelcontextprotocol/client';
import { z } from 'zod';
import { IDENTITY, NO_VALIDATION } from './identity';
import { UpstreamFailure } from '../outbound/upstream-failure';
import { type Audience, type Fields, type Message, QUESTIONS } from './audience';
import type { Arrival } from './http-transport';
import type { Wire } from './wires';

export const ANSWER_TIMEOUT_MS = 10_000;
const SILENT_CALL_MS = 3_600_000;
const ROUNDS = 20;

// The SDK's own schemas would drop the fields that they do not know.
const unchanged = z.custom<Fields>();

/** One connection to a server, in whichever generation it speaks. */
export class Link {
  /** It takes no new call. */
  isSpent = false;
  onClose: (() => void) | undefined;
  onNotification: ((method: string) => void) | undefined;
  private readonly calls = new Map<RequestId, Audience>();
  private lastCall = 0;
  private isClosed = false;

  private constructor(
    readonly client: Client,
    readonly wire: Wire,
  ) {
    const { transport, scrubber } = wire;
    const toClient = transport.onmessage;
    transport.onmessage = (received: JSONRPCMessage, arrival?: Arrival) => {
      const message = scrubber.json(received);
      if (!('method' in message && this.relay(message, arrival))) toClient?.(message);
    };
    client.onclose = () => {
      this.isSpent = this.isClosed = true;
      this.onClose?.();
    };
  }

  static async open(wire: Wire, capabilities: ClientCapabilities): Promise<Link> {
    const client = new Client(IDENTITY, {
      capabilities,
      versionNegotiation: { mode: 'auto' },
      jsonSchemaValidator: NO_VALIDATION,
    });
    try {
      await client.connect(wire.transport, { timeout: ANSWER_TIMEOUT_MS });
      return new Link(client, wire);
    } catch (error) {
      void wire.transport.close();
      throw UpstreamFailure.from(error).asUnsent();
    }
  }

  get isModern(): boolean {
    return this.client.getProtocolEra() === 'modern';
  }

  /** For the gateway's own questions. */
  read(request: Message, timeout = ANSWER_TIMEOUT_MS): Promise<Fields> {
    return this.client.request(request, unchanged, { timeout });
  }

  async call(
    { method, params }: Message,
    audience: Audience,
    headers: Record<string, string>,
  ): Promise<Fields> {
    const relatedRequestId = ++this.lastCall;
    const { signal, progress: onprogress, capabilities, logLevel } = audience;
    const options: RequestOptions = {
      signal,
      onprogress,
      headers,
      relatedRequestId,
      timeout: SILENT_CALL_MS,
      resetTimeoutOnProgress: true,
      allowInputRequired: true,
    };
    const envelope = this.isModern && {
      [CLIENT_CAPABILITIES_META_KEY]: capabilities,
      ...(logLevel && { [LOG_LEVEL_META_KEY]: logLevel }),
    };
    const first = { ...params, _meta: { ...(params?._meta as Fields), ...envelope } };
    this.calls.set(relatedRequestId, audience);
    try {
      for (let [round, answers] = [0, {}]; round < ROUNDS; round++) {
        const result = await this.client.request(
          { method, params: { ...first, ...answers } },
          unchanged,
          options,
        );
        if (!isInputRequiredResult(result)) return result;
        const asked = Object.entries(result.inputRequests ?? {});
        const given = await Promise.all(
          asked.map(async ([name, question]) => [name, await put(question, audience)] as const),
        );
        answers = {
          requestState: result.requestState,
          ...(asked.length > 0 && { inputResponses: Object.fromEntries(given) }),
        };
      }
      throw new UpstreamFailure('invalid', `it still wanted input after ${ROUNDS} rounds`);
    } finally {
      this.calls.delete(relatedRequestId);
      if (this.isSpent) this.retire();
    }
  }

  /** Closes it once its calls have ended. */
  retire(): void {
    this.isSpent = true;
    if (this.calls.size === 0) void this.close();
  }

  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isSpent = this.isClosed = true;
    await this.client.close().catch(() => undefined);
  }

  /** False for a message that the SDK's client should have. */
  private relay(message: Message & { id?: RequestId }, arrival: Arrival | undefined): boolean {
    const { id, method, params = {} } = message;
    if (id === undefined) {
      if (method === 'notifications/message') this.audienceOf(arrival)?.log(params);
      else this.onNotification?.(method);
      return false;
    }
    if (!Object.hasOwn(QUESTIONS, method)) return false;
    const { transport } = this.wire;
    void put({ method, params }, this.audienceOf(arrival))
      .then(
        (result) => transport.send({ jsonrpc: '2.0', id, result }),
        ({ code = ProtocolErrorCode.InternalError, message }: ProtocolError) =>
          transport.send({ jsonrpc: '2.0', id, error: { code, message } }),
      )
      .catch(() => undefined);
    return true;
  }

  /** Where the wire does not say whom a message is for, it goes to nobody rather than to the wrong client. */
  private audienceOf(arrival: Arrival | undefined): Audience | undefined {
    if (arrival?.relatedRequestId !== undefined) return this.calls.get(arrival.relatedRequestId);
    const waiting = [...this.calls.values()];
    return waiting.every(({ address }) => address === waiting[0]?.address) ? waiting.at(-1) : undefined;
  }
}

async function put(question: Message, audience: Audience | undefined): Promise<Fields> {
  const needed = Object.entries(QUESTIONS).find(([method]) => method === question.method)?.[1];
  if (!needed || !audience?.capabilities[needed])
    throw new ProtocolError(
      ProtocolErrorCode.MethodNotFound,
      `the server needs ${needed ?? 'input'}, which this client cannot give`,
    );
  return audience.ask(question);
}
