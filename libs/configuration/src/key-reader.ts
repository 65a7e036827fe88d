import { Batcher } from '@toolwarden/batching';
import {
  bearerToken,
  DEFAULT_SETTINGS,
  hashToken,
  type KeyScope,
  Refusal,
  tokenIn,
} from '@toolwarden/contracts';
import type { Database } from '@toolwarden/database';
import { LRUCache } from 'lru-cache';
import type { KeyContext } from './key-context';
import { CONFIRM_KEYS, type KeyRow, type KeyStanding, READ_KEYS } from './key-queries';
import { SeenKeys } from './seen-keys';

type Findings = Map<string, KeyContext | Refusal>;

const UNKNOWN = new Refusal('unauthenticated', 'the key is not known');
const REVOKED = new Refusal('unauthenticated', 'the key was revoked');
const EXPIRED = new Refusal('unauthenticated', 'the key has expired');
const LONGEST_TOKEN = 256;
const PAUSE_AFTER_BAD_KEYS_MS = 20;

/**
 * Asks PostgreSQL for every request, which is why an edit or a revocation binds the very next call
 * on every replica. Concurrent requests share a read. Keys that this replica has not seen have
 * reads of their own, one at a time, so that a flood of bad keys slows no good one.
 */
export class KeyReader {
  private readonly good = new SeenKeys();
  private readonly bad = new LRUCache<string, Refusal>({ max: 10_000, ttl: 1_000 });
  private lastBadAt = -Infinity;
  private readonly confirmations = new Batcher((tokens: string[]) => this.confirm(tokens), { fullAt: 32 });
  private readonly lookups = new Batcher((tokens: string[]) => this.read(tokens), {
    lingerMs: () => this.lastBadAt + PAUSE_AFTER_BAD_KEYS_MS - performance.now(),
  });

  constructor(private readonly database: Database) {}

  async authenticate(authorization: string | undefined, ...scopes: KeyScope[]): Promise<KeyContext> {
    const token = bearerToken(authorization);
    const isSeen = this.good.byToken.has(token);
    const refusal = isSeen ? undefined : token.length > LONGEST_TOKEN ? UNKNOWN : this.bad.get(token);
    const key =
      refusal ?? (await (isSeen ? this.confirmations : this.lookups).add(token)).get(token) ?? UNKNOWN;
    if (key instanceof Refusal) throw key;
    if (!scopes.includes(key.scope))
      throw new Refusal('forbidden', `this takes a ${scopes.join(' or ')} key, not a ${key.scope} key`);
    return key;
  }

  /** The key as it was last read. It tells whose a request is, and must allow nothing. */
  seen(authorization: string | undefined): KeyContext | undefined {
    return this.good.byToken.get(tokenIn(authorization) ?? '')?.key;
  }

  /** Only for a workspace that opted to go on without PostgreSQL. */
  lastKnown(authorization: string | undefined): KeyContext | undefined {
    return this.good.lastKnown(tokenIn(authorization) ?? '', performance.now());
  }

  /** Throws unless keys can be read. */
  async probe(): Promise<void> {
    await this.query('read keys', READ_KEYS, []);
  }

  private async confirm(tokens: string[]): Promise<Findings> {
    const asked = [...new Set(tokens)].map((token) => ({ token, seen: this.good.byToken.get(token) }));
    const askedAt = performance.now();
    const hashes = asked.flatMap(({ seen }) => seen?.hash ?? []);
    const rows = await this.query<KeyStanding>('confirm keys', CONFIRM_KEYS, hashes);

    const findings: Findings = new Map();
    const changed: string[] = [];
    for (const { token, seen } of asked) {
      const row = seen && rows.get(seen.hash);
      if (row)
        this.good.noteRevision(seen.key.workspace_id, row.workspace_revision, askedAt, performance.now());
      if (row?.workspace_revision === seen?.key.workspace_revision && row && !refusalOf(row)) {
        seen.expiresAt = expiryOf(row, askedAt);
        findings.set(token, seen.key);
      } else changed.push(token);
    }
    return changed.length === 0 ? findings : new Map([...findings, ...(await this.read(changed))]);
  }

  private async read(tokens: string[]): Promise<Findings> {
    const asked = [...new Set(tokens)].map((token) => ({ token, hash: hashToken(token) }));
    const askedAt = performance.now();
    const rows = await this.query<KeyRow>(
      'read keys',
      READ_KEYS,
      asked.map(({ hash }) => hash),
    );
    return new Map(asked.map(({ token, hash }) => [token, this.remember(token, rows.get(hash), askedAt)]));
  }

  private remember(presented: string, row: KeyRow | undefined, askedAt: number): KeyContext | Refusal {
    // A copy, since a part of a string keeps the whole, here all of a request's headers, in memory.
    const token = Buffer.from(presented).toString();
    if (!row) return this.reject(token, UNKNOWN);
    this.good.noteRevision(row.workspace_id, row.workspace_revision, askedAt, performance.now());
    const refusal = refusalOf(row);
    if (refusal) return this.reject(token, refusal);
    const key = contextOf(row);
    this.good.byToken.set(token, { key, hash: row.key_hash, expiresAt: expiryOf(row, askedAt) });
    return key;
  }

  private reject(token: string, refusal: Refusal): Refusal {
    this.good.byToken.delete(token);
    this.bad.set(token, refusal);
    this.lastBadAt = performance.now();
    return refusal;
  }

  private async query<Row extends KeyStanding>(
    name: string,
    text: string,
    hashes: string[],
  ): Promise<Map<string, Row>> {
    try {
      const rows = await this.database.prepared<Row>(name, text, [hashes]);
      return new Map(rows.map((row) => [row.key_hash, row]));
    } catch (cause) {
      throw new Refusal('unavailable', 'the configuration could not be read from PostgreSQL', { cause });
    }
  }
}

const expiryOf = ({ expires_in_ms }: KeyStanding, askedAt: number) => askedAt + (expires_in_ms ?? Infinity);

const refusalOf = ({ revoked, expires_in_ms }: KeyStanding) =>
  revoked ? REVOKED : (expires_in_ms ?? Infinity) <= 0 ? EXPIRED : undefined;

function contextOf({ key_hash, revoked, expires_in_ms, ...row }: KeyRow): KeyContext {
  const settings = { ...DEFAULT_SETTINGS, ...row.settings };
  return {
    ...row,
    settings,
    rate_limit_per_second: row.rate_limit_per_second ?? settings.rate_limit_per_second,
  };
}
