import { BASELINE_DAYS, DAY } from '../durations';
import type { Sign, Witness } from '../findings/sign';
import { expectedBand, type Past } from './band';
import type { Calendar } from './calendar';
import { closeHour } from './close-hour';
import { History, MARKS, type Measure, MEASURES, type Usage } from './history';
import { type Limit, SPIKE_KINDS, spikeLimits } from './limits';
import { spikeSign } from './rate-signs';

/** One hour's usage, with all that is needed to judge more of it. */
export interface Tally extends Usage {
  hour: number;
  marks: number;
  limits: Record<Measure, Limit[]>;
}

/** A stored format. Every time in it is an hour's number. */
export interface Meter {
  name: string;
  since: number;
  lastUsed: number;
  /** The last hour that was judged as a whole. */
  closed: number;
  /** It dropped, and has had no call since. */
  isQuiet: boolean;
  /** The marks of its last working hour, whose incidents last through the night or weekend. */
  paused: number;
  latest: Tally;
}

export interface ToolRate {
  meter: Meter;
  /** Not needed to count in the meter's latest hour, so a store may leave it out then. */
  history: History | undefined;
}

export interface RateContext {
  calendar: Calendar;
  workspaceSince: number;
  wasWatched(hour: number): boolean;
  raise(sign: Sign): void;
}

const CALLS_FOR_A_PRICE = 25;

export function newToolRate(name: string, hour: number, context: RateContext): ToolRate {
  const latest = { hour: hour - 1, calls: 0, cents: 0, marks: 0, limits: { calls: [], cents: [] } };
  const meter = { name, since: hour, lastUsed: hour, closed: hour - 1, isQuiet: false, paused: 0, latest };
  const tool = { meter, history: new History() };
  advance(tool, hour, context);
  return tool;
}

export const isIdle = ({ lastUsed }: Meter, hour: number): boolean => hour - lastUsed > BASELINE_DAYS * DAY;

/** Cents may be negative, where a reported cost corrects its estimate. */
export function count(
  tool: ToolRate,
  at: number,
  usage: Usage,
  context: RateContext,
  witness?: Witness,
): void {
  const { meter } = tool;
  const hour = context.calendar.hourOf(at);
  if (hour > meter.latest.hour) advance(tool, hour, context);
  if (usage.calls > 0 || usage.cents > 0) meter.lastUsed = Math.max(meter.lastUsed, hour);
  if (hour === meter.latest.hour) return add(meter, meter.latest, at, usage, context, witness);

  // A late event goes to its own hour, and is judged there if that is recent.
  if (hour < Math.max(meter.since, meter.latest.hour - BASELINE_DAYS * DAY)) return;
  const past = pastOf(tool, context);
  const tally = tallyOf(past, hour, meter.latest.hour - hour < DAY);
  add(meter, tally, at, usage, context, witness);
  past.history.record(hour, tally, tally.marks);
  meter.latest.limits = spikeLimits(past, meter.latest.hour);
}

function add(meter: Meter, tally: Tally, at: number, usage: Usage, context: RateContext, witness?: Witness) {
  for (const measure of MEASURES) {
    const total = (tally[measure] = Math.max(0, tally[measure] + usage[measure]));
    if (usage[measure] <= 0) continue;
    const passed = tally.limits[measure].find(
      ({ earlier, limit, edge }) => earlier + total > limit && total > edge,
    );
    // A new tool's price is not known before it has had some calls.
    if (!passed || (measure === 'cents' && isPriceUnknown(meter, tally))) continue;
    tally.marks |= MARKS[SPIKE_KINDS[measure]];
    context.raise(spikeSign(meter, measure, passed, total, at, context.calendar, witness));
  }
}

const isPriceUnknown = ({ since }: Meter, { hour, calls }: Tally) =>
  hour === since && calls < CALLS_FOR_A_PRICE;

/** Judges every hour up to `last` as a whole. Call it once all their events are in. */
export function closeThrough(tool: ToolRate, last: number, context: RateContext): void {
  if (last >= tool.meter.latest.hour) advance(tool, last + 1, context);
  while (tool.meter.closed < last) closeHour(tool.meter, pastOf(tool, context), ++tool.meter.closed, context);
}

/** The hour before `hour` stays open, since events for it may still be on their way. */
function advance(tool: ToolRate, hour: number, context: RateContext): void {
  const { meter } = tool;
  const past = pastOf(tool, context);
  past.history.record(meter.latest.hour, meter.latest, meter.latest.marks);
  for (let next = meter.latest.hour + 1; next <= hour; next++) {
    while (meter.closed < next - 2) closeHour(meter, past, ++meter.closed, context);
    past.history.begin(next, expectedBand(past, next));
  }
  meter.latest = tallyOf(past, hour, true);
}

function tallyOf(past: Past, hour: number, isJudged: boolean): Tally {
  const { history } = past;
  return {
    hour,
    calls: history.used(hour, 'calls'),
    cents: history.used(hour, 'cents'),
    marks: history.marks(hour),
    limits: isJudged ? spikeLimits(past, hour) : { calls: [], cents: [] },
  };
}

export function pastOf({ meter, history }: ToolRate, { calendar, workspaceSince }: RateContext): Past {
  if (!history) throw new Error("the tool's history was not loaded");
  return { history, calendar, toolSince: meter.since, workspaceSince };
}
