import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** Stands in for a web host: anyone reads a site, and only the token publishes one. */
export async function startHost(token) {
  const sites = new Map();
  const host = { publications: 0 };
  const server = createServer(async (request, response) => {
    if (request.method === 'GET') return response.end(sites.get(request.url));
    if (request.headers.authorization !== `Bearer ${token}`) return response.writeHead(401).end();
    sites.set(request.url, await buffer(request));
    host.publications++;
    response.writeHead(201, { location: host.url + request.url }).end();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}` });
}
