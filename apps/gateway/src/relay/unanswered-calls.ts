import { hash, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { JsonObject } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { Sealer } from '@toolwarden/sealing';
import type { Caller } from '../callers/callers';
import type { Thread } from './apis/model-api';
import type { ReplyUmpire } from './reply-umpire';

// As long as OpenAI keeps a response.
const NOTE = `
  INSERT INTO unanswered_calls (id, workspace_id, thread_digest, sealed_answers, expires_at)
  VALUES ($1, $2, $3, $4, now() + interval '30 days')`;
const READ = 'SELECT id, sealed_answers FROM unanswered_calls WHERE thread_digest = $1 ORDER BY position';
const FORGET = 'DELETE FROM unanswered_calls WHERE id = ANY($1::uuid[])';

export interface Owed {
  ids: string[];
  answers: JsonObject[];
}

const digestOf = ({ key }: Caller, thread: string) => hash('sha256', `${key.workspace_id} ${thread}`);
export const placeOf = (digest: string): string => `the answers owed to ${digest}`;

/** A provider that keeps the conversation refuses the next turn until each call has an answer. We give those of refused calls. */
@Injectable()
export class UnansweredCalls {
  constructor(
    private readonly database: Database,
    private readonly sealer: Sealer,
  ) {}

  async note(caller: Caller, thread: Thread | undefined, { owed, replyId }: ReplyUmpire): Promise<void> {
    if (!thread?.isKept || owed.length === 0) return;
    const digest = digestOf(caller, thread.conversation ?? replyId);
    const values = [randomUUID(), caller.key.workspace_id, digest, this.sealer.seal(placeOf(digest), owed)];
    await this.database.prepared('note answers', NOTE, values);
  }

  async owedTo(caller: Caller, thread: Thread | undefined): Promise<Owed> {
    if (!thread?.continues) return { ids: [], answers: [] };
    const digest = digestOf(caller, thread.continues);
    const rows = await this.database.prepared<{ id: string; sealed_answers: Buffer }>('read answers', READ, [
      digest,
    ]);
    return {
      ids: rows.map(({ id }) => id),
      answers: rows.flatMap((row) => this.sealer.open<JsonObject[]>(placeOf(digest), row.sealed_answers)),
    };
  }

  /** A conversation takes them once. A reply can be continued many times, and needs them each time. */
  async markGiven(thread: Thread | undefined, { ids }: Owed): Promise<void> {
    if (thread?.conversation && ids.length > 0) await this.database.prepared('forget answers', FORGET, [ids]);
  }
}
