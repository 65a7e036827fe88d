// A departure is measured between square roots, on which chance moves a quiet hour and a busy one alike.
import { BASELINE_DAYS, DAY } from '../durations';
import { busiestHour, expectedBand, type Past } from './band';
import { type Band, MARKS, type Measure, WINDOWS } from './history';

/** What the sum of one window, which ends with the hour being judged, is held against. */
export interface Limit {
  window: number;
  /** The window's sum before this hour. */
  earlier: number;
  expected: number;
  limit: number;
  /** The band's edge for this hour. An hour within it is never reported, whatever came before. */
  edge: number;
  /** The departure that counts as seen when the limit is passed. */
  bar: number;
}

/** How far past the largest recent departure a new one must go. */
const MARGIN = 1.25;
/** The least departure. Agents call in bursts of about ten, and for those this is three standard deviations. */
const NOISE = 5;
const LEAST_RISE = 1.5;
const LEAST_FALL = 0.5;
const LEAST_EXCESS = { calls: 0, cents: 100 };
/** With nothing to compare, only a runaway is reported: this many times the busiest hour, after a few hours. */
const RUNAWAY = { factor: 20, afterHours: 3 };

export const SPIKE_KINDS = { calls: 'rate_spike', cents: 'burn_spike' } as const;

const above = (expected: number, departure: number) => (Math.sqrt(expected) + departure) ** 2;

export function spikeLimits(past: Past, hour: number): Record<Measure, Limit[]> {
  const band = past.history.band(hour);
  const next = expectedBand(past, hour + 1);
  const limitsOf = (measure: Measure, unit: number) =>
    band
      ? WINDOWS.map((window) => spikeLimit(past, hour, window, measure, NOISE * Math.sqrt(unit), band, next))
      : runawayLimit(past, hour, measure, unit);
  return { calls: limitsOf('calls', 1), cents: limitsOf('cents', centsPerCall(past, hour)) };
}

function spikeLimit(
  past: Past,
  hour: number,
  window: number,
  measure: Measure,
  noise: number,
  band: Band,
  next: Band | undefined,
): Limit {
  const edgeOf = (of: Band | undefined) => of?.high[measure] ?? 0;
  const edgeAt = (at: number) => (at < past.toolSince ? 0 : edgeOf(past.history.band(at)));
  const { earlier, expected } = sums(past, hour, window, measure, MARKS[SPIKE_KINDS[measure]], edgeOf);
  const bar = Math.max(noise, MARGIN * past.history.largestDeparture(hour, measure, window));
  // The usual work, an hour early or late.
  const shifted =
    expected + Math.max(edgeOf(next) - edgeAt(hour - window + 1), edgeAt(hour - window) - edgeOf(band));
  const limit = Math.max(
    above(expected, bar),
    above(Math.max(0, shifted), noise),
    expected * LEAST_RISE,
    expected + LEAST_EXCESS[measure],
  );
  return { window, earlier, expected, limit, edge: edgeOf(band), bar };
}

function runawayLimit(past: Past, hour: number, measure: Measure, unit: number): Limit[] {
  if (hour - past.toolSince < RUNAWAY.afterHours && hour - past.workspaceSince < DAY) return [];
  const expected = busiestHour(past, hour)[measure];
  const limit = RUNAWAY.factor * (expected + Math.max(NOISE ** 2 * unit, LEAST_EXCESS[measure]));
  return [{ window: 1, earlier: 0, expected, limit, edge: expected, bar: 0 }];
}

export function dropLimits(past: Past, hour: number): Limit[] {
  const band = past.history.band(hour);
  if (!band) return [];
  return WINDOWS.map((window) => {
    const { earlier, expected } = sums(past, hour, window, 'calls', MARKS.rate_drop, ({ low }) => low);
    const bar = Math.max(NOISE, MARGIN * past.history.largestDeparture(hour, 'drop', window));
    const limit = Math.min(Math.max(0, Math.sqrt(expected) - bar) ** 2, expected * LEAST_FALL);
    return { window, earlier, expected, limit, edge: band.low, bar };
  });
}

function sums(
  { history, toolSince }: Past,
  hour: number,
  window: number,
  measure: Measure,
  mark: number,
  edgeOf: (band: Band) => number,
): Pick<Limit, 'earlier' | 'expected'> {
  // Once an incident has paused, its hours count as usual ones, or they would open it again.
  const isUnderWay = history.marks(hour - 1) & mark;
  let [earlier, expected] = [0, 0];
  for (let each = Math.max(toolSince, hour - window + 1); each <= hour; each++) {
    const band = history.band(each);
    if (!band) continue;
    expected += edgeOf(band);
    if (each === hour) break;
    const isSetAside = history.marks(each) & (isUnderWay ? MARKS.unwatched : MARKS.unwatched | mark);
    earlier += isSetAside ? edgeOf(band) : history.used(each, measure);
  }
  return { earlier, expected };
}

/** Chance moves cost by whole calls, so their usual price is its unit: the median, which one dear call leaves alone. */
function centsPerCall({ history, toolSince }: Past, hour: number): number {
  const prices: number[] = [];
  for (let each = Math.max(toolSince, hour - BASELINE_DAYS * DAY); each < hour; each++) {
    const cents = history.used(each, 'cents');
    if (cents > 0 && !(history.marks(each) & MARKS.burn_spike))
      prices.push(cents / Math.max(1, history.used(each, 'calls')));
  }
  return Float64Array.from(prices).sort()[(prices.length - 1) >> 1] ?? 0;
}
