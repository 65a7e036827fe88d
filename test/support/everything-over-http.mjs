// The reference server's own HTTP entry listens on every interface. This serves the same server on loopback.
import { randomUUID } from 'node:crypto';
import { createServer as createHttpServer } from 'node:http';
import { createRequire } from 'node:module';
import { createServer } from '@modelcontextprotocol/server-everything/dist/server/index.js';

const itsRequire = createRequire(import.meta.resolve('@modelcontextprotocol/server-everything/package.json'));
const { StreamableHTTPServerTransport } = itsRequire('@modelcontextprotocol/sdk/server/streamableHttp.js');
const sessions = new Map();

async function openSession() {
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: (id) => sessions.set(id, transport),
  });
  await createServer().server.connect(transport);
  return transport;
}

const http = createHttpServer(async (request, response) => {
  const transport = sessions.get(request.headers['mcp-session-id']) ?? (await openSession());
  await transport.handleRequest(request, response);
});
http.listen(0, '127.0.0.1', () => process.send(`http://127.0.0.1:${http.address().port}/mcp`));
process.on('disconnect', () => process.exit());
