import { crc32 } from 'node:zlib';
import type { Envelope } from '../ingest/envelope';

/** What an entry can be found by. A stored format: a field's place here is a part of its keys. */
export const FIELDS = [
  'id',
  'decision_id',
  'approval_id',
  'trace_id',
  'request_id',
  'run_id',
  'session_id',
  'exception',
  'runner_id',
  'tool_name',
  'rule',
  'subject',
  'reason_code',
  'verdict',
  'stage',
  'type',
] as const;
export type Field = (typeof FIELDS)[number];

/** The entries that have one of these values in the field. */
export interface Terms {
  field: Field;
  values: string[];
}

export type Searchable = Partial<Pick<Envelope, Field>>;

const UUID_LENGTH = 36;

/** A decision's event has the id that its `decision_id` starts with. */
export const eventIdIn = (decisionId: string): string => decisionId.slice(0, UUID_LENGTH);

/** Undefined where the entry is not listed under the field. */
export function termOf(event: Searchable, field: Field): string | undefined {
  if (field === 'rule') return event.rule?.label;
  if (field === 'exception') return event.exception && 'true';
  if (field !== 'decision_id') return event[field];
  return event.type === 'decision' ? undefined : event.decision_id && eventIdIn(event.decision_id);
}

const KINDS = { own: 0, shared: 1, timed: 2 };
const SHARED_KEYS = 64;
/** Past this many values of one field in a portion, they share keys, so that unique labels cost few rows. */
const MOST_OWN_KEYS = 512;

const keyOf = (field: Field, kind: number, number: number) =>
  (FIELDS.indexOf(field) * 4 + kind) * 2 ** 42 + number;

/** Signed, which the engine holds without an allocation. */
export const markOf = (value: string): number => crc32(value) | 0;

/** By the place of their field. */
export type Marks = (number | undefined)[];

// Neighbours in the stream mostly share their type, stage, subject and runner.
const latest = FIELDS.map((field) => ({ field, value: '', mark: markOf('') }));

export const marksOf = (event: Searchable): Marks =>
  latest.map((known) => {
    const value = termOf(event, known.field);
    if (value === undefined) return undefined;
    if (value !== known.value) [known.value, known.mark] = [value, markOf(value)];
    return known.mark;
  });

/** The row of the index that lists an id. Each new event's is looked up, so those of the same 256 ms are kept together. */
export function keyOfId(field: 'id' | 'decision_id', id: string, mark: number): number {
  const time = id[14] === '7' ? parseInt(id.slice(0, 8) + id.slice(9, 11), 16) : NaN;
  return time >= 0 ? keyOf(field, KINDS.timed, time) : keyOf(field, KINDS.own, mark >>> 0);
}

/** The row that lists any other value, in a portion that has `distinct` values in the field. */
export const keyAmong = (field: Field, mark: number, distinct: number): number =>
  distinct > MOST_OWN_KEYS
    ? keyOf(field, KINDS.shared, (mark >>> 0) % SHARED_KEYS)
    : keyOf(field, KINDS.own, mark >>> 0);

/** Every row that may list the values, each with the marks to look for in it. */
export function keysOf({ field, values }: Terms): Map<number, Set<number>> {
  const keys = new Map<number, Set<number>>();
  const add = (key: number, mark: number) => keys.get(key)?.add(mark) ?? keys.set(key, new Set([mark]));
  for (const value of values) {
    const mark = markOf(value);
    if (field === 'id' || field === 'decision_id') add(keyOfId(field, value, mark), mark);
    else for (const distinct of [1, Infinity]) add(keyAmong(field, mark, distinct), mark);
  }
  return keys;
}
