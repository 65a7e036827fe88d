import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Database } from '@toolwarden/database';
import { Sealer } from '@toolwarden/sealing';
import { RecurringJob } from '@toolwarden/service';
import type { Caller } from '../../callers/callers';
import { isHeld, type Ruling } from '../call-judge';
import type { Head } from '../client-line';
import type { Original } from '../delivery';

/** A stored format, once it is sealed. */
export interface HeldReply {
  head: Head;
  original: Original;
  hidesUsage: boolean;
  run: Caller['run'];
  /** Of what its calls were judged by. */
  revision: string;
  rulings: Ruling[];
}

export const revisionOf = ({ key }: Caller): string => `${key.workspace_revision} ${key.policy_revision}`;

// A grant lasts for a while after the latest moment at which it can be approved.
const KEPT_LONGER = `interval '7 days'`;
const SWEEP_MS = 60_000;

const KEEP = `
  INSERT INTO held_replies AS reply (id, workspace_id, request_digest, approval_ids, sealed, expires_at)
  VALUES ($1, $2, $3, $4, $5, $6::timestamptz + ${KEPT_LONGER})
  ON CONFLICT (id) DO UPDATE
    SET (approval_ids, sealed, expires_at) = (reply.approval_ids || excluded.approval_ids, excluded.sealed, excluded.expires_at)
    WHERE reply.sealed IS NOT NULL`;
// The same request may have been asked twice, and got the same call. The client has the newer stream's start.
const FIND = `
  SELECT id, sealed FROM held_replies WHERE request_digest = $1 AND $2 = ANY(approval_ids)
  ORDER BY position DESC LIMIT 1`;
const GIVE_UP = 'UPDATE held_replies SET sealed = NULL WHERE id = $1 AND sealed IS NOT NULL RETURNING id';

export const placeOf = (id: string, requestDigest: string): string =>
  `the held reply ${id} to ${requestDigest}`;

/** Replies that wait for a person, for whichever replica is asked again. */
@Injectable()
export class HeldReplies implements OnModuleInit, OnModuleDestroy {
  private readonly sweeper = new RecurringJob('old replies were not deleted', async () => {
    for (const table of ['held_replies', 'unanswered_calls'])
      await this.database.manager.query(`DELETE FROM ${table} WHERE expires_at < now()`);
  });

  constructor(
    private readonly database: Database,
    private readonly sealer: Sealer,
  ) {}

  onModuleInit(): void {
    this.sweeper.start(SWEEP_MS);
  }

  onModuleDestroy(): Promise<void> {
    return this.sweeper.stop();
  }

  async keep(
    { key }: Caller,
    requestDigest: string,
    reply: HeldReply,
    id: string = randomUUID(),
  ): Promise<void> {
    const approvals = reply.rulings.filter(isHeld).flatMap(({ verdict }) => verdict.approval ?? []);
    await this.database.prepared('keep reply', KEEP, [
      id,
      key.workspace_id,
      requestDigest,
      approvals.map((approval) => approval.id),
      this.sealer.seal(placeOf(id, requestDigest), reply),
      new Date(Math.max(...approvals.map(({ expires_at }) => Date.parse(expires_at)))),
    ]);
  }

  /** Without `reply` if it was given already. */
  async find(
    requestDigest: string,
    approvalId: string,
  ): Promise<{ id: string; reply?: HeldReply } | undefined> {
    const [row] = await this.database.prepared<{ id: string; sealed: Buffer | null }>('find reply', FIND, [
      requestDigest,
      approvalId,
    ]);
    if (!row?.sealed) return row;
    return { id: row.id, reply: this.sealer.open(placeOf(row.id, requestDigest), row.sealed) };
  }

  /** True for one caller only. */
  async giveUp(id: string): Promise<boolean> {
    return (await this.database.prepared('give up reply', GIVE_UP, [id])).length > 0;
  }
}
