import type { AuditEvent, Study, Traffic } from '@toolwarden/contracts';
import type { EntityManager } from 'typeorm';
import { batchesOf } from '../storage/entry-batches';
import { Selection } from '../storage/selection';
import { type Stretch, stretchesOf } from '../storage/spans';

const BATCH_BYTES = 4 * 2 ** 20;

export interface TrafficReader {
  traffic: Traffic;
  types: AuditEvent['type'][];
  /** May throw for an event that is not what its type says. */
  take(event: AuditEvent): void;
  passOver(): void;
  result(): unknown;
}

/** Gives the reader the record as it stands now, in the order of the chain, and yields the progress. */
export async function* readTraffic(
  manager: EntityManager,
  workspaceId: string,
  reader: TrafficReader,
): AsyncGenerator<Study['progress']> {
  const { traffic, types } = reader;
  const stretches: Stretch[] = [];
  for await (const stretch of stretchesOf(manager, workspaceId, traffic)) stretches.push(stretch);
  const total = stretches.reduce((sum, { first, last }) => sum + last - first + 1, 0);

  let done = 0;
  yield { done, total };
  const selection = Selection.of(traffic).among('type', types);
  for (const stretch of stretches) {
    for await (const { rows, through } of batchesOf(manager, stretch, {
      workspaceId,
      selection,
      bytes: BATCH_BYTES,
    })) {
      for (const { event } of rows) {
        try {
          if (event) reader.take(event as AuditEvent);
          else reader.passOver();
        } catch {
          reader.passOver();
        }
      }
      yield { done: done + through - stretch.first + 1, total };
    }
    done += stretch.last - stretch.first + 1;
  }
}
