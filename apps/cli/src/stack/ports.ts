import { randomInt } from 'node:crypto';
import { connect, createServer } from 'node:net';

export const LOOPBACK = '127.0.0.1';

export function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const server = createServer().once('error', () => resolve(false));
    server.listen(port, LOOPBACK, () => server.close(() => resolve(true)));
  });
}

const handedOut = new Set<number>();

/** Below the range of outgoing connections, one of which could take the port while its server restarts. */
export async function freePort(preferred?: number): Promise<number> {
  let port = preferred ?? randomInt(20_000, 32_000);
  while (handedOut.has(port) || !handedOut.add(port) || !(await isFree(port)))
    port = randomInt(20_000, 32_000);
  return port;
}

export function accepts(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, LOOPBACK, () => resolve(socket.destroy().destroyed));
    socket.once('error', () => resolve(false));
  });
}
