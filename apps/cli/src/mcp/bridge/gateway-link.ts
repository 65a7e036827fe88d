import {
  type FetchLike,
  type JSONRPCMessage,
  type JSONRPCRequest,
  type JSONRPCResponse,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { messageOf } from '@toolwarden/contracts';
import { Agent, fetch, type RequestInit } from 'undici';
import type { Address } from './address';

const BROKEN = 'the connection to the gateway broke before the answer; the request may have run';
const GOODBYE_MS = 1_000;
const RECONNECTION = {
  initialReconnectionDelay: 500,
  reconnectionDelayGrowFactor: 2,
  maxReconnectionDelay: 10_000,
  maxRetries: Infinity,
};

/** The SDK's transport, with three things added: a request always ends, a message goes as written, and the address may move. */
export class GatewayLink {
  private readonly transport: StreamableHTTPClientTransport;
  private readonly awaited = new Map<unknown, (answer: JSONRPCResponse) => void>();
  // A held call may be silent for longer than the five minutes that fetch allows.
  private readonly dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  private hasListened = false;

  /** `deliver` gets every message that is not an answer. */
  constructor(
    private readonly locate: () => Address,
    private readonly deliver: (message: JSONRPCMessage) => void,
  ) {
    this.transport = new StreamableHTTPClientTransport(new URL('http://located-for-each-request.invalid'), {
      fetch: (_url, init) => this.fetch(init),
      reconnectionOptions: RECONNECTION,
    });
    this.transport.onmessage = (message) =>
      'method' in message ? deliver(message) : this.awaited.get(message.id)?.(message);
  }

  start(): Promise<void> {
    return this.transport.start();
  }

  tell(message: JSONRPCMessage, text: string): Promise<void> {
    return this.transport.send(writtenAs(message, text));
  }

  async ask(
    request: JSONRPCRequest,
    text: string,
    signal: AbortSignal,
    headers?: Record<string, string>,
  ): Promise<JSONRPCResponse> {
    signal.throwIfAborted();
    const answer = await new Promise<JSONRPCResponse>((resolve, reject) => {
      const onRequestStreamEnd = () => reject(new Error(BROKEN));
      this.awaited.set(request.id, resolve);
      signal.addEventListener('abort', () => reject(new Error('cancelled')));
      this.transport
        .send(writtenAs(request, text), { headers, requestSignal: signal, onRequestStreamEnd })
        .catch(reject);
    }).finally(() => this.awaited.delete(request.id));
    if (request.method === 'initialize' && 'result' in answer)
      this.transport.setProtocolVersion(String(answer.result.protocolVersion));
    return answer;
  }

  async close(): Promise<void> {
    const impatience = setTimeout(() => void this.transport.close(), GOODBYE_MS);
    await this.transport.terminateSession().catch(() => undefined);
    clearTimeout(impatience);
    await this.transport.close();
    await this.dispatcher.destroy();
  }

  private async fetch(init: Parameters<FetchLike>[1] = {}): Promise<Response> {
    const { url, headers } = this.locate();
    const request: RequestInit = {
      method: init.method,
      headers: { ...Object.fromEntries(new Headers(init.headers)), ...headers },
      body: typeof init.body === 'string' ? (JSON.parse(init.body) as string) : undefined,
      signal: init.signal,
      redirect: 'error',
      dispatcher: this.dispatcher,
    };
    const response = await fetch(url, request).catch((error: Error) => {
      const cause = (error.cause ?? error) as NodeJS.ErrnoException;
      throw new Error(
        cause.code === 'UND_ERR_SOCKET' || cause.code === 'ECONNRESET'
          ? BROKEN
          : `cannot reach ${url.origin}: ${messageOf(cause) || cause.code}`,
      );
    });
    if (init.method === 'GET' && response.ok) this.noteListening();
    return response;
  }

  /** Whatever changed while the stream was down was never announced. */
  private noteListening(): void {
    for (const list of this.hasListened ? ['tools', 'prompts', 'resources'] : [])
      this.deliver({ jsonrpc: '2.0', method: `notifications/${list}/list_changed` });
    this.hasListened = true;
  }
}

/**
 * Parsing rounds large numbers and drops repeated keys, which the gateway must see to refuse.
 * So the transport serializes the text itself, and `fetch` above unwraps it.
 */
function writtenAs(message: JSONRPCMessage, text: string): JSONRPCMessage {
  return Object.defineProperty({ ...message }, 'toJSON', { value: () => text });
}
