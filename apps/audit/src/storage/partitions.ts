import { Injectable } from '@nestjs/common';
import { Database } from '@toolwarden/database';
import type { EntityManager } from 'typeorm';
import { WEEK_MS, weekOf } from './weeks';

const TABLES = ['event_blocks', 'event_terms'];

const partitionOf = (table: string, week: string) => `${table}_${week.replaceAll('-', '_')}`;

/** The weekly partitions of the record and of its index, which all workspaces share. */
@Injectable()
export class Partitions {
  private readonly known = new Set<string>();

  constructor(private readonly database: Database) {}

  async ensure(week: string): Promise<void> {
    if (this.known.has(week)) return;
    await this.database.transaction(async (manager) => {
      await manager.query(`SELECT pg_advisory_xact_lock(hashtext('toolwarden.partitions'))`);
      for (const table of TABLES) {
        const partition = partitionOf(table, week);
        const found = await manager.query<unknown[]>(
          `SELECT FROM pg_class WHERE relname = $1 AND pg_table_is_visible(oid)`,
          [partition],
        );
        if (found.length > 0) continue;
        // In two steps, since PARTITION OF would wait for every reader, a backup among them.
        await manager.query(`
          CREATE TABLE ${partition} (LIKE ${table} INCLUDING ALL);
          ALTER TABLE ${table} ATTACH PARTITION ${partition}
            FOR VALUES FROM ('${week}') TO ('${weekOf(Date.parse(week) + WEEK_MS)}')`);
      }
    });
    this.known.add(week);
  }

  /** Gives up at once if a table is in use, since the writers would queue behind it. */
  async drop(manager: EntityManager, week: string): Promise<void> {
    this.known.delete(week);
    const partitions = TABLES.map((table) => partitionOf(table, week));
    await manager.query(`SET LOCAL lock_timeout = '500ms'; DROP TABLE IF EXISTS ${partitions.join()}`);
  }
}
