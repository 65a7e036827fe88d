import { Refusal } from '@toolwarden/contracts';
import type { EntityManager } from 'typeorm';

// Of each chain: its head, and its first and last checkpoint.
const READ_MISSING_KEY = `
  SELECT public_key FROM chains, LATERAL (
    SELECT head AS statement, true AS is_head
    UNION (SELECT statement, false FROM checkpoints WHERE workspace_id = chains.workspace_id ORDER BY seq LIMIT 1)
    UNION (SELECT statement, false FROM checkpoints WHERE workspace_id = chains.workspace_id ORDER BY seq DESC LIMIT 1)
  ) AS signed, substring(statement FROM '"public_key":"([A-Za-z0-9+/=]{60})"') AS public_key
  WHERE public_key <> ALL($1)
  GROUP BY public_key HAVING bool_or(is_head) AND count(*) > 1 LIMIT 1`;

/**
 * Going on without a key that signed the heads would mark honest chains as broken, for good.
 * A key that signed one head and nothing else is taken for a forger's, and that chain's break is noted.
 */
export async function refuseMissingKey(manager: EntityManager, publicKeys: string[]): Promise<void> {
  const [missing] = await manager.query<{ public_key: string }[]>(READ_MISSING_KEY, [publicKeys]);
  if (!missing) return;
  throw new Refusal(
    'conflict',
    `the record is signed by ${missing.public_key}, which this service was not given. ` +
      'If that is in an audit.pub of yours, correct TOOLWARDEN_AUDIT_KEY or add it to TOOLWARDEN_AUDIT_PUBLIC_KEYS. ' +
      'If not, the database was altered; see "The signing key" in docs/rotation.md',
  );
}
