import type { Readable } from 'node:stream';
import { lookupPublic, namesPrivateHost, PrivateAddress } from '@toolwarden/outbound';
import { Agent, buildConnector, type Dispatcher } from 'undici';
import { UpstreamFailure } from './upstream-failure';

export interface Outgoing {
  method: string;
  headers: Record<string, string>;
  body?: string | Uint8Array | Readable | undefined;
  signal: AbortSignal;
}
export type Incoming = Dispatcher.ResponseData;

const CONNECT_TIMEOUT_MS = 5_000;

function agentOf(
  options: Pick<buildConnector.BuildOptions & { lookup?: typeof lookupPublic }, 'lookup'>,
): Agent {
  const connect = buildConnector({ ...options, timeout: CONNECT_TIMEOUT_MS });
  return new Agent({
    // Each caller sets its own time limit.
    headersTimeout: 0,
    bodyTimeout: 0,
    connect: (target, done) =>
      connect(target, (...result) =>
        result[0] ? done(UpstreamFailure.from(result[0]).asUnsent(), null) : done(...result),
      ),
  });
}

// Apart, so that a connection which was opened with allow_private never serves a request without it.
const [anywhere, publicOnly] = [agentOf({}), agentOf({ lookup: lookupPublic })];

/** The gateway's one way out. It follows no redirect. */
export async function dial(url: URL, allowPrivate: boolean, request: Outgoing): Promise<Incoming> {
  // An address in the URL is dialled without a lookup.
  if (!allowPrivate && namesPrivateHost(url)) throw UpstreamFailure.from(new PrivateAddress());
  return (allowPrivate ? anywhere : publicOnly).request({
    ...request,
    origin: url.origin,
    path: url.pathname + url.search,
  });
}

export function headerOf({ headers }: Incoming, name: string): string | undefined {
  return headers[name]?.toString();
}

/** Stops at the limit, or where the connection breaks. */
export async function readUpTo(body: Readable, limit: number): Promise<{ text: string; isWhole: boolean }> {
  const chunks: Buffer[] = [];
  let size = 0;
  const isWhole = await new Promise<boolean>((resolve) => {
    body.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      if ((size += chunk.length) > limit) body.destroy();
    });
    body
      .on('end', () => resolve(size <= limit))
      .on('error', () => resolve(false))
      .on('close', () => resolve(false));
  });
  return { text: Buffer.concat(chunks).toString(), isWhole };
}
