import { Injectable } from '@nestjs/common';
import { Refusal } from '@toolwarden/contracts';
import { Redis } from 'ioredis';

// Outlasts a publish, and frees the claim of a replica that died before its publish.
const PROVISIONAL_MS = 10_000;

/** Remembers which decisions have an outcome, for all replicas. */
@Injectable()
export class OutcomeClaims {
  constructor(private readonly redis: Redis) {}

  /** Runs `record` for the first report only. If it fails, the report can be sent again. */
  async once(decisionId: string, keepMs: number, record: () => Promise<void>): Promise<void> {
    const claim = `toolwarden:outcome:${decisionId}`;
    const won = await this.redis.set(claim, '', 'PX', PROVISIONAL_MS, 'NX').catch((cause: unknown) => {
      throw new Refusal('unavailable', 'the outcome could not be recorded: Redis does not answer', { cause });
    });
    if (!won) throw new Refusal('conflict', 'an outcome was already reported for this decision');

    // If either of the last steps fails the claim lapses, and `audit` still keeps one outcome only.
    try {
      await record();
    } catch (error) {
      await this.redis.del(claim).catch(() => undefined);
      throw error;
    }
    await this.redis.pexpire(claim, keepMs + PROVISIONAL_MS).catch(() => undefined);
  }
}
