import type { EntityManager } from 'typeorm';
import { readEntries } from '../storage/blocks';
import { lookUpByWeek } from '../storage/term-index';
import { DAY_MS, weekOf } from '../storage/weeks';
import { byWorkspace, earliestCopyOf, type IncomingEvent } from './incoming-event';

const CLOCK_SKEW_MS = DAY_MS;

/** Drops the events that are in their chain already, or come twice. */
export async function withoutKnown(
  manager: EntityManager,
  events: IncomingEvent[],
): Promise<IncomingEvent[]> {
  const fresh: IncomingEvent[][] = [];
  for (const [workspaceId, own] of byWorkspace(events)) {
    const seen = await storedIds(manager, workspaceId, own);
    fresh.push(own.filter(({ id }) => !seen.has(id) && seen.add(id)));
  }
  return fresh.flat();
}

async function storedIds(
  manager: EntityManager,
  workspaceId: string,
  events: IncomingEvent[],
): Promise<Set<string>> {
  const earliest = events.reduce((time, event) => Math.min(time, earliestCopyOf(event)), Date.now());
  const listed = await lookUpByWeek(manager, {
    workspaceId,
    terms: { field: 'id', values: events.map(({ id }) => id) },
    weeks: [weekOf(Math.max(0, earliest - CLOCK_SKEW_MS)), 'infinity'],
  });
  // The index has only marks, and an event must not be lost because another has the same.
  const ids = new Set<string>();
  for (const [week, seqs] of listed)
    for await (const { entries } of readEntries(manager, { workspaceId, week, seqs }))
      for (const { event } of entries) ids.add(event?.id ?? '');
  return ids;
}
