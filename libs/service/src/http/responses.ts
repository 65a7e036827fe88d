import type { ServerResponse } from 'node:http';

/** On every answer, those that are written past Fastify too. */
export const UNCACHED = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };

/** On every retryable error. Room is freed all the time, so there is no better time to name. */
export const RETRY_SOON = { 'retry-after': '1' };

/** Aborted when the client has left or has its answer. */
export function departureOf(response: ServerResponse): AbortSignal {
  const departure = new AbortController();
  if (response.destroyed) departure.abort();
  response.once('close', () => departure.abort());
  return departure.signal;
}
