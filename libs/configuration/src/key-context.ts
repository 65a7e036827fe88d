import type { Exception, KeyScope, Settings } from '@toolwarden/contracts';

/** A key with all that applies to it, as of one moment. Requests share it, so it is never changed. */
export interface KeyContext {
  key_id: string;
  subject: string;
  scope: KeyScope;
  exception: Exception | null;
  /** Its own, or else its workspace's. */
  rate_limit_per_second: number;
  workspace_id: string;
  workspace_revision: string;
  settings: Settings;
  decision_secret: string;
  policy_revision: string | null;
  has_halts: boolean;
  /** As last known: PostgreSQL could not confirm it. */
  stale?: true;
}
