import type { SeenCall, SeenOutcome } from '@toolwarden/anomalies';
import { copyRows } from '@toolwarden/database';
import type { EntityManager } from 'typeorm';
import { v7 as timeOrderedUuid } from 'uuid';
import type { Sighting } from './sightings';

/** A call, or with `outcome`, how it went. */
export interface Observation {
  call: SeenCall;
  outcome?: SeenOutcome;
}

/** Drops what was seen before, joins each outcome to its call, and remembers both. */
export async function firstSightings(manager: EntityManager, sightings: Sighting[]): Promise<Observation[]> {
  const rows = await manager.query<{ id: string; call: string | null }[]>(
    'SELECT id, call FROM anomaly_calls WHERE id = ANY($1::uuid[])',
    [sightings.map(({ id }) => id)],
  );
  // Undefined for a call that awaits no outcome.
  const stored = new Map(rows.map(({ id, call }) => [id, call ? (JSON.parse(call) as SeenCall) : undefined]));
  const added = new Map<string, SeenCall | undefined>();
  const settled: string[] = [];

  const observations: Observation[] = [];
  for (const sighting of sightings) {
    const { id } = sighting;
    const ledger = stored.has(id) ? stored : added;
    if ('call' in sighting) {
      if (ledger.has(id)) continue;
      added.set(id, sighting.call.fate === 'ran' ? sighting.call : undefined);
      observations.push(sighting);
    } else {
      const call = ledger.get(id);
      if (!call) continue;
      ledger.set(id, undefined);
      if (ledger === stored) settled.push(id);
      observations.push({ call, outcome: sighting.outcome });
    }
  }

  const fields = [...added].map(([id, call]) => [id, call && JSON.stringify(call)]);
  if (added.size > 0) await copyRows(manager, 'anomaly_calls', ['id', 'call'], fields);
  if (settled.length > 0)
    await manager.query('UPDATE anomaly_calls SET call = NULL WHERE id = ANY($1::uuid[])', [settled]);
  return observations;
}

/** Gives how many there were. */
export async function forgetCalls(manager: EntityManager, before: number, most: number): Promise<number> {
  const [, count] = await manager.query<[unknown, number]>(
    `DELETE FROM anomaly_calls WHERE id IN (
      SELECT id FROM anomaly_calls WHERE id < $1 ORDER BY id LIMIT $2 FOR UPDATE SKIP LOCKED)`,
    [timeOrderedUuid({ msecs: Math.max(0, before) }), most],
  );
  return count;
}
