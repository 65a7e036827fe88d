import type { Settings } from '@toolwarden/contracts';
import type { KeyContext } from './key-context';

export interface KeyStanding {
  key_hash: string;
  workspace_revision: string;
  revoked: boolean;
  expires_in_ms: number | null;
}

export interface KeyRow extends KeyStanding, Omit<KeyContext, 'settings' | 'rate_limit_per_second'> {
  settings: Partial<Settings>;
  rate_limit_per_second: number | null;
}

const STANDING = `key.key_hash, workspace.revision AS workspace_revision, key.revoked_at IS NOT NULL AS revoked,
  date_part('epoch', key.expires_at - clock_timestamp()) * 1000 AS expires_in_ms`;

// The subquery hides the list's length from the planner, which would otherwise plan every read anew.
const ASKED_FOR = 'key.key_hash = ANY((SELECT $1::text[])::text[])';

/** All else about a key changes only together with its workspace's revision. */
export const CONFIRM_KEYS = `
  SELECT ${STANDING} FROM keys key JOIN workspaces workspace ON workspace.id = key.workspace_id WHERE ${ASKED_FOR}`;

export const READ_KEYS = `
  SELECT ${STANDING}, key.id AS key_id, key.subject, key.scope, key.exception, key.rate_limit_per_second,
    key.workspace_id, workspace.settings, secret.decision_secret,
    coalesce(
      (SELECT revision FROM policies WHERE id = key.firewall_policy_id AND enabled),
      (SELECT revision FROM policies
       WHERE workspace_id = key.workspace_id AND is_default AND enabled AND key.exception IS NULL)
    ) AS policy_revision,
    EXISTS (SELECT FROM halts WHERE workspace_id = key.workspace_id AND lifted_at IS NULL) AS has_halts
  FROM keys key
  JOIN workspaces workspace ON workspace.id = key.workspace_id
  JOIN workspace_secrets secret ON secret.workspace_id = key.workspace_id
  WHERE ${ASKED_FOR}`;
