import type { EntityManager } from 'typeorm';
import { linesOf, type NewEntry, StoredEntry } from './stored-entry';

/** A stored format: a block has no more entries, each on a line. */
export const BLOCK_ENTRIES = 64;
const BYTES_AT_A_TIME = 8 * 2 ** 20;

export interface Block {
  workspaceId: string;
  week: string;
  /** Of its first event. */
  at: Date;
  entries: NewEntry[];
  summaries: string;
}

export interface BlockQuery {
  workspaceId: string;
  week: string;
  /** In the order wanted, rising or falling. */
  seqs: number[];
  /** About how much is read at a time. */
  bytes?: number;
}

export interface BlockRow {
  first: number;
  last: number;
  at: Date;
  text: string;
}

/** The blocks of workspace $1 and week $2 that touch any of the ranges from $3 to $4. */
const TOUCHED = `workspace_id = $1 AND week = $2 AND first_seq = ANY(ARRAY(
  SELECT near.first_seq FROM unnest($3::bigint[], $4::bigint[]) AS wanted (low, high), LATERAL (
    SELECT first_seq FROM event_blocks
    WHERE workspace_id = $1 AND week = $2 AND first_seq > low - ${BLOCK_ENTRIES} AND first_seq <= high AND last_seq >= low
    OFFSET 0
  ) AS near))`;

// PostgreSQL knows a long text's size without reading it. All blocks with the first entry are always read.
const readQuery = (column: string, order: string) => `
  SELECT first_seq::float8 AS first, last_seq::float8 AS last, at, CASE
    WHEN sum(size) OVER (ORDER BY ${order} ROWS UNBOUNDED PRECEDING) - size < $5 OR $6 BETWEEN first_seq AND last_seq
    THEN ${column} END AS text
  FROM event_blocks, octet_length(${column}) AS size WHERE ${TOUCHED} ORDER BY ${order}`;

export async function writeBlocks(manager: EntityManager, blocks: Block[]): Promise<void> {
  // As single values, since an array or a COPY would need each quote or line break escaped.
  const values: unknown[] = [];
  const rows = blocks.map(({ week, workspaceId, at, entries, summaries }) => {
    const row = [week, workspaceId, entries[0]?.seq, entries.at(-1)?.seq, at, linesOf(entries), summaries];
    return `(${row.map((value) => `$${values.push(value)}`).join()})`;
  });
  await manager.query(`INSERT INTO event_blocks VALUES ${rows.join()}`, values);
}

/** Each step gives blocks, and the next of `seqs` for which none is left out. */
export async function* readBlocks(
  manager: EntityManager,
  column: 'entries' | 'summaries',
  { workspaceId, week, seqs: wanted, bytes = BYTES_AT_A_TIME }: BlockQuery,
): AsyncGenerator<{ blocks: BlockRow[]; reached: number[] }> {
  const isFalling = (wanted[1] ?? Infinity) < (wanted[0] ?? 0);
  for (let seqs = wanted; seqs.length > 0;) {
    const rows = await manager.query<(BlockRow | (Omit<BlockRow, 'text'> & { text: null }))[]>(
      readQuery(column, isFalling ? 'last_seq DESC' : 'first_seq'),
      [workspaceId, week, ...rangesOf(isFalling ? seqs.toReversed() : seqs), Math.ceil(bytes), seqs[0]],
    );
    const unread = rows.find(({ text }) => text === null);
    const reached = seqs.filter(
      (seq, place) => !unread || place === 0 || (isFalling ? seq > unread.last : seq < unread.first),
    );
    yield { blocks: rows.filter((row) => row.text !== null), reached };
    seqs = seqs.slice(reached.length);
  }
}

/** Entries that share a `seq`, as only forged ones do, are never parted. */
export async function* readEntries(
  manager: EntityManager,
  query: BlockQuery,
): AsyncGenerator<{ entries: StoredEntry[]; through: number }> {
  for await (const { blocks, reached } of readBlocks(manager, 'entries', query)) {
    const found = new Map<number, StoredEntry[]>(reached.map((seq) => [seq, []]));
    for (const block of blocks) for (const entry of entriesIn(block)) found.get(entry.seq)?.push(entry);
    yield { entries: [...found.values()].flat(), through: reached.at(-1) ?? 0 };
  }
}

export function entriesIn({ first, last, at, text }: BlockRow): StoredEntry[] {
  const lines = text.split('\n');
  // Lines that someone added stay with the last entry, whose hash then fails.
  if (lines.length > last - first + 1) lines.push(lines.splice(last - first).join('\n'));
  return lines.map((line, place) => new StoredEntry(first + place, line, at));
}

export const seqsFrom = (start: number, count: number, step = 1): number[] =>
  Array.from({ length: count }, (_unused, place) => start + place * step);

function rangesOf(rising: number[]): [lows: number[], highs: number[]] {
  return [
    rising.filter((seq, place) => rising[place - 1] !== seq - 1),
    rising.filter((seq, place) => rising[place + 1] !== seq + 1),
  ];
}
