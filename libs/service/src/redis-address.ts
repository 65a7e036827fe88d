import { readEnvironment, Refusal } from '@toolwarden/contracts';
import { readTlsFiles, systemTls, type TlsSettings } from '@toolwarden/tls';
import { z } from 'zod';

interface Node {
  host: string;
  port: number;
}

interface Fleet {
  nodes: Node[];
  login: { username?: string; password?: string };
}

export type RedisAddress = { tls: TlsSettings | undefined } & (
  | { kind: 'single'; url: string }
  | ({ kind: 'cluster' } & Fleet)
  | ({ kind: 'sentinel'; master: string; db: number; sentinelLogin: Fleet['login'] } & Fleet)
);

const settingsSchema = z.object({
  REDIS_URL: z.string(),
  REDIS_SENTINEL_USERNAME: z.string().optional(),
  REDIS_SENTINEL_PASSWORD: z.string().optional(),
});

// A list of hosts is no URL, so the standard parser cannot read it.
const FORM =
  /^redis(?<secure>s)?(?:\+(?<kind>cluster|sentinel))?:\/\/(?<login>[^/]*@)?(?<hosts>[^/]+)(?<path>.*)$/;
const DEFAULT_PORTS = { cluster: 6379, sentinel: 26379 };

// Never with the URL, which holds the password.
const malformed = (problem: string) => new Refusal('invalid_request', `REDIS_URL ${problem}`);

export function readRedisAddress(): RedisAddress {
  const settings = readEnvironment(settingsSchema);
  const url = settings.REDIS_URL;
  const { secure, kind, login = '', hosts, path = '' } = FORM.exec(url)?.groups ?? {};
  const isSocket = url.startsWith('/');
  if (!hosts && !isSocket)
    throw malformed(
      'must start with redis://, redis+sentinel:// or redis+cluster://, or with rediss for TLS',
    );
  const tls = readTlsFiles('REDIS') ?? (secure ? systemTls() : undefined);
  if (kind !== 'cluster' && kind !== 'sentinel') {
    if (!isSocket && !URL.canParse(url))
      throw malformed('is not a URL; several hosts take redis+sentinel:// or redis+cluster://');
    return { kind: 'single', url, tls };
  }

  const urls = (hosts ?? '').split(',').map((host) => {
    const parsed = URL.parse(`redis://${login}${host.trim()}`);
    if (!parsed?.hostname || parsed.search || parsed.hash)
      throw malformed('must list host:port, with commas between');
    return parsed;
  });
  const nodes = urls.map(({ hostname, port }) => ({
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port || DEFAULT_PORTS[kind]),
  }));
  const [username, password] = [urls[0]?.username, urls[0]?.password].map((text) =>
    decodeURIComponent(text ?? ''),
  );
  const fleet = { tls, nodes, login: { username, password } };
  if (kind === 'cluster') {
    if (!/^(?:\/0?)?$/.test(path)) throw malformed('takes nothing after the hosts of a cluster');
    return { kind, ...fleet };
  }

  const [, master, db = 0] = /^\/([^/?#]+)(?:\/(\d+))?\/?$/.exec(path) ?? [];
  if (!master) throw malformed("must end in the master's name, as in redis+sentinel://host:26379/mymaster");
  const sentinelLogin = {
    username: settings.REDIS_SENTINEL_USERNAME,
    password: settings.REDIS_SENTINEL_PASSWORD,
  };
  return { kind, ...fleet, master, db: Number(db), sentinelLogin };
}
