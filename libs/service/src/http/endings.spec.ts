import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { whenOver } from './endings';

test('each pipelined request ends once when its client leaves: answered, under way or still queued', async () => {
  const ended: string[] = [];
  let closed: Promise<unknown> = Promise.resolve();
  const server = createServer((request, response) => {
    whenOver(response, () => ended.push(request.url as string));
    if (request.url !== '/slow') response.end();
    if (request.url === '/queued') {
      closed = new Promise((resolve) => request.socket.once('close', resolve));
      server.emit('all');
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const client = connect((server.address() as any).port, '127.0.0.1').resume();
  client.write(
    ['/first', '/slow', '/queued'].map((path) => `GET ${path} HTTP/1.1\r\nHost: a\r\n\r\n`).join(''),
  );
  await once(server, 'all');
  client.destroy();
  await closed;
  await setImmediate();
  server.close();

  expect(ended.sort()).toEqual(['/first', '/queued', '/slow']);
});
