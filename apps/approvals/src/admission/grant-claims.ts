import { Injectable } from '@nestjs/common';
import { type Admission, Refusal } from '@toolwarden/contracts';
import { Redis } from 'ioredis';
import { type ApprovalRow, remainingMs } from '../lifecycle/approval-row';

export type Claim = ['missing' | 'misfit' | 'taken' | 'won'] | ['spent', expiresAt: string];

// A claim lapses, or a winner that died would keep the grant from everyone. PostgreSQL settles a tie.
const CLAIM_MS = 1_000;

// The key lives exactly as long as PostgreSQL said that the grant has left, so an expired one is missing.
const CLAIM = `
  local subject, digest, state, expires_at, claimed_until =
    unpack(redis.call('HMGET', KEYS[1], 'subject', 'digest', 'state', 'expires_at', 'claimed_until'))
  if not subject then return { 'missing' } end
  if subject ~= ARGV[1] or digest ~= ARGV[2] then return { 'misfit' } end
  if state == 'spent' then return { 'spent', expires_at } end

  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  if claimed_until and tonumber(claimed_until) > now then return { 'taken' } end
  redis.call('HSET', KEYS[1], 'claimed_until', string.format('%d', now + ${CLAIM_MS}))
  return { 'won' }`;

const ARM = `
  if redis.call('EXISTS', KEYS[1]) == 1 then return end
  redis.call('HSET', KEYS[1], 'subject', ARGV[1], 'digest', ARGV[2], 'state', 'armed', 'expires_at', ARGV[3])
  redis.call('PEXPIRE', KEYS[1], ARGV[4])`;

const MARK_SPENT = `if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[1], 'state', 'spent') end`;

const keyOf = (id: string) => `toolwarden:grant:${id}`;

/**
 * Picks one winner among the runners that present a grant, so that the rest never queue on its row.
 * Redis may forget or go back in time, so a win counts only once PostgreSQL has confirmed it.
 */
@Injectable()
export class GrantClaims {
  constructor(private readonly redis: Redis) {}

  claim(id: string, { subject, call_digest }: Admission): Promise<Claim> {
    return this.run(CLAIM, id, subject, call_digest) as Promise<Claim>;
  }

  async arm(grant: ApprovalRow): Promise<void> {
    const { id, subject, call_digest, expires_at } = grant;
    await this.run(ARM, id, subject, call_digest, expires_at.toISOString(), Math.max(1, remainingMs(grant)));
  }

  // These two may fail unnoticed: the claim then lapses, and the next winner hears the truth from PostgreSQL.

  markSpent(id: string): void {
    this.run(MARK_SPENT, id).catch(() => undefined);
  }

  forget(id: string): void {
    this.redis.del(keyOf(id)).catch(() => undefined);
  }

  private run(script: string, id: string, ...values: (string | number)[]): Promise<unknown> {
    return this.redis.eval(script, 1, keyOf(id), ...values).catch((cause: unknown) => {
      throw new Refusal('unavailable', 'the approval could not be checked: Redis does not answer', { cause });
    });
  }
}
