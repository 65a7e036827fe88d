import { DAY_MS } from '@toolwarden/anomalies';
import type { EntityManager } from 'typeorm';
import { slotAt } from '../reading/call-pages';

const FINDINGS_KEPT_MS = 400 * DAY_MS;
const ROWS_AT_ONCE = 2_000;

// A workspace's last event stays, since the next one takes its sequence from it.
const HAS_SUCCESSOR = `sequence < (
  SELECT max(sequence) FROM finding_events AS later WHERE later.workspace_id = finding_events.workspace_id)`;

/** Deletes some of what has outlived its use, and gives whether there may be more. */
export async function forget(manager: EntityManager, now: number): Promise<boolean> {
  const longAgo = new Date(now - FINDINGS_KEPT_MS);
  const expiries: [table: string, column: string, before: unknown, condition?: string][] = [
    ['anomaly_calls', 'slot', slotAt(now - DAY_MS)],
    ['anomaly_memory', 'expires_at', new Date(now)],
    ['anomaly_outages', 'ended_at', longAgo],
    ['snoozes', 'until', longAgo],
    ['findings', 'changed_at', longAgo, 'ends_at IS NULL'],
    ['finding_events', 'at', longAgo, HAS_SUCCESSOR],
  ];
  let hasMore = false;
  for (const [table, column, before, condition = 'true'] of expiries) {
    const [, count] = await manager.query<[unknown, number]>(
      `DELETE FROM ${table} WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM ${table} WHERE ${column} < $1 AND ${condition}
        ORDER BY ${column} LIMIT ${ROWS_AT_ONCE} FOR UPDATE SKIP LOCKED))`,
      [before],
    );
    hasMore ||= count === ROWS_AT_ONCE;
  }
  return hasMore;
}
