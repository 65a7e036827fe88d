import type { EntityManager } from 'typeorm';
import { readEntries } from './blocks';
import { nextCandidates } from './candidates';
import type { Selection } from './selection';
import type { Stretch } from './spans';
import type { StoredEntry } from './stored-entry';

const BATCH_ENTRIES = 2_000;
const INDEX_ROWS = { first: 16, most: 1_024, growth: 4 };

export interface Batch {
  rows: StoredEntry[];
  /** Every match up to this `seq` has been given. */
  through: number;
}

export interface BatchQuery {
  workspaceId: string;
  selection: Selection;
  /** About how much one batch reads. */
  bytes: number;
  /** How many the first batch looks at. Later ones grow. */
  entries?: number;
  isNewestFirst?: boolean | undefined;
}

/** The matches of a stretch, in bounded steps, of which some may find none. A damaged entry matches what it is listed under. */
export async function* batchesOf(
  manager: EntityManager,
  stretch: Stretch,
  { workspaceId, selection, bytes, entries: firstEntries, isNewestFirst }: BatchQuery,
): AsyncGenerator<Batch> {
  const rest = { ...stretch };
  let most = Math.min(firstEntries ?? Infinity, BATCH_ENTRIES);
  let indexRows = firstEntries ? INDEX_ROWS.first : INDEX_ROWS.most;
  while (rest.first <= rest.last) {
    const { needs } = selection;
    const next = await nextCandidates(manager, rest, {
      workspaceId,
      needs,
      most,
      isNewestFirst,
      rows: indexRows,
    });
    const isStuck = isNewestFirst ? next.through > rest.last : next.through < rest.first;
    // Only rows that overlap, as after a rollback, can fill a page and cover nothing.
    if (isStuck || (next.seqs.length < most && indexRows < INDEX_ROWS.most)) indexRows *= INDEX_ROWS.growth;
    if (isStuck) continue;

    for await (const { entries, through } of readEntries(manager, {
      workspaceId,
      week: rest.week,
      seqs: next.seqs,
      bytes,
    })) {
      const rows = selection.takesAll ? entries : entries.filter((entry) => isSelected(entry, selection));
      yield { rows, through: through === next.seqs.at(-1) ? next.through : through };
    }
    if (next.seqs.length === 0) yield { rows: [], through: next.through };

    if (isNewestFirst) rest.last = next.through - 1;
    else rest.first = next.through + 1;
    most = Math.min(most * 2, BATCH_ENTRIES);
  }
}

function isSelected({ event }: StoredEntry, selection: Selection): boolean {
  return !event || selection.has(event);
}
