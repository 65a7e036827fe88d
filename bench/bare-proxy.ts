// The least that one more hop can cost: it copies bytes to the given server and back, and reads none of them.
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';

const proxy = createServer((asked, response) => {
  const { method, headers } = asked;
  asked.pipe(
    request(process.argv[2] ?? '', { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    ),
  );
});
proxy.listen(0, '127.0.0.1', () =>
  process.send?.(`http://127.0.0.1:${(proxy.address() as AddressInfo).port}/mcp`),
);
process.on('disconnect', () => process.exit());
