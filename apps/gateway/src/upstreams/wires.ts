import type { Transport } from '@modelcontextprotocol/client';
import { DEFAULT_INHERITED_ENV_VARS, StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { LIMITS } from '@toolwarden/contracts';
import { Scrubber } from '../credentials/scrubber';
import type { ServerEntry } from '../directory/directory';
import type { Channels } from '../outbound/channels';
import { HttpTransport } from './http-transport';

export interface Wire {
  transport: Transport;
  scrubber: Scrubber;
}

// The SDK adds these from our own environment, and a variable that is undefined is not passed on.
const UNSET = Object.fromEntries(DEFAULT_INHERITED_ENV_VARS.map((name) => [name, undefined])) as object;

export function wireTo({ connection }: ServerEntry, channels: Channels): Wire {
  if ('endpoint' in connection) {
    const url = new URL(connection.endpoint);
    const channel = channels.to(connection, url);
    return { transport: new HttpTransport(url, channel), scrubber: channel.scrubber };
  }
  const { command, args, cwd, env, secrets } = connection;
  // What a server prints could hold its secrets, so it stays out of our log.
  const options = {
    command,
    args,
    cwd,
    env: { ...UNSET, ...env },
    stderr: 'ignore',
    maxBufferSize: LIMITS.upstreamMessageBytes,
  } as const;
  return { transport: new StdioClientTransport(options), scrubber: new Scrubber(secrets) };
}
