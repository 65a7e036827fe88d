import { Refusal, type Sweep, type Swept } from '@toolwarden/contracts';
import type { Database } from '@toolwarden/database';
import { keyIdOf, HEAD_BYTES } from './sealer';

export type RowField = (name: string) => string;

export interface SealedColumn {
  table: string;
  column: string;
  /** The primary key. `id` by default. */
  key?: string[];
  /** What else says where a value belongs, as SQL by name. */
  context?: Record<string, string>;
  /** Gives undefined for a value that does not open. */
  reseal: (
    sealed: Buffer,
    field: RowField,
    keyId: string,
  ) => Buffer | undefined | Promise<Buffer | undefined>;
}

type Row = Record<string, unknown>;

const STEP = { rows: 2_000, ms: 1_000 };

/**
 * One short step through a service's sealed values, which counts them by key and may seal them anew.
 * It keeps nothing between steps, so any replica can take the next, and a sweep can always start over.
 */
export async function sweep(
  database: Database,
  columns: SealedColumn[],
  { cursor = '0', reseal_with }: Sweep,
): Promise<Swept> {
  const [place, ...after] = cursor.split('/');
  const index = Number(place);
  const sealed = columns[index];
  if (!sealed || (after.length > 0 && after.length !== keyOf(sealed).length))
    throw new Refusal('invalid_request', 'cursor: is not a cursor');
  const rows = await readHeads(database, sealed, after);
  const swept: Swept = { by_key: {}, resealed: 0, unreadable: [], next_cursor: null };
  const deadline = performance.now() + STEP.ms;

  for (const [done, row] of rows.entries()) {
    const id = keyOf(sealed).map((name) => String(row[name]));
    let keyId: string | undefined = keyIdOf(row.head as Buffer);
    if (reseal_with && keyId !== reseal_with) {
      const ending = await resealRow(database, sealed, id, reseal_with);
      if (ending === 'resealed') swept.resealed++;
      if (ending === 'unreadable')
        swept.unreadable.push(`${sealed.table}.${sealed.column} of ${id.join('/')}`);
      else keyId = ending === 'gone' ? undefined : reseal_with;
    }
    if (keyId) swept.by_key[keyId] = (swept.by_key[keyId] ?? 0) + 1;
    if (done + 1 === STEP.rows || performance.now() > deadline)
      return { ...swept, next_cursor: [index, ...id].join('/') };
  }
  return { ...swept, next_cursor: index + 1 < columns.length ? String(index + 1) : null };
}

const keyOf = ({ key = ['id'] }: SealedColumn) => key;
const placeholdersFor = (values: unknown[]) => values.map((_value, index) => `$${index + 1}`).join();

function readHeads({ manager }: Database, sealed: SealedColumn, after: string[]): Promise<Row[]> {
  const { table, column } = sealed;
  const key = keyOf(sealed).join();
  return manager.query(
    `SELECT ${key}, substring(${column} FOR ${HEAD_BYTES}) AS head FROM ${table}
     WHERE ${column} IS NOT NULL ${after.length > 0 ? `AND (${key}) > (${placeholdersFor(after)})` : ''}
     ORDER BY ${key} LIMIT ${STEP.rows}`,
    after,
  );
}

/** One row at a time and under no lock, so that live work never waits for it. */
async function resealRow({ manager }: Database, sealed: SealedColumn, id: string[], keyId: string) {
  const { table, column, context = {} } = sealed;
  const fields = [...keyOf(sealed), ...Object.entries(context).map(([name, sql]) => `${sql} AS ${name}`)];
  const isThisRow = `(${keyOf(sealed).join()}) = (${placeholdersFor(id)})`;
  // A value that was replaced meanwhile is read again, and never overwritten with the one before.
  for (;;) {
    const [row] = await manager.query<Row[]>(
      `SELECT ${fields.join()}, ${column} AS value FROM ${table} WHERE ${isThisRow}`,
      id,
    );
    if (!row?.value) return 'gone';
    const before = row.value as Buffer;
    const after = await sealed.reseal(before, (name) => String(row[name]), keyId);
    if (!after) return 'unreadable';
    const [, changed] = await manager.query<[unknown, number]>(
      `UPDATE ${table} SET ${column} = $${id.length + 1}
       WHERE ${isThisRow} AND substring(${column} FOR ${HEAD_BYTES}) = $${id.length + 2}`,
      [...id, after, before.subarray(0, HEAD_BYTES)],
    );
    if (changed > 0) return 'resealed';
  }
}
