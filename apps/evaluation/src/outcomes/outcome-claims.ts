import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Refusal } from '@toolwarden/contracts';
import { Redis } from 'ioredis';

// Outlasts a publish, and frees the claim of a replica that died before its publish.
const PROVISIONAL_MS = 10_000;
const PAUSES_MS = [0, 10, 40, 150, 400, 1_400];
const DONE = 'done';

// Both take the claim's key and the claimant. CLAIM gives whoever holds it now.
const CLAIM = `redis.call('SET', KEYS[1], ARGV[1], 'PX', ${PROVISIONAL_MS}, 'NX') return redis.call('GET', KEYS[1])`;
const RELEASE = `if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;

const keyOf = (decisionId: string) => `toolwarden:outcome:${decisionId}`;

/** Remembers which decisions have an outcome, for all replicas. */
@Injectable()
export class OutcomeClaims {
  constructor(private readonly redis: Redis) {}

  /** Runs `record` for the first report only. If it fails, the report can be sent again. */
  async once(decisionId: string, keepMs: number, record: () => Promise<void>): Promise<void> {
    const key = keyOf(decisionId);
    const claimant = randomUUID();
    try {
      await this.claim(key, claimant);
      await record();
    } catch (error) {
      // Also after a timeout, since Redis may yet run the claim that we gave up on.
      this.redis.eval(RELEASE, 1, key, claimant).catch(() => undefined);
      throw error;
    }
    await this.markReported(decisionId, keepMs);
  }

  /** If this fails the claim lapses, and `audit` still keeps one outcome only. */
  async markReported(decisionId: string, keepMs: number): Promise<void> {
    await this.redis.set(keyOf(decisionId), DONE, 'PX', keepMs + PROVISIONAL_MS).catch(() => undefined);
  }

  async isReported(decisionId: string): Promise<boolean> {
    return (await this.redis.exists(keyOf(decisionId))) === 1;
  }

  /** Another report that is still under way may fail, so it is waited for, not taken as final. */
  private async claim(key: string, claimant: string): Promise<void> {
    for (const pause of PAUSES_MS) {
      if (pause > 0) await setTimeout(pause);
      const holder = await this.redis.eval(CLAIM, 1, key, claimant).catch((cause: unknown) => {
        throw new Refusal('unavailable', 'the outcome could not be recorded: Redis does not answer', {
          cause,
        });
      });
      if (holder === claimant) return;
      if (holder === DONE) throw new Refusal('conflict', 'an outcome was already reported for this decision');
    }
    throw new Refusal('unavailable', 'another report for this decision is still being recorded');
  }
}
