import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import {
  type JSONRPCMessage,
  type JSONRPCResponse,
  PerRequestHTTPServerTransport,
  ProtocolError,
  ProtocolErrorCode,
  type RequestId,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/server';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Fields, Message } from '../upstreams/audience';
import { UpstreamPool } from '../upstreams/upstream-pool';
import { ChangeWatch } from './change-watch';
import type { Visit } from './exchange';
import { Peers } from './peers';
import { departureOf, EVENT_STREAM, rpcError } from './responses';
import { Servers } from './servers';
import { capabilitiesOf, flagsInSessionId, newSessionId } from './sessions';

const KEEP_ALIVE_MS = 15_000;
const accepted = () => new Response(null, { status: 202 });

/** Protocol 2025-11-25 and earlier: sessions, and requests from server to client. */
@Injectable()
export class LegacyDoor implements OnModuleInit {
  private readonly logLevels = new LRUCache<string, string>({ max: 50_000 });

  constructor(
    private readonly servers: Servers,
    private readonly peers: Peers,
    private readonly pool: UpstreamPool,
    private readonly changes: ChangeWatch,
  ) {}

  onModuleInit(): void {
    this.peers.listen('log level', ([address, level]: [string, string]) =>
      this.logLevels.set(address, level),
    );
    this.peers.listen('session ended', ([address]: [string]) => this.pool.release(address));
  }

  async answer(visit: Visit, message: JSONRPCMessage, signal: AbortSignal): Promise<Response> {
    const { address, headers } = visit;
    const { 'mcp-protocol-version': version, 'mcp-session-id': sessionId } = headers as Record<
      string,
      string | undefined
    >;
    const isHandshake = 'method' in message && message.method === 'initialize';
    if (version && !isHandshake && !SUPPORTED_PROTOCOL_VERSIONS.includes(version))
      return rpcError(400, ProtocolErrorCode.InvalidRequest, 'the MCP-Protocol-Version is not supported');
    const about = (id: unknown) => `${address} ${JSON.stringify(id)}`;
    if (!('method' in message && 'id' in message)) {
      if (!('method' in message)) this.peers.send(`answer ${about(message.id)}`, message);
      // Without a session, another client of the subject could have a request of that id.
      else if (message.method === 'notifications/cancelled' && sessionId)
        this.peers.send(`cancel ${about(message.params?.requestId)}`, {});
      return accepted();
    }

    const transport = new PerRequestHTTPServerTransport({ classification: { era: 'legacy' } });
    const server = this.servers.for(visit, message, (context) => ({
      capabilities: capabilitiesOf(flagsInSessionId(sessionId)),
      logLevel: this.logLevels.get(address) ?? 'debug',
      push: (question) => this.push(transport, message.id, question, about, context.signal),
    }));
    if (message.method === 'logging/setLevel')
      server.setRequestHandler(
        'logging/setLevel',
        ({ params }) => (this.peers.broadcast('log level', [address, params.level]), {}),
      );
    const close = () => void transport.close();
    server.onclose = this.peers.listen(`cancel ${about(message.id)}`, close);
    await server.connect(transport);
    if (signal.aborted) close();
    signal.addEventListener('abort', close);
    // A cancelled request has no answer.
    const response = await transport
      .handleMessage(message)
      .catch(() => new Response('', { headers: EVENT_STREAM }));
    if (isHandshake) response.headers.set('mcp-session-id', newSessionId(message.params?.capabilities));
    return response;
  }

  async stream(visit: Visit, open: () => ServerResponse): Promise<void> {
    const watch = await this.changes.begin(visit);
    const response = open().writeHead(200, EVENT_STREAM);
    const keepAlive = () => response.write(': keep-alive\n\n');
    keepAlive();
    const timer = setInterval(keepAlive, KEEP_ALIVE_MS);
    await watch(departureOf(response), (list) => {
      response.write(
        `event: message\ndata: {"jsonrpc":"2.0","method":"notifications/${list}/list_changed"}\n\n`,
      );
    });
    clearInterval(timer);
    response.end();
  }

  end({ address }: Visit): void {
    this.peers.broadcast('session ended', [address]);
  }

  /** Its id is unique, since the answer may arrive at any replica. */
  private push(
    transport: PerRequestHTTPServerTransport,
    relatedRequestId: RequestId,
    question: Message,
    about: (id: string) => string,
    signal: AbortSignal,
  ): Promise<Fields> {
    const id = randomUUID();
    return new Promise((resolve, reject) => {
      const stopListening = this.peers.listen(`answer ${about(id)}`, (answer: JSONRPCResponse) => {
        stopListening();
        if ('result' in answer) resolve(answer.result);
        else reject(new ProtocolError(answer.error.code, answer.error.message));
      });
      signal.addEventListener(
        'abort',
        () => (
          stopListening(),
          reject(new ProtocolError(ProtocolErrorCode.InternalError, 'the client left'))
        ),
      );
      void transport.send({ jsonrpc: '2.0', id, ...question }, { relatedRequestId });
    });
  }
}
