import { type Findings, quoted } from './findings';
import { memoize } from './memoize';
import { type Moment, settleRepeatedHours } from './repeated-hour';
import type { Column } from './sheet';
import { type DateOrder, MINUTE, parseDay, parseTime, type TimeText } from './time-text';
import { namedZone, statedZone } from './zones';

type TimeCell = Column['cells'][number] & { time: TimeText | undefined };

const ORDER_NAMES = { dmy: 'day first', mdy: 'month first' };
const ASK_FOR_ORDER = 'pass --date-order dmy or --date-order mdy';

/** Epoch milliseconds for each cell; NaN where there is a problem. */
export function readTimes(
  column: Column,
  tools: string[],
  options: { timeZone: string; dateOrder?: DateOrder },
  findings: Findings,
): number[] {
  const readDay = memoize(parseDay);
  const cells = column.cells.map(({ line, text }) => ({ line, text, time: parseTime(text, readDay) }));
  const fault = ({ line, text }: TimeCell, message: string): number[] => {
    findings.problem(column.name, line, `${quoted(text)} ${message}`);
    return [];
  };
  const { order, source } = options.dateOrder
    ? { order: options.dateOrder, source: '--date-order' }
    : orderOf(cells, fault);
  const localZone = namedZone(options.timeZone);
  const zoneOf = memoize(statedZone);

  function instantsOf(cell: TimeCell): number[] {
    const { time } = cell;
    if (!time) return fault(cell, 'is not a date and time; write it like 2024-07-31 14:30:00');
    const day = time.day[order];
    if (day === undefined)
      return fault(cell, `is not ${ORDER_NAMES[order]}, unlike ${source}; use one order for all dates`);
    const zone = time.zone ? zoneOf(time.zone) : localZone;
    if (!zone) return fault(cell, 'has an unknown or ambiguous zone; write an offset such as +01:00');
    if (time.serial) findings.note('times were read as spreadsheet serial dates (days since 1899-12-30)');
    // Where the clocks go forward at midnight, the day starts at one.
    if (time.clock === undefined) return [...zone(day), ...zone(day + 60 * MINUTE)].slice(0, 1);
    const instants = zone(day + time.clock);
    if (instants.length > 0) return instants;
    const name = time.zone ?? options.timeZone;
    return fault(
      cell,
      `was skipped when the clocks went forward in ${name}; correct it or check --time-zone`,
    );
  }

  const moments = cells.map((cell, i): Moment => {
    const [at = NaN, later] = instantsOf(cell);
    return { line: cell.line, text: cell.text, tool: tools[i] ?? '', at, later };
  });
  settleRepeatedHours(moments, column.name, findings);
  return moments.map(({ at }) => at);
}

function orderOf(
  cells: TimeCell[],
  fault: (cell: TimeCell, message: string) => void,
): { order: DateOrder; source: string } {
  const open = cells.filter(({ time }) => time && time.day.dmy !== time.day.mdy);
  const telling = open.find(({ time }) => time?.day.dmy === undefined || time.day.mdy === undefined);
  const [first] = open;
  if (first && mayStartWithYear(open))
    fault(
      first,
      `may start with its year; write years with four digits or, if it does not, ${ASK_FOR_ORDER}`,
    );
  else if (first && !telling) fault(first, `may be day first or month first; ${ASK_FOR_ORDER}`);
  return {
    order: telling && telling.time?.day.dmy === undefined ? 'mdy' : 'dmy',
    source: `line ${telling?.line}`,
  };
}

/** In 24-07-01 and 24-07-02 it is hardly the year that changes. */
function mayStartWithYear(cells: TimeCell[]): boolean {
  const starts = new Set<string>();
  const ends = new Set<string>();
  for (const { text } of cells) {
    const [, start, end] = /^(\d\d)[./-]\d\d[./-](\d\d)(?!\d)/.exec(text) ?? [];
    if (!start || !end) return false;
    starts.add(start);
    ends.add(end);
  }
  return ends.size > starts.size || (starts.size === 1 && cells[0]?.text[2] === '-');
}
