import { copyRows } from '@toolwarden/database';
import type { EntityManager } from 'typeorm';
import type { IncomingEvent } from '../ingest/incoming-event';
import { forEachPlace, markBytes, postingsOf } from './postings';
import { keysOf, type Terms } from './terms';

/** A stored format: no row of the index covers more entries. */
export const PORTION_ENTRIES = 4_096;

export interface Portion {
  workspaceId: string;
  week: string;
  firstSeq: number;
  events: IncomingEvent[];
}

export interface Listing {
  week: string;
  seq: number;
  mark: number;
}

export interface Lookup {
  workspaceId: string;
  terms: Terms;
  weeks: [first: string, last: string];
  seqs?: { first: number; last: number };
  /** Only the nearest rows, of which each key has one for a portion. */
  page?: { rows: number; isNewestFirst: boolean };
}

interface Row {
  week: string;
  key: number;
  first: number;
  last: number;
  postings: Buffer;
}

const ALL_SEQS = { first: 1, last: Number.MAX_SAFE_INTEGER };
const NO_BYTES = Buffer.alloc(0);

// A limit that the planner cannot read keeps it to the order of the index, whatever its statistics say.
const lookUpQuery = (direction: string) => `
  SELECT to_char(week, 'YYYY-MM-DD') AS week, wanted.key::float8, first_seq::float8 AS first, last_seq::float8 AS last, postings
  FROM unnest($2::bigint[], $3::bytea[]) AS wanted (key, mark), LATERAL (
    SELECT week, first_seq, last_seq, postings FROM event_terms
    WHERE workspace_id = $1 AND key = wanted.key AND week BETWEEN $4 AND $5
      AND first_seq > $6::bigint - ${PORTION_ENTRIES} AND first_seq <= $7 AND last_seq >= $6
      AND position(wanted.mark IN postings) > 0
    ORDER BY first_seq ${direction} LIMIT (SELECT $8::bigint)
  ) AS found
  ORDER BY first_seq ${direction} LIMIT $8`;

export function writeTerms(manager: EntityManager, portions: Portion[]): Promise<void> {
  const rows: string[][] = [];
  for (const { workspaceId, week, firstSeq, events } of portions) {
    const [first, last] = [String(firstSeq), String(firstSeq + events.length - 1)];
    for (const [key, postings] of postingsOf(events))
      rows.push([week, workspaceId, String(key), first, last, `\\x${postings.toString('hex')}`]);
  }
  return copyRows(
    manager,
    'event_terms',
    ['week', 'workspace_id', 'key', 'first_seq', 'last_seq', 'postings'],
    rows,
  );
}

/**
 * The entries that may have the terms, since two values can share a mark. `through` is how far, in the
 * page's direction, none is left out.
 */
export async function lookUp(
  manager: EntityManager,
  { workspaceId, terms, weeks, seqs = ALL_SEQS, page }: Lookup,
): Promise<{ listings: Listing[]; through: number }> {
  const keys = keysOf(terms);
  const limit = page ? page.rows + keys.size : null;
  const rows = await manager.query<Row[]>(lookUpQuery(page?.isNewestFirst ? 'DESC' : 'ASC'), [
    workspaceId,
    [...keys.keys()],
    [...keys.values()].map(([mark = 0, other]) => (other === undefined ? markBytes(mark) : NO_BYTES)),
    ...weeks,
    seqs.first,
    seqs.last,
    limit,
  ]);

  let { first: low, last: high } = seqs;
  const edge = rows.length === limit ? rows.at(-1) : undefined;
  if (edge && page?.isNewestFirst) low = Math.max(low, edge.last + 1);
  else if (edge) high = Math.min(high, edge.first - 1);
  const listings: Listing[] = [];
  for (const { week, key, first, last, postings } of rows)
    forEachPlace(postings, keys.get(key) ?? new Set(), (place, mark) => {
      const seq = first + place;
      if (seq >= low && seq <= high && seq <= last) listings.push({ week, seq, mark });
    });
  return { listings, through: page?.isNewestFirst ? low : high };
}

/** All that is listed, as each week's rising `seq`s. */
export async function lookUpByWeek(
  manager: EntityManager,
  lookup: Omit<Lookup, 'page'>,
): Promise<Map<string, number[]>> {
  const weeks = new Map<string, Set<number>>();
  for (const { week, seq } of (await lookUp(manager, lookup)).listings)
    if (!weeks.get(week)?.add(seq)) weeks.set(week, new Set([seq]));
  return new Map([...weeks].map(([week, seqs]) => [week, [...seqs].sort((left, right) => left - right)]));
}
