import { LIMITS, validate } from '@toolwarden/contracts';
import type { Database } from '@toolwarden/database';
import { compile, type CompiledPolicy, type Policy, policySchema } from '@toolwarden/policy';
import { LRUCache } from 'lru-cache';

const CACHED_RULES = 20 * LIMITS.policyRules;
const READ_REVISION = 'SELECT policy_id, document FROM policy_revisions WHERE revision = $1';
const READ_CURRENT = 'SELECT revision FROM policies WHERE id = $1';

/** Compiled policies by revision. A revision never changes, so no entry is ever stale. */
export class PolicyCache {
  private readonly cache = new LRUCache<string, CompiledPolicy>({
    maxSize: CACHED_RULES,
    ignoreFetchAbort: true,
    fetchMethod: async (revision, _stale, { options }) => {
      const [row] = await this.database.prepared<{ policy_id: string; document: Policy }>(
        'read revision',
        READ_REVISION,
        [revision],
      );
      if (!row) throw new Error(`policy revision ${revision} is missing`);
      assertUnderstood(row.document, revision);
      options.size = row.document.rules.length + 1;
      return compile(row.document, { id: row.policy_id, revision });
    },
  });

  constructor(private readonly database: Database) {}

  cached(revision: string): CompiledPolicy | undefined {
    return this.cache.get(revision);
  }

  async get(revision: string | null): Promise<CompiledPolicy | undefined> {
    if (revision === null) return undefined;
    return this.cache.get(revision) ?? this.cache.forceFetch(revision);
  }

  /** Undefined once the policy was deleted. */
  async current(policyId: string): Promise<CompiledPolicy | undefined> {
    const [row] = await this.database.prepared<{ revision: string }>('read current', READ_CURRENT, [
      policyId,
    ]);
    return this.get(row?.revision ?? null);
  }
}

/** During an upgrade a newer `control` may save conditions that this version would pass over. */
function assertUnderstood(document: Policy, revision: string): void {
  try {
    validate(policySchema, document);
  } catch (cause) {
    throw new Error(`policy revision ${revision} needs a newer version of this service`, { cause });
  }
}
