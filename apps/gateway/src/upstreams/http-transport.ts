import { setTimeout as pause } from 'node:timers/promises';
import {
  type JSONRPCMessage,
  type MessageExtraInfo,
  type RequestId,
  type Transport,
  type TransportSendOptions,
} from '@modelcontextprotocol/client';
import { standardHeadersOf } from '@toolwarden/mcp-headers';
import type { Channel } from '../outbound/channel';
import { headerOf, type Incoming } from '../outbound/dial';
import { UpstreamFailure } from '../outbound/upstream-failure';
import { httpErrorOf, isEventStream, readEvents, readMessage, type StreamPlace } from './read-messages';

/** Says which of our requests a message came in answer to. */
export type Arrival = MessageExtraInfo & { relatedRequestId?: RequestId | undefined };

const GOODBYE_MS = 1_000;
const NOTIFICATION_MS = 10_000;
const TELLING_AT_ONCE = 32;
const FRUITLESS_RESUMPTIONS = 3;

/**
 * Streamable HTTP for the SDK's client. Its own transport would not bound a message, tell which call
 * a message belongs to, or fail a call whose stream broke.
 */
export class HttpTransport implements Transport {
  readonly hasPerRequestStream = true;
  sessionId: string | undefined;
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage, arrival?: Arrival) => void;
  private protocolVersion: string | undefined;
  private telling = 0;
  private readonly open = new Map<unknown, AbortController>();

  constructor(
    private readonly url: URL,
    private readonly channel: Channel,
  ) {}

  async start(): Promise<void> {}

  setProtocolVersion(version: string): void {
    this.protocolVersion = version;
  }

  /** For a request, it lasts until the answer has come, and throws if none can. */
  async send(message: JSONRPCMessage, options: TransportSendOptions = {}): Promise<void> {
    if (!('method' in message && 'id' in message)) return this.tell(message);
    await this.whileOpen(message.id, options.requestSignal, async (signal) => {
      const answer = await this.post(message, options.headers, signal);
      if (message.method === 'initialize') this.sessionId = headerOf(answer, 'mcp-session-id');
      await this.readAnswer(answer, message.id, { relatedRequestId: options.relatedRequestId }, signal);
    });
  }

  /** An older server's stream of messages that answer no request. False if it has none. */
  listen(onOpen: () => void): Promise<boolean> {
    return this.whileOpen(this, undefined, async (signal) => {
      const answer = await this.ask('GET', {}, signal).finally(onOpen);
      if (!isEventStream(answer)) return answer.body.dump().then(() => false);
      await readEvents(answer.body, {}, (message) => this.onmessage?.(message));
      return true;
    });
  }

  async close(): Promise<void> {
    for (const request of this.open.values()) request.abort();
    this.onclose?.();
    if (this.sessionId === undefined) return;
    const goodbye = this.ask('DELETE', {}, AbortSignal.timeout(GOODBYE_MS));
    this.sessionId = undefined;
    await goodbye.then(({ body }) => body.dump()).catch(() => undefined);
  }

  private async tell(message: JSONRPCMessage): Promise<void> {
    try {
      // A server could otherwise have us open a connection for each of its pings.
      if (++this.telling > TELLING_AT_ONCE) throw new UpstreamFailure('invalid', 'it asks too much at once');
      const answer = await this.post(message, {}, AbortSignal.timeout(NOTIFICATION_MS));
      if (answer.statusCode >= 300) throw await httpErrorOf(answer);
      await answer.body.dump();
    } finally {
      this.telling--;
      // A server does not answer a cancelled request, so its stream would stay open.
      if ('method' in message && message.method === 'notifications/cancelled')
        this.open.get(message.params?.requestId)?.abort();
    }
  }

  private async readAnswer(
    first: Incoming,
    id: RequestId,
    arrival: Arrival,
    signal: AbortSignal,
  ): Promise<void> {
    let isAnswered = false as boolean;
    const deliver = (message: JSONRPCMessage) => {
      this.onmessage?.(message, arrival);
      if (isAnswered || 'method' in message || message.id !== id) return;
      isAnswered = true;
      // A server that ends its stream by itself leaves us the connection for the next call.
      if (isEventStream(first)) setTimeout(() => this.open.get(id)?.abort(), GOODBYE_MS).unref();
    };
    if (!isEventStream(first)) deliver(await readMessage(first));
    const place: StreamPlace = {};
    for (let [answer, tries] = [first, 0]; isEventStream(answer) && tries < FRUITLESS_RESUMPTIONS; tries++) {
      const before = place.lastEventId;
      await readEvents(answer.body, place, deliver);
      if (isAnswered || place.lastEventId === undefined) break;
      if (place.lastEventId !== before) tries = 0;
      // Resuming fetches the rest of the answer. The request itself is never sent again.
      await pause(place.retryMs ?? 500, undefined, { signal });
      answer = await this.ask('GET', { 'last-event-id': place.lastEventId }, signal).catch(() =>
        Promise.reject(broken()),
      );
      if (!isEventStream(answer)) void answer.body.dump();
    }
    if (!isAnswered) throw broken();
  }

  private post(
    message: JSONRPCMessage,
    given: TransportSendOptions['headers'],
    signal: AbortSignal,
  ): Promise<Incoming> {
    const headers = { ...given, 'content-type': 'application/json', ...standardHeadersOf(message) };
    return this.ask('POST', headers, signal, JSON.stringify(message));
  }

  private ask(
    method: string,
    given: Record<string, string>,
    signal: AbortSignal,
    body?: string,
  ): Promise<Incoming> {
    const headers: Record<string, string> = { accept: 'application/json, text/event-stream' };
    if (this.sessionId) headers['mcp-session-id'] = this.sessionId;
    if (this.protocolVersion) headers['mcp-protocol-version'] = this.protocolVersion;
    return this.channel.sendFollowing(this.url, { method, headers: { ...headers, ...given }, body, signal });
  }

  private async whileOpen<Result>(
    id: unknown,
    given: AbortSignal | undefined,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const request = new AbortController();
    given?.addEventListener('abort', () => request.abort());
    this.open.set(id, request);
    try {
      return await work(request.signal);
    } finally {
      this.open.delete(id);
    }
  }
}

const broken = () => new UpstreamFailure('unreachable', 'the connection closed before its answer');
