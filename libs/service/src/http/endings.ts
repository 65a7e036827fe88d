import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

const waiting = new WeakMap<Socket, Set<() => void>>();

/** Calls `end` once. A pipelined response that never got its turn is not closed with its connection, so both are watched. */
export function whenOver(response: ServerResponse, end: () => void): void {
  const { socket } = response.req;
  if (response.closed || socket.destroyed) return end();
  const endings = waiting.get(socket) ?? watch(socket);
  const endOnce = () => void (endings.delete(endOnce) && end());
  endings.add(endOnce);
  response.once('close', endOnce);
}

function watch(socket: Socket): Set<() => void> {
  const endings = new Set<() => void>();
  waiting.set(socket, endings);
  socket.once('close', () => endings.forEach((end) => end()));
  return endings;
}
