import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ReadableStream } from 'node:stream/web';

export const EVENT_STREAM = {
  'content-type': 'text/event-stream',
  'cache-control': 'no-store',
  'x-accel-buffering': 'no',
};

export function rpcError(status: number, code: number, message: string, id: unknown = null): Response {
  return Response.json({ jsonrpc: '2.0', id, error: { code, message } }, { status });
}

/** Aborts when the client goes before it has its whole answer. */
export function departureOf(response: ServerResponse): AbortSignal {
  const departure = new AbortController();
  if (response.destroyed) departure.abort();
  response.once('close', () => response.writableFinished || departure.abort());
  return departure.signal;
}

export async function write({ status, headers, body }: Response, response: ServerResponse): Promise<void> {
  response.writeHead(status, { ...Object.fromEntries(headers), 'cache-control': 'no-store' });
  if (!body) return void response.end();
  response.flushHeaders();
  // It fails only when the client has left.
  await pipeline(Readable.fromWeb(body as ReadableStream), response).catch(() => undefined);
}
