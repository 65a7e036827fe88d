import type { ServerResponse } from 'node:http';
import { UNCACHED } from '@toolwarden/service';

const EVENT_STREAM = { ...UNCACHED, 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' };
const KEEP_ALIVE_MS = 15_000;

export function writeJson(response: ServerResponse, status: number, message: object): void {
  const text = JSON.stringify(message);
  const headers = {
    ...UNCACHED,
    'content-type': 'application/json',
    'content-length': Buffer.byteLength(text),
  };
  response.writeHead(status, headers).end(text);
}

export function writeError(response: ServerResponse, status: number, code: number, message: string): void {
  writeJson(response, status, { jsonrpc: '2.0', id: null, error: { code, message } });
}

/** Makes the response a stream, if it is not one yet. Without a message, it only shows that we are there. */
export function writeEvent(response: ServerResponse, message?: object): void {
  if (response.writableEnded) return;
  if (!response.headersSent) response.writeHead(200, EVENT_STREAM);
  response.write(message ? `event: message\ndata: ${JSON.stringify(message)}\n\n` : ':\n\n');
}

/** So that no proxy gives up on a long call. */
export function keepAlive(response: ServerResponse): void {
  if (response.destroyed) return;
  const timer = setInterval(() => writeEvent(response), KEEP_ALIVE_MS);
  response.once('close', () => clearInterval(timer));
}
