import { Injectable } from '@nestjs/common';
import { Bus } from '@toolwarden/bus';
import {
  type DispatchQuery,
  type DispatchSettlement,
  type DispatchSummary,
  type Page,
  Refusal,
} from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { redactSecrets } from '@toolwarden/detectors';
import { type Author, changeEvent, Outbox } from '@toolwarden/service';
import { traceHeaders } from '@toolwarden/telemetry';
import { COLUMNS, type DispatchRow, STATE, summaryOf } from './dispatch-row';

const LIST = `
  SELECT ${COLUMNS} FROM dispatches
  WHERE workspace_id = $1 AND state IS NOT NULL AND ($2::text IS NULL OR ${STATE} = $2) AND ($3::bigint IS NULL OR position < $3)
  ORDER BY position DESC LIMIT $4`;
const LOCK = `SELECT ${COLUMNS} FROM dispatches WHERE workspace_id = $1 AND id = $2 AND state IS NOT NULL FOR UPDATE`;
const SETTLE = `
  WITH settled AS (
    UPDATE dispatches SET (state, may_run_again, reason, settled_by, lease, leased_until, updated_at) =
      ($2, $2 = 'failed', $3, $4, NULL, NULL, clock_timestamp())
    WHERE id = $1 RETURNING *
  ) SELECT ${COLUMNS} FROM settled`;

/** What people do about operations: they look, and say how one ended when the gateway cannot know. */
@Injectable()
export class Settlements {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly bus: Bus,
  ) {}

  async list(workspaceId: string, { state, cursor, limit }: DispatchQuery): Promise<Page<DispatchSummary>> {
    const rows = await this.database.manager.query<DispatchRow[]>(LIST, [
      workspaceId,
      state,
      cursor,
      limit + 1,
    ]);
    return {
      items: rows.slice(0, limit).map(summaryOf),
      next_cursor: rows.length > limit ? (rows[limit - 1]?.position ?? null) : null,
    };
  }

  async settle(author: Author, id: string, { state, reason }: DispatchSettlement): Promise<DispatchSummary> {
    const { workspace_id, actor, span } = author;
    const settled = await this.database.transaction(async (manager) => {
      const [row] = await manager.query<DispatchRow[]>(LOCK, [workspace_id, id]);
      if (!row) throw new Refusal('not_found', 'no such operation');
      if (row.state !== 'unknown')
        throw new Refusal('conflict', `only an unknown operation is settled, and this one is ${row.state}`);
      const words = redactSecrets(reason || `a person found that it ${state}`);
      const [changed] = await manager.query<[DispatchRow]>(SETTLE, [id, state, words, actor.name]);
      const details = { state, reason: words, action: row.action, decision_id: row.decision_id };
      await this.outbox.add(manager, [
        changeEvent(author, 'operation.settled', { id, name: row.operation_id }, details),
      ]);
      return summaryOf(changed);
    });
    this.outbox.wake();
    // One that failed stays open in `approvals`, to be taken up again. Our own row is what stops a second run.
    if (state === 'succeeded') {
      const outcome = { decision_id: settled.decision_id, outcome: 'ok' };
      await this.bus
        .ask('internal.settle', { workspace_id, outcome }, traceHeaders(span))
        .catch(() => undefined);
    }
    return settled;
  }
}
