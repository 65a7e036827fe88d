import type { Entry, Link } from '@toolwarden/chain';
import type { EntityManager } from 'typeorm';
import { BLOCK_ENTRIES, type BlockRow, entriesIn } from './blocks';

const COLUMNS = 'first_seq::float8 AS first, last_seq::float8 AS last, at';
const MOST_STRAYS = 20;
const STRAY_LENGTH = 4_096;

// One statement, so that an entry which is being appended is not taken for one.
const READ_STRAYS = `
  WITH head AS (SELECT coalesce(max(seq), 0) AS seq FROM chains WHERE workspace_id = $1)
  SELECT ${COLUMNS}, left(entries, 1000000) AS text, (SELECT seq::float8 FROM head) AS head FROM event_blocks
  WHERE workspace_id = $1 AND first_seq > (SELECT seq - ${BLOCK_ENTRIES} FROM head) AND last_seq > (SELECT seq FROM head)
  ORDER BY first_seq LIMIT ${MOST_STRAYS}`;

const READ_MISPLACED = `
  SELECT ${COLUMNS}, left(entries, 1000000) AS text FROM event_blocks
  WHERE workspace_id = $1 AND first_seq > $2::bigint - ${BLOCK_ENTRIES} AND first_seq <= $3 AND last_seq > $2
    AND week IS DISTINCT FROM $4
  ORDER BY first_seq LIMIT ${MOST_STRAYS}`;

const READ_LAST_FROM = `
  SELECT ${COLUMNS}, entries AS text FROM event_blocks
  WHERE workspace_id = $1 AND first_seq <= $2 ORDER BY first_seq DESC LIMIT 1`;

/** Entries past the signed head. */
export async function readStrays(manager: EntityManager, workspaceId: string): Promise<Entry[]> {
  const blocks = await manager.query<(BlockRow & { head: number })[]>(READ_STRAYS, [workspaceId]);
  return sampleOf(blocks.flatMap((block) => entriesIn(block).filter(({ seq }) => seq > block.head)));
}

/** Entries that claim a place in this part of the chain from another week's partition. A search could list them. */
export async function readMisplaced(
  manager: EntityManager,
  workspaceId: string,
  { after, through, week }: { after: number; through: number; week: string | undefined },
): Promise<Entry[]> {
  const blocks = await manager.query<BlockRow[]>(READ_MISPLACED, [workspaceId, after, through, week]);
  return sampleOf(blocks.flatMap(entriesIn).filter(({ seq }) => seq > after && seq <= through));
}

const sampleOf = (entries: Entry[]): Entry[] =>
  entries
    .slice(0, MOST_STRAYS)
    .map(({ seq, hash, body }) => ({ seq, hash, body: body.slice(0, STRAY_LENGTH) }));

/** The last entry that is stored, up to `through`. */
export async function readLastLink(
  manager: EntityManager,
  workspaceId: string,
  through = Number.MAX_SAFE_INTEGER,
): Promise<Link | undefined> {
  const blocks = await manager.query<BlockRow[]>(READ_LAST_FROM, [workspaceId, through]);
  const last = blocks.flatMap(entriesIn).findLast(({ seq }) => seq <= through);
  return last && { seq: last.seq, hash: last.hash };
}
