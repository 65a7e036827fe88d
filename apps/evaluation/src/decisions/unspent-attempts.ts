import { Injectable } from '@nestjs/common';
import { type Decision, LIMITS } from '@toolwarden/contracts';
import { Redis } from 'ioredis';
import { OutcomeClaims } from '../outcomes/outcome-claims';

const KEPT_MS = LIMITS.attemptSeconds * 1000;
// In ticks, so that time in which this process was itself too busy to listen is not held against Redis.
const PATIENCE = { ticks: 5, tickMs: 100 };
const REST_MS = 2_000;

// Gives the first decision, or nothing if this one is the first.
const REMEMBER = `
  if redis.call('SET', KEYS[1], ARGV[1], 'PX', ${KEPT_MS}, 'NX') then return nil end
  return redis.call('GET', KEYS[1])`;

/**
 * Gives a repeated attempt its first decision, where that spent no grant and started no operation.
 * Deciding such a call twice does no harm, so without Redis it is simply decided again.
 */
@Injectable()
export class UnspentAttempts {
  private restsUntil = 0;

  constructor(
    private readonly redis: Redis,
    private readonly outcomes: OutcomeClaims,
  ) {}

  async firstDecision(attemptDigest: string, fresh: Decision): Promise<Decision> {
    if (performance.now() < this.restsUntil) return fresh;
    let timer: NodeJS.Timeout | undefined;
    const givenUp = new Promise<never>((_resolve, reject) => {
      let ticks = 0;
      timer = setInterval(
        () => ++ticks < PATIENCE.ticks || reject(new Error('Redis hangs')),
        PATIENCE.tickMs,
      );
    });
    try {
      return await Promise.race([this.recall(attemptDigest, fresh), givenUp]);
    } catch {
      // A Redis that hangs would otherwise slow every call.
      this.restsUntil = performance.now() + REST_MS;
      return fresh;
    } finally {
      clearInterval(timer);
    }
  }

  private async recall(attemptDigest: string, fresh: Decision): Promise<Decision> {
    // The answer is part of the key, so a first decision comes back only while it is still the right one.
    const { verdict, shadow_verdict, reason_code, approval, operation } = fresh;
    const answer = [verdict, shadow_verdict, reason_code, approval?.id, approval?.state, operation?.state];
    const key = `toolwarden:attempt:${attemptDigest}:${answer.join()}`;

    const stored = (await this.redis.eval(REMEMBER, 1, key, JSON.stringify(fresh))) as string | null;
    if (stored === null) return fresh;
    const first = JSON.parse(stored) as Decision;
    if (!(await this.outcomes.isReported(first.decision_id))) return { ...first, repeated: true };
    await this.redis.set(key, JSON.stringify(fresh), 'PX', KEPT_MS);
    return fresh;
  }
}
