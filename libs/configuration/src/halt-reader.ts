import { type Call, type Halt, runsOf } from '@toolwarden/contracts';
import type { Database } from '@toolwarden/database';
import { redactSecrets } from '@toolwarden/detectors';
import { RevisionCache } from './revision-cache';

export type ActiveHalt = Pick<Halt, 'id' | 'scope' | 'value' | 'reason'>;

const READ_HALTS = 'SELECT id, scope, value, reason FROM halts WHERE workspace_id = $1 AND lifted_at IS NULL';

const nameOf = (scope: Halt['scope'], value: string | null) => `${scope} ${value ?? ''}`;

/** A workspace's halts at one revision. */
export class Halts {
  private readonly byName: Map<string, ActiveHalt>;

  constructor(halts: ActiveHalt[]) {
    this.byName = new Map(halts.map((halt) => [nameOf(halt.scope, halt.value), halt]));
  }

  stopping(subject: string, call: Call): ActiveHalt | undefined {
    const halts = this.byName;
    if (halts.size === 0) return undefined;
    return (
      halts.get(nameOf('workspace', null)) ??
      halts.get(nameOf('subject', subject)) ??
      runsOf(call)
        // A halt may have been made from the record, where an id that looks like a secret is redacted.
        .flatMap((id) => [id, redactSecrets(id)])
        .map((id) => halts.get(nameOf('run', id)))
        .find(Boolean)
    );
  }
}

export const NO_HALTS = new Halts([]);

/** Making or lifting a halt gives its workspace a new revision. */
export class HaltReader extends RevisionCache<Halts> {
  constructor(database: Database) {
    super(
      async (workspaceId) =>
        new Halts(await database.prepared<ActiveHalt>('read halts', READ_HALTS, [workspaceId])),
    );
  }
}

/**
 * An SQL condition on a row with `workspace_id`, `subject`, `created_at` and `runs` (since when each
 * run's digest has had to do with it): a halt has covered it. Lifted halts count, so even a short one cannot be missed.
 */
export const haltedSinceCreation = (row: string): string => `EXISTS (
  SELECT FROM halts halt
  WHERE halt.workspace_id = ${row}.workspace_id
    AND coalesce(halt.lifted_at, 'infinity') > ${row}.created_at
    AND CASE halt.scope
      WHEN 'workspace' THEN true
      WHEN 'subject' THEN halt.value = ${row}.subject
      WHEN 'run' THEN coalesce(halt.lifted_at, 'infinity') >
        (${row}.runs ->> ('sha256:' || encode(sha256(convert_to(halt.value, 'UTF8')), 'hex')))::timestamptz
    END)`;
