import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  CLIENT_CAPABILITIES_META_KEY,
  createMcpHandler,
  type InboundClassificationOutcome,
  LOG_LEVEL_META_KEY,
} from '@modelcontextprotocol/server';
import { Injectable } from '@nestjs/common';
import type { JsonObject } from '@toolwarden/contracts';
import { standardHeadersOf } from '@toolwarden/mcp-headers';
import { departureOf } from '@toolwarden/service';
import type { Fields } from '../upstreams/audience';
import { ChangeWatch } from './change-watch';
import type { Visit } from './exchange';
import { ReplyTransport } from './reply-transport';
import { type ClientView, MODERN_VERSION, Servers } from './servers';
import { capabilitiesOf, flagsOf } from './sessions';

const READ_BY_SDK = ['content-type', 'mcp-protocol-version', 'mcp-method', 'mcp-name'];

const view: ClientView = ({ envelope }) => ({
  capabilities: capabilitiesOf(flagsOf((envelope as Fields | undefined)?.[CLIENT_CAPABILITIES_META_KEY])),
  logLevel: (envelope as Fields | undefined)?.[LOG_LEVEL_META_KEY] as string | undefined,
  push: undefined,
});

/** Protocol 2026-07-28: every request stands alone. */
@Injectable()
export class ModernDoor {
  constructor(
    private readonly servers: Servers,
    private readonly changes: ChangeWatch,
  ) {}

  /** A tool call with just the headers that its body implies takes the short way. */
  answer(
    visit: Visit,
    body: JsonObject,
    route: InboundClassificationOutcome,
    response: ServerResponse,
  ): Promise<void> {
    const isPlainCall =
      route.kind === 'modern' &&
      route.messageKind === 'request' &&
      route.message.method === 'tools/call' &&
      route.classification.revision === MODERN_VERSION &&
      Object.entries(standardHeadersOf(route.message)).every(
        ([name, value]) => visit.headers[name] === value,
      );
    if (!isPlainCall) return this.byHandler(visit, body, response);
    return new ReplyTransport(route.classification, response).serve(
      this.servers.for(visit, body, view),
      route.message,
    );
  }

  /** The SDK's own entry, which also serves discovery and subscriptions, and words every rejection. */
  private async byHandler(visit: Visit, body: JsonObject, response: ServerResponse): Promise<void> {
    const signal = departureOf(response);
    const watch = body.method === 'subscriptions/listen' ? await this.changes.begin(visit) : undefined;
    const handler = createMcpHandler(() => this.servers.for(visit, body, view), { legacy: 'reject' });
    const headers = READ_BY_SDK.flatMap((name) =>
      name in visit.headers ? [[name, String(visit.headers[name])]] : [],
    );
    const request = new Request('http://gateway/', { method: 'POST', headers, signal });
    // A request follows its signal only for as long as something holds it.
    response.once('close', () => request);
    const answer = await handler.fetch(request, { parsedBody: body });
    void watch?.(signal, (list) => handler.notify[`${list}Changed`]()).then(handler.close);

    response.writeHead(answer.status, { ...Object.fromEntries(answer.headers), 'cache-control': 'no-store' });
    // It fails only when the client has left.
    await pipeline(answer.body ? Readable.fromWeb(answer.body) : [], response).catch(() => undefined);
  }
}
