import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { KeyContext } from '@toolwarden/configuration';
import { type DispatchRequest, type DispatchResult, Refusal } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { Sealer } from '@toolwarden/sealing';
import { COLUMNS, dispatchIdOf, type DispatchRow, requestDigestOf } from './dispatch-row';
import type { Ending } from './endings';

/** The sole right to judge and send one operation, for as long as its replica lives. */
export interface Claim {
  /** As the claim found it. */
  row: DispatchRow;
  begin(decisionId: string): Promise<void>;
  finish(ending: Ending, mayRunAgain: boolean): Promise<void>;
  release(): Promise<void>;
}

const RENEW_EVERY_MS = 1_000;
const LEASE_END = `clock_timestamp() + interval '5 seconds'`;

const CLAIM = `
  INSERT INTO dispatches AS old (id, workspace_id, subject, operation_id, action, artifact, request_digest, lease, leased_until)
  VALUES ($1, $2, $3, $4, $5, $6, $7, $8, ${LEASE_END})
  ON CONFLICT (id) DO UPDATE SET
    (action, artifact, request_digest, lease, leased_until) =
      (excluded.action, excluded.artifact, excluded.request_digest, excluded.lease, excluded.leased_until),
    state = CASE old.state WHEN 'running' THEN 'unknown' ELSE old.state END
  WHERE coalesce(old.leased_until <= clock_timestamp(), true) AND (old.state IS NULL OR (
    old.request_digest = excluded.request_digest AND (old.may_run_again OR ($9 AND old.state IN ('running', 'unknown')))
  ))
  RETURNING ${COLUMNS}`;
const RENEW = `UPDATE dispatches SET leased_until = ${LEASE_END} WHERE id = $1 AND lease = $2`;
// The row must be as the claim found it: an earlier run may have ended after all, or a person may have settled it.
const BEGIN = `
  UPDATE dispatches SET
    (state, reason, may_run_again, sealed_result, settled_by, decision_id, runs, run_lease, leased_until, updated_at) =
    ('running', '', false, NULL, NULL, $3, runs + 1, lease, ${LEASE_END}, clock_timestamp())
  WHERE id = $1 AND lease = $2 AND state IS NOT DISTINCT FROM $4 RETURNING id`;
// Even after its lease has lapsed, the latest run knows best how it ended.
const FINISH = `
  UPDATE dispatches SET (state, reason, may_run_again, sealed_result, settled_by, updated_at) = ($3, $4, $5, $6, NULL, clock_timestamp())
  WHERE id = $1 AND run_lease = $2 AND (settled_by IS NULL OR $3 = 'succeeded')`;
const RELEASE = `
  WITH unsent AS (DELETE FROM dispatches WHERE id = $1 AND lease = $2 AND state IS NULL)
  UPDATE dispatches SET (lease, leased_until) = (NULL, NULL) WHERE id = $1 AND lease = $2 AND state IS NOT NULL`;
const FIND = `SELECT ${COLUMNS} FROM dispatches WHERE id = $1`;
const FIND_UNFINISHED = `
  SELECT operation_id FROM dispatches WHERE request_digest = $1 AND state IN ('running', 'unknown') ORDER BY position LIMIT 1`;
const FIND_NAMESAKE =
  'SELECT FROM dispatches WHERE (workspace_id, action, operation_id) = ($1, $2, $3) AND id <> $4';
const UNIQUE_VIOLATION = '23505';

export const placeOf = (id: string): string => `the result of the operation ${id}`;

@Injectable()
export class DispatchStore {
  constructor(
    private readonly database: Database,
    private readonly sealer: Sealer,
  ) {}

  async find(key: KeyContext, operationId: string): Promise<DispatchRow | undefined> {
    return (
      await this.database.prepared<DispatchRow>('find dispatch', FIND, [dispatchIdOf(key, operationId)])
    )[0];
  }

  async unfinishedLike(requestDigest: string): Promise<string | undefined> {
    return (await this.database.prepared<DispatchRow>('find unfinished', FIND_UNFINISHED, [requestDigest]))[0]
      ?.operation_id;
  }

  resultOf({ id, sealed_result }: DispatchRow): DispatchResult | null {
    return sealed_result && this.sealer.knows(sealed_result)
      ? this.sealer.open(placeOf(id), sealed_result)
      : null;
  }

  /** Undefined if another request has it, or if it may not run again. */
  async claim(key: KeyContext, request: DispatchRequest, isIdempotent: boolean): Promise<Claim | undefined> {
    const { operation_id, action, artifact } = request;
    const [id, lease] = [dispatchIdOf(key, operation_id), randomUUID()];
    const values = [
      id,
      key.workspace_id,
      key.subject,
      operation_id,
      action,
      artifact,
      requestDigestOf(key, request),
      lease,
      isIdempotent,
    ];
    const [row] = await this.database
      .prepared<DispatchRow>('claim dispatch', CLAIM, values)
      .catch((error: unknown) => this.explainClash(error, id, key, request));
    if (!row) return undefined;

    const run = (name: string, sql: string, ...rest: unknown[]) =>
      this.database.prepared(`${name} dispatch`, sql, [id, lease, ...rest]);
    const renewals = setInterval(() => void run('renew', RENEW).catch(() => undefined), RENEW_EVERY_MS);
    return {
      row,
      begin: async (decisionId) => {
        const begun = await run('begin', BEGIN, decisionId, row.state);
        if (begun.length === 0)
          throw new Refusal('unavailable', 'the operation changed while it was judged; ask again');
      },
      finish: async ({ state, reason, result }, mayRunAgain) => {
        await run(
          'finish',
          FINISH,
          state,
          reason,
          mayRunAgain,
          result && this.sealer.seal(placeOf(id), result),
        );
      },
      release: async () => {
        clearInterval(renewals);
        await run('release', RELEASE).catch(() => undefined);
      },
    };
  }

  /** The upstream knows no subjects, so it would take a second one's operation for a repeat of the first's. */
  private async explainClash(
    error: unknown,
    id: string,
    { workspace_id }: KeyContext,
    { action, operation_id }: DispatchRequest,
  ): Promise<[]> {
    if ((error as { code?: string }).code !== UNIQUE_VIOLATION) throw error;
    const others = await this.database.prepared('find namesake', FIND_NAMESAKE, [
      workspace_id,
      action,
      operation_id,
      id,
    ]);
    if (others.length > 0)
      throw new Refusal(
        'conflict',
        'operation_id: another subject has used it for this action; choose another',
      );
    return [];
  }
}
