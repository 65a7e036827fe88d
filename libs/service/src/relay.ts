import type { BeforeApplicationShutdown, OnApplicationBootstrap } from '@nestjs/common';
import type { Database } from '@toolwarden/database';
import type { EntityManager } from 'typeorm';
import { RecurringJob } from './recurring-job';

/**
 * Messages that commit together with what they tell of. Rows go only when `send` has succeeded,
 * so a message may be sent twice, and must do no harm then.
 */
export class Relay<Message extends { workspace_id: string }>
  implements OnApplicationBootstrap, BeforeApplicationShutdown
{
  private readonly job: RecurringJob;

  constructor(
    private readonly table: string,
    private readonly database: Database,
    private readonly batchSize: number,
    private readonly send: (messages: Message[]) => Promise<void>,
  ) {
    this.job = new RecurringJob(`messages wait in ${table}`, () => this.relay());
  }

  onApplicationBootstrap(): void {
    this.job.start(1_000);
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.job.stop();
  }

  /** Call `wake` after the commit. */
  async add(manager: EntityManager, messages: Message[]): Promise<void> {
    if (messages.length === 0) return;
    await manager.query(
      `INSERT INTO ${this.table} (workspace_id, event) SELECT * FROM unnest($1::uuid[], $2::text[])`,
      [messages.map(({ workspace_id }) => workspace_id), messages.map((message) => JSON.stringify(message))],
    );
  }

  wake(): void {
    this.job.wake();
  }

  private relay(): Promise<void> {
    const { table, batchSize } = this;
    return this.database.transaction(async (manager) => {
      // Replicas take turns, so that messages leave in the order in which they were written.
      await manager.query('SELECT pg_advisory_xact_lock(hashtext($1))', [table]);
      const rows = await manager.query<{ event: string }[]>(`
        WITH taken AS (
          DELETE FROM ${table} WHERE position IN (SELECT position FROM ${table} ORDER BY position LIMIT ${batchSize})
          RETURNING *
        )
        SELECT event FROM taken ORDER BY position`);
      if (rows.length > 0) await this.send(rows.map(({ event }) => JSON.parse(event) as Message));
      if (rows.length === batchSize) this.wake();
    });
  }
}
