import { Batcher } from '@toolwarden/batching';
import {
  bearerToken,
  DEFAULT_SETTINGS,
  type Exception,
  hashToken,
  type KeyScope,
  Refusal,
  type Settings,
} from '@toolwarden/contracts';
import type { Database } from '@toolwarden/database';

/** A key with all that applies to it, as of one moment. */
export interface KeyContext {
  key_id: string;
  subject: string;
  scope: KeyScope;
  exception: Exception | null;
  workspace_id: string;
  workspace_revision: string;
  settings: Settings;
  decision_secret: string;
  policy_revision: string | null;
  has_halts: boolean;
}

interface KeyRow extends KeyContext {
  key_hash: string;
  revoked: boolean;
  expired: boolean | null;
}

// The subquery hides the list's length from the planner, which would otherwise plan every read anew.
const READ_KEYS = `
  SELECT key.key_hash, key.id AS key_id, key.subject, key.scope, key.exception, key.workspace_id,
    key.revoked_at IS NOT NULL AS revoked,
    key.expires_at <= clock_timestamp() AS expired,
    workspace.revision AS workspace_revision, workspace.settings, secret.decision_secret,
    coalesce(
      (SELECT revision FROM policies WHERE id = key.firewall_policy_id AND enabled),
      (SELECT revision FROM policies
       WHERE workspace_id = key.workspace_id AND is_default AND enabled AND key.exception IS NULL)
    ) AS policy_revision,
    EXISTS (SELECT FROM halts WHERE workspace_id = key.workspace_id AND lifted_at IS NULL) AS has_halts
  FROM keys key
  JOIN workspaces workspace ON workspace.id = key.workspace_id
  JOIN workspace_secrets secret ON secret.workspace_id = key.workspace_id
  WHERE key.key_hash = ANY((SELECT $1::text[])::text[])`;

/**
 * Reads from PostgreSQL for every request and remembers nothing, which is why an edit or a
 * revocation binds the very next call on every replica. Concurrent requests share a read.
 */
export class KeyReader {
  private readonly batcher = new Batcher((hashes: string[]) => this.read(hashes), { fullAt: 32 });

  constructor(private readonly database: Database) {}

  async authenticate(authorization: string | undefined, ...scopes: KeyScope[]): Promise<KeyContext> {
    const keyHash = hashToken(bearerToken(authorization));
    const key = (await this.batcher.add(keyHash)).get(keyHash);
    if (!key) throw new Refusal('unauthenticated', 'the key is not known');
    if (key.revoked) throw new Refusal('unauthenticated', 'the key was revoked');
    if (key.expired) throw new Refusal('unauthenticated', 'the key has expired');
    if (!scopes.includes(key.scope))
      throw new Refusal('forbidden', `this takes a ${scopes.join(' or ')} key, not a ${key.scope} key`);
    return key;
  }

  private async read(hashes: string[]): Promise<Map<string, KeyRow>> {
    try {
      const rows = await this.database.prepared<KeyRow>('read keys', READ_KEYS, [[...new Set(hashes)]]);
      return new Map(
        rows.map((row) => [row.key_hash, { ...row, settings: { ...DEFAULT_SETTINGS, ...row.settings } }]),
      );
    } catch (cause) {
      throw new Refusal('unavailable', 'the configuration could not be read from PostgreSQL', { cause });
    }
  }
}
