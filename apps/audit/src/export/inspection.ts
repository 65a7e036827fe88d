import type { Entry } from '@toolwarden/chain';
import type { EntityManager } from 'typeorm';
import { readEnvelope } from '../ingest/incoming-event';
import { lookUp } from '../storage/term-index';
import { type Field, FIELDS, markOf, termOf } from '../storage/terms';

/** The hash covers only the body, and a changed index would hide the entry from a search. */
export async function unlistedFields(
  manager: EntityManager,
  workspaceId: string,
  week: string,
  entries: Entry[],
): Promise<Map<Entry, Field[]>> {
  const seqs = { first: entries[0]?.seq ?? 0, last: entries.at(-1)?.seq ?? 0 };
  const events = entries.flatMap((entry) => {
    const event = readEnvelope(entry.body);
    // Otherwise its hash does not match either.
    return typeof event === 'string' ? [] : { entry, event };
  });

  const unlisted = new Map<Entry, Field[]>();
  for (const field of FIELDS) {
    const held = events.flatMap(({ entry, event }) => {
      const value = termOf(event, field);
      return value === undefined ? [] : { entry, value };
    });
    if (held.length === 0) continue;
    // Where a search would look for each value, and nowhere else.
    const terms = { field, values: [...new Set(held.map(({ value }) => value))] };
    const { listings } = await lookUp(manager, { workspaceId, terms, weeks: [week, week], seqs });
    const listed = new Set(listings.map(({ seq, mark }) => `${seq} ${mark}`));
    for (const { entry, value } of held)
      if (!listed.has(`${entry.seq} ${markOf(value)}`))
        unlisted.set(entry, [...(unlisted.get(entry) ?? []), field]);
  }
  return unlisted;
}
