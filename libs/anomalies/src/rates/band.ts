import { BASELINE_DAYS, DAY, WEEK } from '../durations';
import type { Calendar } from './calendar';
import { type Band, type History, MARKS, type Usage } from './history';

/** What is known of a tool's past. */
export interface Past {
  history: History;
  calendar: Calendar;
  /** The hours of the tool's and the workspace's first calls. */
  toolSince: number;
  workspaceSince: number;
}

// A new tool's first hours are not yet its normal.
const NEW_TOOL_HOURS = 12;

const isWorkday = ({ calendar }: Past, hour: number) => calendar.local(hour).weekday <= 5;

/**
 * What an hour is expected to hold. Hours that were reported or not watched are no samples, which
 * keeps an incident from becoming next week's normal. Undefined when nothing compares.
 */
export function expectedBand(past: Past, hour: number): Band | undefined {
  const { history, calendar, toolSince, workspaceSince } = past;
  const { onEarlierDays } = calendar.local(hour);
  const isSample = (earlier: number | undefined, unless = ~0): earlier is number =>
    earlier !== undefined && earlier >= toolSince && !(history.marks(earlier) & unless);

  const days = onEarlierDays.filter((earlier) => isSample(earlier));
  const weeks = [onEarlierDays[6], onEarlierDays[13]].filter((earlier) => isSample(earlier));
  if (weeks.length > 0) {
    // With the neighbours, a job that ran a little late is no drop; with the median, nor is the end of a busy week.
    const around = weeks.flatMap((same) => [same - 1, same, same + 1]).filter((near) => isSample(near));
    const lows = [...around, ...middleOf(history, days)];
    // A lone sample may have been a holiday, so the days of its kind have a say too.
    const alike =
      weeks.length > 1 ? [] : days.filter((each) => isWorkday(past, each) === isWorkday(past, hour));
    return {
      low: Math.min(...lows.map((each) => history.used(each, 'calls'))),
      high: highest(history, [...weeks, ...middleOf(history, alike)]),
    };
  }

  // In the first week a report may only show how little was known, so its hours count all the same.
  const isYoung = hour - toolSince < WEEK;
  const similar = isYoung ? onEarlierDays.filter((earlier) => isSample(earlier, MARKS.unwatched)) : days;
  const comparable = isWorkday(past, hour)
    ? similar.some((each) => isWorkday(past, each))
    : similar.length > 0;
  if (comparable) return { low: 0, high: highest(history, similar) };

  if (hour - workspaceSince < WEEK) return undefined;
  return { low: 0, high: busiestHour(past, hour - NEW_TOOL_HOURS, hour) };
}

/** Of the baseline's hours before `end`. */
export function busiestHour({ history, toolSince }: Past, end: number, now = end): Usage {
  const first = Math.max(toolSince, now - BASELINE_DAYS * DAY);
  return highest(
    history,
    Array.from({ length: Math.max(0, end - first) }, (_, index) => first + index),
  );
}

/** The hour with the median number of calls, if there is any. */
function middleOf(history: History, hours: number[]): number[] {
  const middle = hours.length >> 1;
  return hours
    .toSorted((left, right) => history.used(left, 'calls') - history.used(right, 'calls'))
    .slice(middle, middle + 1);
}

function highest(history: History, hours: number[]): Usage {
  const high = { calls: 0, cents: 0 };
  for (const hour of hours) {
    high.calls = Math.max(high.calls, history.used(hour, 'calls'));
    high.cents = Math.max(high.cents, history.used(hour, 'cents'));
  }
  return high;
}
