// The upstream of the MCP benchmark: one tool that repeats its text, on the official SDK, in the generation that is named.
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import {
  createMcpHandler,
  Server,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';

function build(): Server {
  const server = new Server({ name: 'echo', version: '1' }, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/list', () => ({
    tools: [{ name: 'echo', inputSchema: { type: 'object' } }],
  }));
  server.setRequestHandler('tools/call', ({ params }) => ({
    content: [{ type: 'text', text: String(params.arguments?.text) }],
  }));
  return server;
}

const modern = createMcpHandler(build, { legacy: 'reject' });
const sessions = new Map<string | null, WebStandardStreamableHTTPServerTransport>();

async function inSession(request: Request, options: { parsedBody: unknown }): Promise<Response> {
  const known = sessions.get(request.headers.get('mcp-session-id'));
  if (known) return known.handleRequest(request, options);
  const transport = new WebStandardStreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    // The quicker of its two ways to answer, so that the direct call is as quick as it can be.
    enableJsonResponse: true,
    onsessioninitialized: (id) => void sessions.set(id, transport),
  });
  await build().connect(transport);
  return transport.handleRequest(request, options);
}

const answer = process.argv[2] === '2026-07-28' ? modern.fetch : inSession;
const http = createServer((request, response) => {
  if (request.method !== 'POST') return void response.writeHead(405).end();
  void json(request).then(async (parsedBody) => {
    const headers = request.headers as Record<string, string>;
    const reply = await answer(new Request('http://echo/', { method: 'POST', headers }), { parsedBody });
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  });
});
http.listen(0, '127.0.0.1', () =>
  process.send?.(`http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`),
);
process.on('disconnect', () => process.exit());
