import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  localhostAllowedOrigins,
  originValidationResponse,
  Server,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { described, HANDLERS, INPUT_SCHEMAS, TOOLS } from './offers.mjs';

async function listen(answer) {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}/mcp`;
}

async function openSession(sessions) {
  const capabilities = {
    tools: {},
    prompts: {},
    resources: { subscribe: true },
    logging: {},
    completions: {},
  };
  const server = new Server({ name: 'conformance', version: '1' }, { capabilities });
  const handlers = {
    ...HANDLERS,
    'tools/list': () => ({
      tools: Object.keys(TOOLS).map((name) => ({
        ...described(name),
        inputSchema: INPUT_SCHEMAS[name] ?? { type: 'object' },
      })),
    }),
    'tools/call': ({ name, arguments: given }, call) => TOOLS[name](given, call),
  };
  for (const [method, handler] of Object.entries(handlers))
    server.setRequestHandler(method, ({ params }, { mcpReq }) => handler(params, mcpReq));
  const transport = new WebStandardStreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: (id) => sessions.set(id, transport),
  });
  await server.connect(transport);
  return transport;
}

export function startUpstream() {
  const sessions = new Map();
  return listen(async (asked, response) => {
    const { method, headers } = asked;
    const message = new Request('http://127.0.0.1/mcp', {
      method,
      headers,
      duplex: 'half',
      body: method === 'POST' ? asked : undefined,
    });
    const transport = sessions.get(headers['mcp-session-id']) ?? (await openSession(sessions));
    const answer =
      originValidationResponse(message, localhostAllowedOrigins()) ??
      (await transport.handleRequest(message));
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).flushHeaders();
    await pipeline(answer.body ? Readable.fromWeb(answer.body) : [], response).catch(() => undefined);
  });
}

/** The suite cannot send a key, so this adds one. It changes nothing else. */
export function startKeyAdder(url, key) {
  return listen((asked, response) => {
    const options = { method: asked.method, headers: { ...asked.headers, authorization: `Bearer ${key}` } };
    const onward = request(url, options, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    asked.pipe(onward).on('error', () => response.destroy());
    response.on('close', () => onward.destroy());
  });
}
