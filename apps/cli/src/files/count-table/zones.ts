import { FixedOffsetZone, IANAZone, type Zone } from 'luxon';
import { memoize } from './memoize';
import { DAY, MINUTE } from './time-text';

/** The instants at which a zone's clocks showed a time: none in a skipped hour, two in a repeated one. */
export type InstantsOf = (local: number) => number[];

// CST, IST and BST are left out: each names more than one zone.
const OFFSET_HOURS = new Map(
  Object.entries({ EST: -5, EDT: -4, CDT: -5, MST: -7, MDT: -6, PST: -8, PDT: -7, CET: 1, CEST: 2, JST: 9 }),
);
const OFFSET = /^(?:Z|UTC|GMT|(?:UTC|GMT)? ?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?)(?: UTC| ?[[(].*)?$/i;

/** A zone as a cell states it. */
export function statedZone(text: string): InstantsOf | undefined {
  const hours = OFFSET_HOURS.get(text.toUpperCase());
  if (hours !== undefined) return instantsIn(FixedOffsetZone.instance(hours * 60));
  const offset = OFFSET.exec(text);
  if (offset) {
    const minutes = Number(offset[2] ?? 0) * 60 + Number(offset[3] ?? 0);
    return instantsIn(FixedOffsetZone.instance(offset[1] === '-' ? -minutes : minutes));
  }
  return text.includes('/') && IANAZone.isValidZone(text) ? namedZone(text) : undefined;
}

export const namedZone = (name: string): InstantsOf => instantsIn(IANAZone.create(name));

/** Lookups are slow, so there is one for each day, and more only around a change of the clocks. */
function instantsIn(zone: Zone): InstantsOf {
  const offsetAtMinute = memoize((minute: number) => zone.offset(minute * MINUTE) * MINUTE);
  const offsetAt = (instant: number): number => offsetAtMinute(Math.floor(instant / MINUTE));
  return (local) => {
    const midnight = Math.floor(local / DAY) * DAY;
    const before = offsetAt(midnight - DAY);
    const after = offsetAt(midnight + 2 * DAY);
    if (before === after) return [local - before];
    return [before, after]
      .filter((offset) => offsetAt(local - offset) === offset)
      .map((offset) => local - offset);
  };
}
