// How the ledger of calls is laid out. All of it is a stored format.
import type { SeenCall } from '@toolwarden/anomalies';
import { eventIdOf } from './sightings';

/** The decisions of one slot, by their event ids. A call that ran is kept while its outcome may come. */
export type Page = Map<string, SeenCall | undefined>;

const SLOT_MS = 4;

export const slotAt = (time: number): number => Math.floor(time / SLOT_MS);

/** An id begins with its time. */
export const slotOf = (id: string): number =>
  slotAt(parseInt(id.slice(0, 8), 16) * 0x10000 + parseInt(id.slice(9, 13), 16));

/** As much as an outcome needs. Without the fields' names, it is a third shorter. */
const toStored = (call: SeenCall) =>
  [
    call.id,
    call.at,
    call.tool,
    call.subject,
    call.keyId ?? null,
    call.run ?? null,
    call.runner ?? null,
    call.cents,
    call.effects ?? null,
    call.digest,
    call.words ?? null,
    call.isPause ?? null,
    call.isOfModel ?? null,
  ] as const;
type StoredCall = ReturnType<typeof toStored>;

function fromStored(stored: StoredCall): SeenCall {
  const [id, at, tool, subject, keyId, run, runner, cents, effects, digest, words, isPause, isOfModel] =
    stored;
  return {
    id,
    at,
    tool,
    subject,
    keyId: keyId ?? undefined,
    run: run ?? undefined,
    runner: runner ?? undefined,
    fate: 'ran',
    cents,
    effects: effects ?? undefined,
    digest,
    words: words ?? undefined,
    isPause: isPause ?? undefined,
    isOfModel: isOfModel ?? undefined,
  };
}

export function writePage(page: Page): string {
  const entries: (string | StoredCall)[] = [];
  page.forEach((call, id) => entries.push(call ? toStored(call) : id));
  return JSON.stringify(entries);
}

export function readPage(text: string): Page {
  const page: Page = new Map();
  for (const entry of JSON.parse(text) as (string | StoredCall)[])
    if (typeof entry === 'string') page.set(entry, undefined);
    else page.set(eventIdOf(entry[0]), fromStored(entry));
  return page;
}
