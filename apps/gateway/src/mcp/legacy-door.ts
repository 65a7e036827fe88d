import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import {
  type JSONRPCMessage,
  type JSONRPCRequest,
  type JSONRPCResponse,
  ProtocolError,
  ProtocolErrorCode,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/server';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { departureOf } from '@toolwarden/service';
import { LRUCache } from 'lru-cache';
import type { Fields, Message } from '../upstreams/audience';
import { UpstreamPool } from '../upstreams/upstream-pool';
import { ChangeWatch } from './change-watch';
import type { Visit } from './exchange';
import { Peers } from './peers';
import { ReplyTransport } from './reply-transport';
import { keepAlive, writeError, writeEvent } from './responses';
import { Servers } from './servers';
import { capabilitiesOf, flagsInSessionId, newSessionId } from './sessions';

const about = (kind: 'answer' | 'cancel', address: string, id: unknown) =>
  `${kind} ${address} ${JSON.stringify(id)}`;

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

  async answer(visit: Visit, message: JSONRPCMessage, response: ServerResponse): Promise<void> {
    const { address, headers } = visit;
    const { 'mcp-protocol-version': version, 'mcp-session-id': sessionId } = headers as Record<
      string,
      string | undefined
    >;
    if ('method' in message && message.method === 'initialize')
      response.setHeader('mcp-session-id', newSessionId(message.params?.capabilities));
    else if (version && !SUPPORTED_PROTOCOL_VERSIONS.includes(version))
      return writeError(
        response,
        400,
        ProtocolErrorCode.InvalidRequest,
        'the MCP-Protocol-Version is not supported',
      );
    if ('method' in message && 'id' in message)
      return this.serve(visit, message, flagsInSessionId(sessionId), response);

    if (!('method' in message)) this.peers.send(about('answer', address, message.id), message);
    // Without a session, another client of the subject could have a request of that id.
    else if (message.method === 'notifications/cancelled' && sessionId)
      this.peers.send(about('cancel', address, message.params?.requestId), {});
    response.writeHead(202).end();
  }

  async stream(visit: Visit, response: ServerResponse): Promise<void> {
    const watch = await this.changes.begin(visit);
    writeEvent(response);
    keepAlive(response);
    await watch(departureOf(response), (list) =>
      writeEvent(response, { jsonrpc: '2.0', method: `notifications/${list}/list_changed` }),
    );
    response.end();
  }

  end({ address }: Visit): void {
    this.peers.broadcast('session ended', [address]);
  }

  private async serve(
    visit: Visit,
    request: JSONRPCRequest,
    flags: string,
    response: ServerResponse,
  ): Promise<void> {
    if (response.destroyed) return;
    const { address } = visit;
    const transport = new ReplyTransport({ era: 'legacy' }, response);
    const server = this.servers.for(visit, request, () => ({
      capabilities: capabilitiesOf(flags),
      logLevel: this.logLevels.get(address) ?? 'debug',
      push: (question) => this.push(transport, address, question),
    }));
    if (request.method === 'logging/setLevel')
      server.setRequestHandler('logging/setLevel', ({ params }) => {
        this.peers.broadcast('log level', [address, params.level]);
        return {};
      });
    response.once(
      'close',
      this.peers.listen(about('cancel', address, request.id), () => void transport.close()),
    );
    await transport.serve(server, request);
  }

  /** Its id is unique, since the answer may arrive at any replica. */
  private push(transport: ReplyTransport, address: string, question: Message): Promise<Fields> {
    const id = randomUUID();
    const departure = departureOf(transport.response);
    return new Promise((resolve, reject) => {
      departure.throwIfAborted();
      const stopListening = this.peers.listen(about('answer', address, id), (answer: JSONRPCResponse) => {
        if ('result' in answer) resolve(answer.result);
        else reject(new ProtocolError(answer.error.code, answer.error.message));
      });
      departure.addEventListener('abort', () => {
        stopListening();
        reject(new ProtocolError(ProtocolErrorCode.InternalError, 'the client left'));
      });
      void transport.send({ jsonrpc: '2.0', id, ...question });
    });
  }
}
