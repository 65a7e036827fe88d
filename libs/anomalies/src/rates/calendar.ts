import { LRUCache } from 'lru-cache';
import { IANAZone } from 'luxon';
import { BASELINE_DAYS, DAY, HOUR_MS, MINUTE_MS } from '../durations';

export interface LocalHour {
  /** 1 is Monday. */
  weekday: number;
  hour: number;
  /** The hours that had this time on the wall clock, from yesterday back; undefined where clocks skipped it. */
  onEarlierDays: (number | undefined)[];
}

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const CACHED_HOURS = 1_000;
// Any fixed time will do: it only says whether the zone's hours start at :00, :30 or :45.
const REFERENCE_TIME = Date.UTC(2026, 0, 1);

const calendars = new LRUCache<string, Calendar>({ max: 100 });

/** Numbers hours without gaps or repeats, and knows which of them show the same time on a zone's clocks. */
export class Calendar {
  private readonly zone: IANAZone;
  private readonly shiftMs: number;
  private readonly wallHours = new LRUCache<number, number>({
    max: CACHED_HOURS,
    memoMethod: (hour) => {
      const start = this.startOf(hour);
      return Math.floor((start + this.zone.offset(start) * MINUTE_MS) / HOUR_MS);
    },
  });
  private readonly localHours = new LRUCache<number, LocalHour>({
    max: CACHED_HOURS,
    memoMethod: (hour) => this.place(hour),
  });

  private constructor(readonly timeZone: string) {
    this.zone = IANAZone.create(timeZone);
    this.shiftMs = (this.zone.offset(REFERENCE_TIME) * MINUTE_MS) % HOUR_MS;
  }

  static of(timeZone: string): Calendar {
    const calendar = calendars.get(timeZone) ?? new Calendar(timeZone);
    calendars.set(timeZone, calendar);
    return calendar;
  }

  hourOf(time: number): number {
    return Math.floor((time + this.shiftMs) / HOUR_MS);
  }

  startOf(hour: number): number {
    return hour * HOUR_MS - this.shiftMs;
  }

  local(hour: number): LocalHour {
    return this.localHours.memo(hour);
  }

  /** Such as `Sunday 03:00`. */
  nameOf(hour: number): string {
    const local = this.local(hour);
    return `${WEEKDAYS[local.weekday - 1]} ${String(local.hour).padStart(2, '0')}:00`;
  }

  private place(hour: number): LocalHour {
    const wall = this.wallHours.memo(hour);
    const date = new Date(wall * HOUR_MS);
    const onEarlierDays = Array.from({ length: BASELINE_DAYS }, (_, index) => {
      const back = (index + 1) * DAY;
      const candidate = hour - back + (wall - back - this.wallHours.memo(hour - back));
      return this.wallHours.memo(candidate) === wall - back ? candidate : undefined;
    });
    return { weekday: date.getUTCDay() || 7, hour: date.getUTCHours(), onEarlierDays };
  }
}
