import { once } from 'node:events';
import type { Provider } from '@nestjs/common';
import { logFailure } from '@toolwarden/telemetry';
import { Cluster, Redis } from 'ioredis';
import { Stores } from './health/stores';
import { readRedisAddress, type RedisAddress } from './redis-address';

const TIMEOUT_MS = 2_000;
const RETRY_MS = 500;
const SLOTS_REFRESH_MS = 5_000;

// A command is never sent twice, since its first sending may have spent something.
const EACH_CONNECTION = {
  autoResendUnfulfilledCommands: false,
  commandTimeout: TIMEOUT_MS,
  connectTimeout: TIMEOUT_MS,
};

/**
 * Most work goes on without Redis, so it is not waited for: while it is away, commands fail at once.
 * This may be a cluster, so the keys of one command must share a hash tag.
 */
export const redisProvider: Provider = {
  provide: Redis,
  inject: [Stores],
  useFactory: async (stores: Stores) => {
    const redis = connect(readRedisAddress());
    redis.on('error', report);
    await once(redis, 'ready', { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => undefined);

    const store = { ping: () => redis.ping(), close: () => Promise.resolve(redis.disconnect()) };
    stores.hold('redis', store, { essential: false });
    return redis;
  },
};

function report(error: Error): void {
  logFailure('redis', 'warn', { err: error.message }, 'cannot reach Redis');
}

function connect(address: RedisAddress): Redis | Cluster {
  if (address.kind === 'cluster') return connectToCluster(address);
  const { tls } = address;
  const options = {
    ...EACH_CONNECTION,
    tls,
    enableOfflineQueue: false,
    retryStrategy: () => RETRY_MS,
    // The master has become a replica.
    reconnectOnError: ({ message }: Error) => message.includes('READONLY'),
  };
  if (address.kind === 'single') return new Redis(address.url, options);
  return new Redis({
    ...options,
    ...address.login,
    db: address.db,
    name: address.master,
    sentinels: address.nodes,
    sentinelUsername: address.sentinelLogin.username,
    sentinelPassword: address.sentinelLogin.password,
    sentinelTLS: tls,
    // Without it `tls` is ignored, and the master is spoken to in plain text.
    enableTLSForSentinelMode: tls !== undefined,
    sentinelCommandTimeout: TIMEOUT_MS,
    sentinelRetryStrategy: () => RETRY_MS,
    // A master that hangs closes no connection, so only the Sentinels can tell us to leave it.
    failoverDetector: true,
    sentinelReconnectStrategy: () => TIMEOUT_MS,
  });
}

function connectToCluster({ nodes, login, tls }: Extract<RedisAddress, { kind: 'cluster' }>): Cluster {
  const cluster = new Cluster(nodes, {
    redisOptions: { ...EACH_CONNECTION, ...login, tls },
    enableOfflineQueue: false,
    clusterRetryStrategy: () => RETRY_MS,
    retryDelayOnFailover: 0,
    retryDelayOnClusterDown: 0,
    slotsRefreshTimeout: TIMEOUT_MS,
    // It would be sent while the nodes are being dialled, and fail. A cluster that is down says so itself.
    enableReadyCheck: false,
    slotsRefreshInterval: SLOTS_REFRESH_MS,
    // A certificate is for the name, which the client would replace with its address.
    dnsLookup: (hostname, done) => done(null, hostname),
  });
  // A node is otherwise dialled by its first command, and those that come with that one fail.
  cluster.on('refresh', () => {
    for (const node of cluster.nodes('master'))
      if (node.status === 'wait') node.connect().catch(() => undefined);
  });
  return cluster.on('node error', report);
}
