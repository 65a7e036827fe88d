import type { BeforeApplicationShutdown, OnApplicationBootstrap } from '@nestjs/common';
import type { RecordStream } from '@toolwarden/bus';
import type { AuditEvent } from '@toolwarden/contracts';
import type { Database } from '@toolwarden/database';
import type { EntityManager } from 'typeorm';
import { RecurringJob } from './recurring-job';

const BATCH = 500;

/**
 * Events that commit together with what they tell of. Rows go only when the stream has their
 * events, and one sent twice keeps its id, so `audit` drops the copy.
 */
export class Outbox implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly job = new RecurringJob('events wait in the outbox', () => this.relay());

  constructor(
    private readonly table: 'control_outbox' | 'approvals_outbox',
    private readonly database: Database,
    private readonly stream: RecordStream,
    private readonly onRelayed?: (event: AuditEvent) => void,
  ) {}

  onApplicationBootstrap(): void {
    this.job.start(1_000);
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.job.stop();
  }

  /** Call `wake` after the commit. */
  async add(manager: EntityManager, events: AuditEvent[]): Promise<void> {
    if (events.length === 0) return;
    await manager.query(
      `INSERT INTO ${this.table} (workspace_id, event) SELECT * FROM unnest($1::uuid[], $2::text[])`,
      [events.map(({ workspace_id }) => workspace_id), events.map((event) => JSON.stringify(event))],
    );
  }

  wake(): void {
    this.job.wake();
  }

  private relay(): Promise<void> {
    const { table } = this;
    return this.database.transaction(async (manager) => {
      // Replicas take turns, so that events leave in the order in which they were written.
      await manager.query('SELECT pg_advisory_xact_lock(hashtext($1))', [table]);
      const rows = await manager.query<{ workspace_id: string; event: string }[]>(`
        WITH taken AS (
          DELETE FROM ${table} WHERE position IN (SELECT position FROM ${table} ORDER BY position LIMIT ${BATCH})
          RETURNING *
        )
        SELECT workspace_id, event FROM taken ORDER BY position`);
      await Promise.all(rows.map(({ workspace_id, event }) => this.stream.appendLine(workspace_id, event)));
      for (const { event } of rows) this.onRelayed?.(JSON.parse(event) as AuditEvent);
      if (rows.length === BATCH) this.wake();
    });
  }
}
