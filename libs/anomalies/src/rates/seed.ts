import { BASELINE_DAYS, DAY } from '../durations';
import { MARKS, type Usage } from './history';
import {
  closeThrough,
  count,
  isIdle,
  newToolRate,
  pastOf,
  type RateContext,
  type ToolRate,
} from './tool-rate';

export interface PastCounts {
  name: string;
  /** The hours that the counts cover. One of them without a count had no calls. */
  first: number;
  last: number;
  byHour: Map<number, Usage>;
}

const NOTHING = { calls: 0, cents: 0 };

/**
 * Lives through the counts again, in silence, so that incidents among them are set aside as live
 * ones are. They replace what was known of their hours, so seeding twice changes nothing.
 */
export function seeded(
  known: ToolRate | undefined,
  counts: PastCounts,
  now: number,
  live: RateContext,
): ToolRate {
  const { calendar, workspaceSince } = live;
  const current = Math.max(calendar.hourOf(now), known?.meter.latest.hour ?? -Infinity);
  const knownUsage =
    known && !isIdle(known.meter, current) ? usageOf(known, live) : new Map<number, Usage | undefined>();
  const isCovered = (hour: number) => hour >= counts.first && hour <= counts.last;
  const context: RateContext = {
    calendar,
    workspaceSince: Math.min(workspaceSince, counts.first),
    wasWatched: (hour) => isCovered(hour) || knownUsage.get(hour) !== undefined,
    raise: () => undefined,
  };

  const first = Math.min(counts.first, ...knownUsage.keys());
  const tool = newToolRate(counts.name, first, context);
  for (let hour = first; hour <= current; hour++) {
    const own = knownUsage.get(hour) ?? NOTHING;
    const given = isCovered(hour) ? (counts.byHour.get(hour) ?? NOTHING) : own;
    // The running hour may have had calls since the counts were taken.
    const usage = hour === current && own.calls > given.calls ? own : given;
    count(tool, calendar.startOf(hour), usage, context);
  }
  closeThrough(tool, current - 1, context);
  // Calls may have been missed between the last count and the first live call.
  if (workspaceSince >= current) tool.meter.latest.marks |= MARKS.unwatched;
  // Nobody was told of an incident among the counts, so there is none to keep open.
  tool.meter.isQuiet &&= known?.meter.isQuiet ?? false;
  tool.meter.paused &= known?.meter.paused ?? 0;
  return tool;
}

/** Undefined for an hour that was not watched. */
function usageOf(tool: ToolRate, context: RateContext): Map<number, Usage | undefined> {
  const { since, latest } = tool.meter;
  const { history } = pastOf(tool, context);
  const usage = new Map<number, Usage | undefined>([[latest.hour, latest]]);
  for (let hour = Math.max(since, latest.hour - BASELINE_DAYS * DAY); hour < latest.hour; hour++) {
    const used = { calls: history.used(hour, 'calls'), cents: history.used(hour, 'cents') };
    usage.set(hour, history.marks(hour) & MARKS.unwatched ? undefined : used);
  }
  return usage;
}
