import type { RecordStream } from '@toolwarden/bus';
import type { AuditEvent } from '@toolwarden/contracts';
import type { Database } from '@toolwarden/database';
import { Relay } from './relay';

export type OutboxTable = `${'control' | 'approvals' | 'anomaly' | 'gateway'}_outbox`;

const BATCH = 500;

/** Takes events to the record. One that is sent twice keeps its id, so `audit` drops the copy. */
export class Outbox extends Relay<AuditEvent> {
  constructor(
    table: OutboxTable,
    database: Database,
    stream: RecordStream,
    onRelayed?: (event: AuditEvent) => void,
  ) {
    super(table, database, BATCH, async (events) => {
      await Promise.all(events.map((event) => stream.append(event)));
      for (const event of events) onRelayed?.(event);
    });
  }
}
