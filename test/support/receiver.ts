import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';

const servers: Server[] = [];
afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

export interface Received {
  url: string;
  headers: any;
  body: string;
  at: number;
}

/** An HTTP server on loopback that keeps what it is sent. */
export async function startReceiver(
  answer: (response: ServerResponse, count: number, request: Received) => unknown = (response) =>
    response.end(),
) {
  const received: Received[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const kept = { url: request.url as string, headers: request.headers, body, at: Date.now() };
      answer(response, received.push(kept), kept);
    });
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as any).port}`, received };
}

/** From the Standard Webhooks specification, not from the library that the product uses. */
export function signature(secret: string, id: string, timestamp: string | number, body: string) {
  const key = Buffer.from(secret.replace('whsec_', ''), 'base64');
  return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`;
}
