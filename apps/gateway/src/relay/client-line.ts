import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { UNCACHED } from '@toolwarden/service';

export interface Head {
  status: number;
  headers: Record<string, string>;
}

const KEEP_ALIVE_MS = 1_000;

/** The response to one client. What is added goes out together at the next flush. */
export class ClientLine {
  private readonly ending = new AbortController();
  /** Aborted when the client has left, when it has its answer, or by `cut`. */
  readonly signal: AbortSignal = this.ending.signal;
  private pending = '';
  private wasWritten = false;

  constructor(private readonly response: ServerResponse) {
    if (response.destroyed) this.cut('left');
    response.once('close', () => this.cut('left'));
  }

  get hasBegun(): boolean {
    return this.response.headersSent;
  }

  cut(cause: 'left' | Error): void {
    this.ending.abort(cause);
  }

  setHeader(name: string, value: string): void {
    this.response.setHeader(name, value);
  }

  answer({ status, headers }: Head, body: string): void {
    const length = { 'content-length': Buffer.byteLength(body) };
    this.response.writeHead(status, { ...UNCACHED, ...headers, ...length }).end(body);
  }

  /** Sends `keepAlive` whenever `isWaiting` and nothing else has gone out for a while. */
  begin({ status, headers }: Head, keepAlive: string, isWaiting: () => boolean): void {
    const { response } = this;
    response.writeHead(status, { ...UNCACHED, ...headers, 'x-accel-buffering': 'no' });
    // The first events often come with the provider's headers, and can share a packet with ours.
    setImmediate(() => this.wasWritten || response.writableEnded || response.flushHeaders());
    if (this.signal.aborted) return;
    const timer = setInterval(() => {
      if (!this.wasWritten && isWaiting() && !response.writableEnded) response.write(keepAlive);
      this.wasWritten = false;
    }, KEEP_ALIVE_MS);
    this.signal.addEventListener('abort', () => clearInterval(timer));
  }

  add(text: string): void {
    this.pending += text;
  }

  flush(): void {
    if (!this.pending) return;
    this.response.write(this.pending);
    [this.pending, this.wasWritten] = ['', true];
  }

  /** A slow client slows its provider, and fills no memory here. */
  async drain(): Promise<void> {
    this.flush();
    if (this.response.writableNeedDrain) await once(this.response, 'drain', { signal: this.signal });
  }

  /** With `instead`, what was added since the last flush is not sent. */
  end(instead?: string): void {
    this.response.end(instead ?? this.pending);
    this.pending = '';
  }
}
