import { LRUCache } from 'lru-cache';
import type { KeyContext } from './key-context';

/** Times are of `performance.now()`. */
export interface SeenKey {
  key: KeyContext;
  hash: string;
  expiresAt: number;
}

interface SeenRevision {
  revision: string;
  /** Of the last read that showed it. */
  askedAt: number;
  answeredAt: number;
  /** When a read last showed another. Reads overlap, so only one that began later proves this to be the newest. */
  contestedAt: number;
}

const KEPT = 20_000;

/** The good keys that this replica has read, by token, and the revisions that it saw of their workspaces. */
export class SeenKeys {
  readonly byToken = new LRUCache<string, SeenKey>({ max: KEPT });
  private readonly revisions = new LRUCache<string, SeenRevision>({ max: KEPT });

  noteRevision(workspaceId: string, revision: string, askedAt: number, answeredAt: number): void {
    const last = this.revisions.get(workspaceId);
    const contestedAt = (last?.revision === revision ? last.contestedAt : last?.answeredAt) ?? -Infinity;
    this.revisions.set(workspaceId, { revision, askedAt, answeredAt, contestedAt });
  }

  /** The key as it may be used without PostgreSQL. A revocation, a halt and an opt-out are all new revisions. */
  lastKnown(token: string, now: number): KeyContext | undefined {
    const seen = this.byToken.get(token);
    if (!seen || now >= seen.expiresAt) return undefined;
    const { key } = seen;
    const last = this.revisions.get(key.workspace_id);
    if (last?.revision !== key.workspace_revision || last.askedAt < last.contestedAt) return undefined;
    const isRecent = now - last.askedAt < key.settings.last_known_policy_seconds * 1000;
    return isRecent ? { ...key, stale: true } : undefined;
  }
}
