import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createMcpHandler, Server } from '@modelcontextprotocol/server';
import { toolwarden } from './cli';
import { shared } from './stack';
import { Workspace } from './workspace';

const listening: HttpServer[] = [];
afterEach(() => listening.splice(0).forEach((server) => server.close().closeAllConnections()));

export const said = (text: string) => ({ content: [{ type: 'text', text }] });

export const tool = (name: string, fields = {}) => ({ name, inputSchema: { type: 'object' }, ...fields });

/** An MCP server on loopback. Its tools can be changed, and by default a call gives its arguments back. */
export async function startMcpServer(
  tools: any[] = [tool('echo')],
  call: (params: any, context: any) => any = (params) => said(JSON.stringify(params.arguments)),
) {
  const received: { url: string; headers: any; body: string }[] = [];
  const handler = createMcpHandler(() => {
    const server = new Server({ name: 'sample', version: '1' }, { capabilities: { tools: {} } });
    server.setRequestHandler('tools/list', () => ({ tools }));
    server.setRequestHandler('tools/call', ({ params }, { mcpReq }) => call(params, mcpReq));
    return server;
  });
  const server = createServer(async (request, response) => {
    const { method, url = '', headers } = request as any;
    const body = await text(request);
    received.push({ url, headers, body });
    const departure = new AbortController();
    response.on('close', () => departure.abort());
    const init = { method, headers, body: body || undefined, signal: departure.signal };
    const answer = await handler.fetch(new Request(origin + url, init));
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).flushHeaders();
    await pipeline(answer.body ? Readable.fromWeb(answer.body as any) : [], response).catch(() => undefined);
  });
  listening.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as any).port}`;
  return { url: `${origin}/mcp`, tools, received, stop: () => server.close().closeAllConnections() };
}

/** A new workspace, and the command line as its admin. */
export async function asAdmin() {
  const workspace = await Workspace.create();
  const env = { TOOLWARDEN_CONTROL_URL: shared.control_url, TOOLWARDEN_TOKEN: workspace.token };
  const run = (args: string[], options: Parameters<typeof toolwarden>[1] = {}) =>
    toolwarden(args, { ...options, env: { ...env, ...options.env } });
  const register = (name: string, endpoint: string) =>
    workspace.ok('POST', '/firewall/mcp_servers', { name, endpoint, allow_private: true });
  return { workspace, run, register };
}
