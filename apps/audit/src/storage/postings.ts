import type { IncomingEvent } from '../ingest/incoming-event';
import { FIELDS, keyAmong, keyOfId } from './terms';

// A stored format. For each value: its mark in 4 bytes, a count in 2, and that many places in 2 each.
const [MARK_BYTES, HEAD_BYTES, PLACE_BYTES] = [4, 6, 2];

interface Posting {
  mark: number;
  places: number[];
}

/** The rows of the index for events that follow each other in one chain, by key. */
export function* postingsOf(events: IncomingEvent[]): Generator<[key: number, postings: Buffer]> {
  for (const [fieldPlace, field] of FIELDS.entries()) {
    const rows = new Map<number, Posting[]>();
    const add = (key: number, posting: Posting) => rows.get(key)?.push(posting) ?? rows.set(key, [posting]);
    const placesOf = new Map<number, number[]>();
    events.forEach((event, place) => {
      const mark = event.marks[fieldPlace];
      if (mark === undefined) return;
      if (field === 'id' || field === 'decision_id')
        add(keyOfId(field, event[field] ?? '', mark), { mark, places: [place] });
      else if (!placesOf.get(mark)?.push(place)) placesOf.set(mark, [place]);
    });
    placesOf.forEach((places, mark) => add(keyAmong(field, mark, placesOf.size), { mark, places }));
    for (const [key, postings] of rows) yield [key, encode(postings)];
  }
}

function encode(postings: Posting[]): Buffer {
  const size = postings.reduce((sum, { places }) => sum + HEAD_BYTES + PLACE_BYTES * places.length, 0);
  const bytes = Buffer.allocUnsafe(size);
  let offset = 0;
  for (const { mark, places } of postings) {
    offset = bytes.writeUInt16BE(places.length, bytes.writeInt32BE(mark, offset));
    for (const place of places) offset = bytes.writeUInt16BE(place, offset);
  }
  return bytes;
}

export function markBytes(mark: number): Buffer {
  const bytes = Buffer.alloc(MARK_BYTES);
  bytes.writeInt32BE(mark);
  return bytes;
}

/** A row that was cut short gives what is left of it. */
export function forEachPlace(
  postings: Buffer,
  marks: Set<number>,
  take: (place: number, mark: number) => void,
): void {
  for (let start = 0, end; start + HEAD_BYTES <= postings.length; start = end) {
    const mark = postings.readInt32BE(start);
    end = start + HEAD_BYTES + PLACE_BYTES * postings.readUInt16BE(start + MARK_BYTES);
    if (!marks.has(mark)) continue;
    const last = Math.min(end, postings.length) - PLACE_BYTES;
    for (let offset = start + HEAD_BYTES; offset <= last; offset += PLACE_BYTES)
      take(postings.readUInt16BE(offset), mark);
  }
}
