import { BASELINE_DAYS, type Calendar } from '@toolwarden/anomalies';
import type { EntityManager } from 'typeorm';

/** What the service has seen, and when it was not there to see. */
export interface Coverage {
  readThrough: number;
  outages: [began: number, ended: number][];
}

// A restart is shorter than this, and costs no hour.
const OUTAGE = `interval '5 minutes'`;

const TAKE_TURN = `
  WITH progress AS (SELECT * FROM anomaly_progress FOR UPDATE SKIP LOCKED),
  outage AS (INSERT INTO anomaly_outages SELECT alive_at, now() FROM progress WHERE alive_at < now() - ${OUTAGE})
  SELECT cursor FROM progress`;

const END_TURN = `
  UPDATE anomaly_progress SET cursor = $1, read_through = greatest(read_through, $2), alive_at = clock_timestamp()`;

const READ_COVERAGE = `
  SELECT read_through, began_at, ended_at FROM anomaly_progress
  LEFT JOIN anomaly_outages ON ended_at > read_through - make_interval(days => ${BASELINE_DAYS + 1})`;

/** Gives the cursor in the stream, or undefined while it is another replica's turn. */
export async function takeTurn(manager: EntityManager): Promise<number | undefined> {
  const [row] = await manager.query<{ cursor: string }[]>(TAKE_TURN);
  return row && Number(row.cursor);
}

export async function endTurn(manager: EntityManager, cursor: number, readThrough: number): Promise<void> {
  await manager.query(END_TURN, [cursor, new Date(readThrough)]);
}

export async function readCoverage(manager: EntityManager): Promise<Coverage> {
  const rows =
    await manager.query<{ read_through: Date; began_at: Date | null; ended_at: Date | null }[]>(
      READ_COVERAGE,
    );
  return {
    readThrough: rows[0]?.read_through.getTime() ?? 0,
    outages: rows.flatMap(({ began_at, ended_at }): Coverage['outages'] =>
      began_at && ended_at ? [[began_at.getTime(), ended_at.getTime()]] : [],
    ),
  };
}

/** Whether the firewall itself ran during an outage is not known, so such an hour proves no silence. */
export function wasWatched({ outages }: Coverage, calendar: Calendar, hour: number): boolean {
  const [start, end] = [calendar.startOf(hour), calendar.startOf(hour + 1)];
  return !outages.some(([began, ended]) => began < end && ended > start);
}
