import { Pool } from 'undici';
import { IN_FLIGHT } from './contender';

/** One client for everything that is asked over HTTP, by undici's leanest interface. */
export class HttpAsker {
  private readonly pool: Pool;
  private readonly headers: Record<string, string>;

  constructor(
    origin: string,
    private readonly path: string,
    headers: Record<string, string> = {},
  ) {
    this.pool = new Pool(origin, { connections: IN_FLIGHT });
    this.headers = { 'content-type': 'application/json', ...headers };
  }

  async post<Reply>(body: Buffer | undefined): Promise<Reply> {
    const { path, headers } = this;
    const chunks: Buffer[] = [];
    await new Promise((resolve, reject) =>
      this.pool.dispatch(
        { method: 'POST', path, headers, body },
        {
          onRequestStart: () => undefined,
          onResponseData: (_controller, chunk) => void chunks.push(chunk),
          onResponseEnd: resolve,
          onResponseError: (_controller, error) => reject(error),
        },
      ),
    );
    return JSON.parse(Buffer.concat(chunks).toString()) as Reply;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
