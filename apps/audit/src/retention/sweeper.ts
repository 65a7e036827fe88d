import { Injectable } from '@nestjs/common';
import { Database } from '@toolwarden/database';
import { Closing } from '@toolwarden/service';
import { SCOPES } from '../roll-ups/roller';
import { Partitions } from '../storage/partitions';

const READ_EXPIRED_WEEKS = `
  SELECT to_char(week, 'YYYY-MM-DD') AS week, bool_and(last_seq <= floor_seq) AS is_whole
  FROM event_spans JOIN chains USING (workspace_id)
  GROUP BY event_spans.week HAVING bool_or(last_seq <= floor_seq)`;

const DELETE_SPAN = `
  WITH span AS (
    DELETE FROM event_spans WHERE week = $1 AND (workspace_id, number) = (
      SELECT workspace_id, number FROM event_spans JOIN chains USING (workspace_id)
      WHERE week = $1 AND last_seq <= floor_seq LIMIT 1
    )
    RETURNING *
  ), blocks AS (
    DELETE FROM event_blocks block USING span
    WHERE block.week = $1 AND block.workspace_id = span.workspace_id
      AND block.first_seq BETWEEN span.first_seq AND span.last_seq
  )
  SELECT FROM span`;

const deleteSome = (table: string, seq: string, also = '') => `
  WITH gone AS (
    DELETE FROM ${table} old WHERE true ${also} AND ctid = ANY(ARRAY(
      SELECT old.ctid FROM chains JOIN ${table} old USING (workspace_id)
      WHERE floor_seq > 0 AND old.${seq} <= floor_seq ${also} LIMIT 10000
    ))
    RETURNING 1
  )
  SELECT FROM gone LIMIT 1`;

const DELETE_CHECKPOINTS = deleteSome('checkpoints', 'seq');
const DELETE_TERMS = deleteSome('event_terms', 'last_seq', 'AND old.week = $1');
const DELETE_ROLL_UPS = deleteSome('roll_ups', 'last_seq', `AND scope = ANY($1)`);

/** Frees the room of what is below the chains' floors. Readers already pass over it. */
@Injectable()
export class Sweeper {
  constructor(
    private readonly database: Database,
    private readonly partitions: Partitions,
    private readonly closing: Closing,
  ) {}

  async sweep(): Promise<void> {
    await this.repeat(DELETE_CHECKPOINTS);
    await this.repeat(DELETE_ROLL_UPS, [SCOPES]);
    const weeks =
      await this.database.manager.query<{ week: string; is_whole: boolean }[]>(READ_EXPIRED_WEEKS);
    for (const { week, is_whole } of weeks) await (is_whole ? this.drop(week) : this.thin(week));
  }

  /** A week that another workspace still keeps is emptied of ours. The spans go last, as they say what is left to do. */
  private async thin(week: string): Promise<void> {
    await this.repeat(DELETE_TERMS, [week]);
    await this.repeat(DELETE_SPAN, [week]);
  }

  private drop(week: string): Promise<void> {
    return this.database.transaction(async (manager) => {
      await manager.query('DELETE FROM event_spans WHERE week = $1', [week]);
      await this.partitions.drop(manager, week);
    });
  }

  private async repeat(statement: string, values: unknown[] = []): Promise<void> {
    while (
      !this.closing.hasBegun &&
      (await this.database.manager.query<unknown[]>(statement, values)).length > 0
    );
  }
}
