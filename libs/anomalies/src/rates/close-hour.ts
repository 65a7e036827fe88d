import type { Past } from './band';
import { MARKS, MEASURES, REPORTS } from './history';
import { dropLimits, type Limit, spikeLimits } from './limits';
import { dropSign, prolongingSign } from './rate-signs';
import type { Meter, RateContext } from './tool-rate';

/** Calls an hour, below which a tool is not at work, and so cannot drop. */
const BUSY = 10;

/** Judges an hour as a whole, once all its events are in. */
export function closeHour(meter: Meter, past: Past, hour: number, context: RateContext): void {
  const { history } = past;
  const end = context.calendar.startOf(hour + 1);
  const calls = history.used(hour, 'calls');
  const band = history.band(hour);
  const isWorkingHour = (band?.high.calls ?? 0) >= BUSY;

  meter.isQuiet &&= calls === 0;
  const lasting = (isWorkingHour ? 0 : meter.paused) | (meter.isQuiet ? MARKS.rate_drop : 0);
  for (const kind of REPORTS) if (lasting & MARKS[kind]) context.raise(prolongingSign(kind, meter, end));

  if (!context.wasWatched(hour)) history.mark(hour, MARKS.unwatched);
  if (band && !(history.marks(hour) & MARKS.unwatched)) {
    noteRises(past, hour);
    const passed = noteFalls(past, hour);
    if (passed) {
      history.mark(hour, MARKS.rate_drop);
      meter.isQuiet = calls === 0;
      context.raise(dropSign(meter, passed, calls, end, context.calendar));
    }
  }
  if (isWorkingHour) meter.paused = history.marks(hour);
}

// An incident counts only as far as the bar, so a lasting change raises that day by day, and one burst hardly.
function noteRises(past: Past, hour: number): void {
  const { history } = past;
  const limits = spikeLimits(past, hour);
  for (const measure of MEASURES) {
    for (const { window, earlier, expected, limit, bar } of limits[measure]) {
      const total = earlier + history.used(hour, measure);
      history.noteDeparture(
        hour,
        measure,
        window,
        total > limit ? bar : Math.sqrt(total) - Math.sqrt(expected),
      );
    }
  }
}

/** Gives the limit that makes the hour a drop, if any does. */
function noteFalls(past: Past, hour: number): Limit | undefined {
  const { history } = past;
  const calls = history.used(hour, 'calls');
  let passed: Limit | undefined;
  for (const each of dropLimits(past, hour)) {
    const { window, earlier, expected, limit, edge, bar } = each;
    const total = earlier + calls;
    history.noteDeparture(hour, 'drop', window, total < limit ? bar : Math.sqrt(expected) - Math.sqrt(total));
    if (total < limit && calls < edge && edge >= BUSY) passed ??= each;
  }
  return passed;
}
