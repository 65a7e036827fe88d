import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { RecordStream } from '@toolwarden/bus';
import { Database } from '@toolwarden/database';
import { RecurringJob } from '../recurring-job';

const BATCH = 500;
const TAKE_BATCH = `
  WITH taken AS (
    DELETE FROM control_outbox
    WHERE position IN (SELECT position FROM control_outbox ORDER BY position LIMIT ${BATCH} FOR UPDATE SKIP LOCKED)
    RETURNING *
  )
  SELECT workspace_id, event FROM taken ORDER BY position`;

/** Rows go only when the stream has their events. One sent twice keeps its id, so `audit` drops the copy. */
@Injectable()
export class OutboxRelay implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly job = new RecurringJob('configuration changes wait in the outbox', () => this.relay());

  constructor(
    private readonly database: Database,
    private readonly stream: RecordStream,
  ) {}

  onApplicationBootstrap(): void {
    this.job.start(1_000);
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.job.stop();
  }

  wake(): void {
    this.job.wake();
  }

  private relay(): Promise<void> {
    return this.database.transaction(async (manager) => {
      const rows = await manager.query<{ workspace_id: string; event: string }[]>(TAKE_BATCH);
      await Promise.all(rows.map(({ workspace_id, event }) => this.stream.appendLine(workspace_id, event)));
      if (rows.length === BATCH) this.wake();
    });
  }
}
