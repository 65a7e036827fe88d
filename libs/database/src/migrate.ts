import { DataSource, MigrationExecutor } from 'typeorm';
import type { DatabaseAddress } from './address';
import { Configuration1798156800000 } from './migrations/1798156800000-configuration';
import { Record1798156800001 } from './migrations/1798156800001-record';
import { Approvals1798156800002 } from './migrations/1798156800002-approvals';
import { Anomalies1798156800003 } from './migrations/1798156800003-anomalies';
import { Autonomy1798156800004 } from './migrations/1798156800004-autonomy';
import { Upstreams1798156800005 } from './migrations/1798156800005-upstreams';
import { Relay1798156800006 } from './migrations/1798156800006-relay';
import { Hooks1798156800007 } from './migrations/1798156800007-hooks';
import { Sessions1798156800008 } from './migrations/1798156800008-sessions';

const MIGRATIONS = [
  Configuration1798156800000,
  Record1798156800001,
  Approvals1798156800002,
  Anomalies1798156800003,
  Autonomy1798156800004,
  Upstreams1798156800005,
  Relay1798156800006,
  Hooks1798156800007,
  Sessions1798156800008,
];

/**
 * Replicas that start together take turns under a lock, and all but the first find nothing to do.
 * The lock ends with the transaction, so a replica that dies half-way leaves neither it nor half a schema.
 */
export async function migrate(address: DatabaseAddress): Promise<void> {
  const source = new DataSource({
    type: 'postgres',
    ...address,
    migrations: MIGRATIONS,
    connectTimeoutMS: 10_000,
  });
  await source.initialize();
  try {
    await source.transaction('READ COMMITTED', async (manager) => {
      await manager.query(`SELECT pg_advisory_xact_lock(hashtext('toolwarden.migrations'))`);
      await new MigrationExecutor(source, manager.queryRunner).executePendingMigrations();
    });
  } finally {
    await source.destroy();
  }
}
