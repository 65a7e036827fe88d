import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import {
  createMcpHandler,
  Server,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';

export type Generation = '2025-11-25' | '2026-07-28';
export const GENERATIONS: Generation[] = ['2025-11-25', '2026-07-28'];

export interface UpstreamTool {
  run?: (given: any, context: any) => any;
  [field: string]: unknown;
}

export interface UpstreamOptions {
  generation?: Generation;
  tools?: Record<string, UpstreamTool>;
  /** Other methods, by name. */
  handlers?: Record<string, (params: any, context: any) => any>;
  pageSize?: number;
  /** True if it has answered the request itself. */
  intercept?: (request: IncomingMessage, response: ServerResponse, body: any) => unknown;
}

export const said = (text: string) => ({ content: [{ type: 'text', text }] });

const LISTS = { listChanged: true };

/** An MCP server on loopback, built on the official SDK. A tool without `run` answers with its arguments. */
export class McpUpstream {
  url = '';
  tools: Record<string, UpstreamTool>;
  readonly calls: any[] = [];
  readonly requests: { url: string; headers: any; body: any }[] = [];
  readonly sessions = new Map<
    string,
    { server: Server; transport: WebStandardStreamableHTTPServerTransport }
  >();
  private readonly http = createServer((request, response) => void this.answer(request, response));
  private readonly modern = createMcpHandler(() => this.build(), { legacy: 'reject' });

  constructor(private readonly options: UpstreamOptions) {
    this.tools = options.tools ?? { lookup: {} };
  }

  async listen(port = 0) {
    await once(this.http.listen(port, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.http.address() as any).port}/mcp`;
    return this;
  }

  async stop() {
    await Promise.all([...this.sessions.values()].map(({ server }) => server.close()));
    this.sessions.clear();
    this.http.close().closeAllConnections();
  }

  async announce(list: 'tools' | 'prompts' | 'resources' = 'tools') {
    this.modern.notify[`${list}Changed`]();
    for (const { server } of this.sessions.values())
      await server.notification({ method: `notifications/${list}/list_changed` });
  }

  private build() {
    const { handlers = {}, pageSize = Infinity } = this.options;
    const has = (prefix: string) => Object.keys(handlers).some((method) => method.startsWith(prefix));
    const capabilities = {
      tools: LISTS,
      logging: {},
      ...(has('prompts') && { prompts: LISTS }),
      ...(has('resources') && { resources: LISTS }),
      ...(has('completion') && { completions: {} }),
    };
    const server = new Server({ name: 'upstream', version: '1' }, { capabilities });
    const all = {
      // The second page's cursor is the empty string.
      'tools/list': ({ cursor }: any = {}) => {
        const from = cursor === undefined ? 0 : (cursor.length + 1) * pageSize;
        const tools = Object.entries(this.tools).map(([name, { run: _run, ...rest }]) => ({
          name,
          inputSchema: { type: 'object' },
          ...rest,
        }));
        const nextCursor = from + pageSize < tools.length ? '.'.repeat(from / pageSize) : undefined;
        return { tools: tools.slice(from, from + pageSize), nextCursor };
      },
      'tools/call': (params: any, context: any) => {
        this.calls.push(params);
        return (
          this.tools[params.name]?.run?.(params.arguments, context) ?? said(JSON.stringify(params.arguments))
        );
      },
      ...handlers,
    };
    for (const [method, handler] of Object.entries(all))
      server.setRequestHandler(method as any, ({ params }: any, context: any) =>
        handler(params, context.mcpReq),
      );
    return server;
  }

  private async answer(request: IncomingMessage, response: ServerResponse) {
    const sent = await text(request);
    const body = sent ? JSON.parse(sent) : undefined;
    this.requests.push({ url: request.url as string, headers: request.headers, body });
    if (await this.options.intercept?.(request, response, body)) return;
    const departure = new AbortController();
    response.on('close', () => departure.abort());
    const asked = new Request(this.url, {
      method: request.method,
      headers: request.headers as any,
      signal: departure.signal,
    });
    const answer = await (this.options.generation === '2026-07-28'
      ? this.modern.fetch(asked, { parsedBody: body })
      : this.inSession(asked, body));
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).flushHeaders();
    if (!answer.body) return void response.end();
    const stream = Readable.fromWeb(answer.body as any);
    stream
      .on('error', () => response.destroy())
      .pipe(response)
      .on('close', () => stream.destroy());
  }

  private async inSession(request: Request, parsedBody: any) {
    const id = request.headers.get('mcp-session-id');
    if (id)
      return (
        this.sessions.get(id)?.transport.handleRequest(request, { parsedBody }) ??
        new Response(null, { status: 404 })
      );
    const server = this.build();
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (opened) => void this.sessions.set(opened, { server, transport }),
      onsessionclosed: (closed) => void this.sessions.delete(closed),
    });
    await server.connect(transport);
    return transport.handleRequest(request, { parsedBody });
  }
}
