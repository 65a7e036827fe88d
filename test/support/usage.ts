import { DateTime } from 'luxon';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** About 120 calls an hour from nine to six on workdays, and none otherwise. */
export function officeCalls(at: number, zone = 'UTC') {
  const { weekday, hour } = DateTime.fromMillis(at, { zone });
  return weekday <= 5 && hour >= 9 && hour < 18 ? 110 + ((Math.floor(at / HOUR) * 7) % 23) : 0;
}

/** One row for each hour from `from` up to `to`. */
export function hourly(tool_name: string, from: number, to: number, countAt: (at: number) => number) {
  return Array.from({ length: Math.ceil((to - from) / HOUR) }, (_, index) => {
    const at = from + index * HOUR;
    return { at: new Date(at).toISOString(), tool_name, count: countAt(at) };
  });
}
