export interface Measure {
  events: number;
  bytes: number;
}

/** Runs of events within the measure. One that is above it by itself stands alone. */
export function* portionsOf<Event extends { body: { length: number } }>(
  events: Event[],
  most: Measure,
): Generator<Event[]> {
  let [start, bytes] = [0, 0];
  for (const [place, { body }] of events.entries()) {
    if (place > start && (place - start === most.events || bytes + body.length > most.bytes)) {
      yield events.slice(start, place);
      [start, bytes] = [place, 0];
    }
    bytes += body.length;
  }
  if (start < events.length) yield events.slice(start);
}
