import {
  type BeforeApplicationShutdown,
  Inject,
  Injectable,
  type OnApplicationBootstrap,
  Optional,
} from '@nestjs/common';
import type { KeyContext } from '@toolwarden/configuration';
import type { ServiceName } from '@toolwarden/contracts';
import { RecurringJob, SERVICE_NAME } from '@toolwarden/service';
import { Redis } from 'ioredis';
import { LRUCache } from 'lru-cache';
import { Bucket } from './bucket';

const SETTLE_MS = 100;
// Less is not worth a command, so keys far below their limit cost Redis almost nothing.
const SETTLED_SHARE = 1 / 50;

// The same bucket for all replicas, kept as the time at which it is full again. Takes the calls spent and the limit.
const SETTLE = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + time[2] / 1000
  local owed = math.max(0, (redis.call('GET', KEYS[1]) or 0) - now) + ARGV[1] * 1000 / ARGV[2]
  redis.call('SET', KEYS[1], string.format('%.3f', now + owed), 'PX', math.ceil(owed))
  return tostring(ARGV[2] * (1 - owed / 1000))`;

/** Counts each key's calls in memory, and settles with the other replicas in the background. */
@Injectable()
export class RateLimits implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly buckets = new LRUCache<string, Bucket>({ max: 50_000 });
  private readonly due = new Map<string, Bucket>();
  private readonly job = new RecurringJob('rate limits hold for each replica alone', () => this.settle());

  constructor(
    @Inject(SERVICE_NAME) private readonly service: ServiceName,
    @Optional() private readonly redis?: Redis,
  ) {}

  onApplicationBootstrap(): void {
    if (this.redis) this.job.start(SETTLE_MS);
  }

  beforeApplicationShutdown(): void {
    // Not waited for: a Redis that hangs must not hold up a restart.
    void this.job.stop();
  }

  /** A key whose limit was changed starts afresh. */
  bucketOf({ key_id, rate_limit_per_second }: KeyContext): Bucket {
    let bucket = this.buckets.get(key_id);
    if (bucket?.perSecond !== rate_limit_per_second)
      this.buckets.set(key_id, (bucket = new Bucket(rate_limit_per_second, performance.now())));
    return bucket;
  }

  /** Counts one call, if the key has one left. */
  take(key: KeyContext): boolean {
    if (this.bucketOf(key).left(performance.now()) < 1) return false;
    this.charge(key, 1);
    return true;
  }

  charge(key: KeyContext, calls: number): void {
    const bucket = this.bucketOf(key);
    bucket.spend(calls, performance.now());
    if (this.redis && bucket.unsettled >= bucket.perSecond * SETTLED_SHARE) this.due.set(key.key_id, bucket);
  }

  private async settle(): Promise<void> {
    const settled = [...this.due].map(async ([keyId, bucket]) => {
      const { unsettled, perSecond } = bucket;
      bucket.unsettled = 0;
      const name = `toolwarden:rate:${this.service}:${keyId}:${perSecond}`;
      bucket.lowerTo(
        Number(await this.redis?.eval(SETTLE, 1, name, unsettled, perSecond)),
        performance.now(),
      );
    });
    this.due.clear();
    await Promise.all(settled);
  }
}
