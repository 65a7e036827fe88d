import { Info } from 'luxon';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

export type DateOrder = 'dmy' | 'mdy';

/** What one cell says, before the column has settled the order of its date and the zone is applied. */
export interface TimeText {
  /** Midnight as though it were UTC, in each order in which the date exists. */
  day: Partial<Record<DateOrder, number>>;
  /** Milliseconds since midnight; missing from a bare date. */
  clock?: number;
  zone?: string;
  serial?: boolean;
}

const MONTHS = Info.months('long', { locale: 'en' }).map((name) => name.toLowerCase());
const SERIAL_OF_1970 = 25_569;
const CENTURY_PIVOT = 70;

// The ranges leave out most counts, and 2014070100, which is a date and an hour.
const EPOCH = /^(?:(?<seconds>1\d{9}(?:[.,]\d+)?)|1\d{12}(?:[.,]0+)?)$/;
const SERIAL = /^([3-6]\d{4})(?:[.,](\d+))?$/;
const COMPACT = /^((?:19|20)\d{6})T?(\d\d)(\d\d)(\d\d)?(Z|[+-]\d{4})?$/;
const DATE_AND_CLOCK = /^(.+?)(?:T|,? (?:at )?)(\d\d?(?::\d\d|\.\d\d\.\d\d| ?[ap]\.?m\b).*)$/i;
const CLOCK =
  /^(\d\d?)(?:[:.]([0-5]\d)(?:[:.]([0-5]\d(?:[.,]\d+)?))?)?(?: ?([ap])\.?m\b\.?)? ?((?:[a-z+-].*)?)$/i;
// 09:00-10:00 would pass for a time with an offset.
const RANGE = / \d\d?:\d\d-\d\d?:\d\d$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;

export const looksLikeTime = (text: string): boolean => parseTime(text) !== undefined;

export const looksLikeClock = (text: string): boolean => /:|m\.?$/i.test(text) && CLOCK.test(text);

export function parseTime(text: string, readDay = parseDay): TimeText | undefined {
  const epoch = EPOCH.exec(text);
  if (epoch) {
    const clock = Math.round(decimal(text) * (epoch.groups?.seconds ? 1000 : 1));
    return { day: inEitherOrder(0), clock, zone: 'UTC' };
  }
  const serial = SERIAL.exec(text);
  if (serial) {
    const [, days = '', fraction = ''] = serial;
    // Fewer than five decimals of a day do not tell the second.
    const step = fraction.length < 5 ? MINUTE : 1000;
    const clock = Math.round((Number(`0.${fraction}`) * DAY) / step) * step;
    return { day: readDay(days), clock, serial: true };
  }
  if (RANGE.test(text)) return undefined;
  const spelled = text
    .replace(/\s{2,}/g, ' ')
    .replace(COMPACT, (_, date, hour, minute, second = '00', zone = '') => {
      return `${date} ${hour}:${minute}:${second}${zone}`;
    });
  const [, date = spelled, clockText] = DATE_AND_CLOCK.exec(spelled) ?? [];
  const day = readDay(date);
  if (day.dmy === undefined && day.mdy === undefined) return undefined;
  if (clockText === undefined) return { day };
  const clock = parseClock(clockText);
  return clock && { day, ...clock };
}

function parseClock(text: string): { clock: number; zone: string | undefined } | undefined {
  const match = CLOCK.exec(text);
  if (!match) return undefined;
  const [, hourText, minute = '0', second = '0', half, zone] = match;
  let hour = Number(hourText);
  if (half && hour > 12) return undefined;
  if (half) hour = (hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0);
  const clock = (hour * 60 + Number(minute)) * MINUTE + Math.floor(decimal(second) * 1000 + 1e-6);
  return clock <= DAY ? { clock, zone: zone || undefined } : undefined;
}

export function parseDay(text: string): TimeText['day'] {
  if (SERIAL.test(text)) return inEitherOrder((Math.floor(decimal(text)) - SERIAL_OF_1970) * DAY);
  const parts = text
    .replace(WEEKDAY, '')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/i, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .split(/, |[./-] ?| /);
  const [first = '', second = '', third = ''] = parts;
  if (parts.length !== 3) return {};
  if (/^\d{4}$/.test(first)) return inEitherOrder(midnight(first, second, third));
  const day = { dmy: midnight(third, second, first), mdy: midnight(third, first, second) };
  return /[a-z]/i.test(first + second) ? inEitherOrder(day.dmy ?? day.mdy) : day;
}

function midnight(yearText: string, monthText: string, dayText: string): number | undefined {
  if (!/^(?:19|20)?\d\d$/.test(yearText) || !/^\d\d?$/.test(dayText)) return undefined;
  const month = /^\d\d?$/.test(monthText)
    ? Number(monthText) - 1
    : MONTHS.findIndex((name) => monthText.length >= 3 && name.startsWith(monthText.toLowerCase()));
  let year = Number(yearText);
  if (year < 100) year += year < CENTURY_PIVOT ? 2000 : 1900;
  const date = new Date(Date.UTC(year, month, Number(dayText)));
  return date.getUTCMonth() === month ? date.getTime() : undefined;
}

const inEitherOrder = (day: number | undefined): TimeText['day'] => ({ dmy: day, mdy: day });

const decimal = (text: string): number => Number(text.replace(',', '.'));
