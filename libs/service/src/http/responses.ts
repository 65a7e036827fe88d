import type { ServerResponse } from 'node:http';

/** On every answer, those that are written past Fastify too. */
export const UNCACHED = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };

/** Aborted when the client has left or has its answer. */
export function departureOf(response: ServerResponse): AbortSignal {
  const departure = new AbortController();
  if (response.destroyed) departure.abort();
  response.once('close', () => departure.abort());
  return departure.signal;
}
