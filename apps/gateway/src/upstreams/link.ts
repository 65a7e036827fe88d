import {
  Client,
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  isInputRequiredResult,
  type JSONRPCMessage,
  LOG_LEVEL_META_KEY,
  type RequestOptions,
} from '@modelcontextprotocol/client';
import { z } from 'zod';
import { UpstreamFailure } from '../outbound/upstream-failure';
import type { Audience, Fields, Message } from './audience';
import { Backchannel, put } from './backchannel';
import type { Arrival } from './http-transport';
import { IDENTITY, NO_VALIDATION } from './identity';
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
  private readonly backchannel: Backchannel;
  private isClosed = false;

  private constructor(
    readonly client: Client,
    readonly wire: Wire,
  ) {
    const { transport, scrubber } = wire;
    this.backchannel = new Backchannel(transport);
    const toClient = transport.onmessage;
    transport.onmessage = (received: JSONRPCMessage, arrival?: Arrival) => {
      const message = scrubber.json(received);
      if ('method' in message && this.backchannel.relay(message, arrival)) return;
      if ('method' in message) this.onNotification?.(message.method);
      toClient?.(message);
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
    const relatedRequestId = this.backchannel.begin(audience);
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
      this.backchannel.end(relatedRequestId);
      if (this.isSpent) this.retire();
    }
  }

  /** Closes it once its calls have ended. */
  retire(): void {
    this.isSpent = true;
    if (this.backchannel.isIdle) void this.close();
  }

  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isSpent = this.isClosed = true;
    await this.client.close().catch(() => undefined);
  }
}
