import {
  type CallToolResult,
  ProtocolError,
  Server,
  type ServerContext,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/server';
import { Injectable } from '@nestjs/common';
import { ErrorReplies } from '@toolwarden/service';
import { secondsHistogram, startServerSpan, traceHeaders } from '@toolwarden/telemetry';
import type { Fields } from '../upstreams/audience';
import { IDENTITY, NO_VALIDATION } from '../upstreams/identity';
import { Completions } from './completions';
import type { Exchange, Visit } from './exchange';
import { Prompts } from './prompts';
import { Resources } from './resources';
import { Stop } from './stops';
import { Tools } from './tools';

type Handler = (exchange: Exchange) => Promise<Fields>;
/** What a generation of the protocol knows of its client. */
export type ClientView = (
  context: ServerContext['mcpReq'],
) => Pick<Exchange, 'capabilities' | 'logLevel' | 'push'>;

export const MODERN_VERSION = '2026-07-28';

const ANNOUNCED = { listChanged: true };
const OPTIONS = {
  capabilities: { tools: ANNOUNCED, prompts: ANNOUNCED, resources: ANNOUNCED, logging: {}, completions: {} },
  jsonSchemaValidator: NO_VALIDATION,
  supportedProtocolVersions: [MODERN_VERSION, ...SUPPORTED_PROTOCOL_VERSIONS],
};

/** Makes the SDK's server that answers one request. */
@Injectable()
export class Servers {
  private readonly handlers: Map<string, Handler>;
  private readonly duration = secondsHistogram('toolwarden.mcp.duration', 'Time to answer an MCP request');

  constructor(
    tools: Tools,
    prompts: Prompts,
    resources: Resources,
    completions: Completions,
    private readonly errors: ErrorReplies,
  ) {
    this.handlers = new Map<string, Handler>([
      ['tools/list', (exchange) => tools.list(exchange)],
      ['tools/call', (exchange) => tools.call(exchange)],
      ['prompts/list', (exchange) => prompts.list(exchange)],
      ['prompts/get', (exchange) => prompts.get(exchange)],
      ['resources/list', (exchange) => resources.list(exchange)],
      ['resources/templates/list', (exchange) => resources.listTemplates(exchange)],
      ['resources/read', (exchange) => resources.read(exchange)],
      ['completion/complete', (exchange) => completions.complete(exchange)],
    ]);
  }

  /** `sent` is the message as we parsed it. The SDK's checked copy could lack a key that the server would get. */
  for(visit: Visit, sent: { method?: unknown; params?: unknown }, view: ClientView): Server {
    const server = new Server(IDENTITY, OPTIONS);
    const method = String(sent.method);
    const handler = this.handlers.get(method);
    if (!handler) return server;
    server.setRequestHandler(method as 'tools/call', (_checked, { mcpReq: context }) => {
      const request = { method, params: (sent.params ?? {}) as Fields };
      const project: Exchange['project'] = (result, outputSchema) =>
        server.projectCallToolResult(result as CallToolResult, outputSchema);
      return this.answer(
        { ...visit, ...view(context), request, context, project },
        handler,
      ) as Promise<CallToolResult>;
    });
    return server;
  }

  private async answer(exchange: Exchange, handler: Handler): Promise<Fields> {
    const [
      startedAt,
      {
        caller,
        context,
        request: { method },
      },
    ] = [performance.now(), exchange];
    const parent: Fields = context._meta?.traceparent ? context._meta : traceHeaders(caller.span);
    const textOf = (name: string) => (typeof parent[name] === 'string' ? parent[name] : undefined);
    const span = startServerSpan(method, textOf, {
      'mcp.method.name': method,
      'toolwarden.workspace.id': caller.key.workspace_id,
    });
    try {
      return await handler({ ...exchange, caller: { ...caller, span } });
    } catch (thrown) {
      const isForClient = thrown instanceof ProtocolError || thrown instanceof Stop || context.signal.aborted;
      const error = isForClient ? thrown : Stop.error(this.errors.from(thrown, span));
      if (error instanceof Stop && method === 'tools/call') return error.asToolError;
      throw error;
    } finally {
      span.end();
      this.duration.record((performance.now() - startedAt) / 1000, { method });
    }
  }
}
