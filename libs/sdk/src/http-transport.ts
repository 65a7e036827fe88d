import { UnavailableError } from './errors';
import { encode } from './plain-json';
import type { Request, Transport } from './transport';

export class HttpTransport implements Transport {
  private readonly base: string;

  constructor(url: string) {
    this.base = `${url.replace(/\/+$/, '')}/api/v1/firewall`;
  }

  async send({ kind, message, headers, timeoutMs, signal }: Request): Promise<unknown> {
    const { id, wait } = message as { id: string; wait: number };
    const [path, init] =
      kind === 'approval'
        ? [`approvals/${encodeURIComponent(id)}?wait=${wait}`, {}]
        : [kind === 'outcome' ? 'outcomes' : kind, { method: 'POST', body: encode(message) }];

    const cancel = new AbortController();
    const abort = () => cancel.abort();
    const timer = setTimeout(abort, timeoutMs);
    signal?.addEventListener('abort', abort);
    try {
      const response = await fetch(`${this.base}/${path}`, {
        ...init,
        headers: { ...headers, 'content-type': 'application/json' },
        redirect: 'error',
        signal: cancel.signal,
      });
      return await response.json();
    } catch (cause) {
      throw new UnavailableError('unavailable', `no answer from Toolwarden at ${new URL(this.base).origin}`, {
        cause,
      });
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}
