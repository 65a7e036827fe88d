export interface Measure {
  events: number;
  characters: number;
}

/** Runs of events within the measure. One that is above it by itself stands alone. */
export function* portionsOf<Event extends { body: string }>(
  events: Event[],
  most: Measure,
): Generator<Event[]> {
  let [start, characters] = [0, 0];
  for (const [place, { body }] of events.entries()) {
    if (place > start && (place - start === most.events || characters + body.length > most.characters)) {
      yield events.slice(start, place);
      [start, characters] = [place, 0];
    }
    characters += body.length;
  }
  if (start < events.length) yield events.slice(start);
}
