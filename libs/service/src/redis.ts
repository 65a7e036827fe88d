import { once } from 'node:events';
import type { Provider } from '@nestjs/common';
import { readEnvironment } from '@toolwarden/contracts';
import { logFailure } from '@toolwarden/telemetry';
import { Redis } from 'ioredis';
import { z } from 'zod';
import { Stores } from './health/stores';

const TIMEOUT_MS = 2_000;

/** Most work goes on without Redis, so it is not waited for: while it is away, commands fail at once. */
export const redisProvider: Provider = {
  provide: Redis,
  inject: [Stores],
  useFactory: async (stores: Stores) => {
    const redis = new Redis(readEnvironment(z.object({ REDIS_URL: z.string() })).REDIS_URL, {
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      commandTimeout: TIMEOUT_MS,
      retryStrategy: () => 500,
    });
    redis.on('error', (error) => logFailure('redis', 'warn', { err: error.message }, 'cannot reach Redis'));
    await once(redis, 'ready', { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => undefined);

    const store = { ping: () => redis.ping(), close: () => Promise.resolve(redis.disconnect()) };
    stores.hold('redis', store, { essential: false });
    return redis;
  },
};
