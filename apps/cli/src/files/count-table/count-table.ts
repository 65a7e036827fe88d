import { check, nameSchema } from '@toolwarden/contracts';
import { dataRows } from './data-rows';
import { Findings, quoted, refuse } from './findings';
import { roleOf, wordsOf } from './headings';
import { findLayout, findStart, type Layout } from './layout';
import { memoize } from './memoize';
import { decimalShownBy, readNumbers } from './numbers';
import { type Column, openSheet } from './sheet';
import { readTimes } from './times';

export interface CountRow {
  line: number;
  /** Epoch milliseconds. */
  at: number;
  tool_name: string;
  count: number;
  cost_cents: number;
}

export interface TableOptions {
  /** The name for the rows of a table that has no tool column. */
  tool: string | undefined;
  /** Used when there is neither a tool column nor `tool`. */
  fallbackTool?: string;
  /** An IANA name, for times that state no zone. */
  timeZone: string;
  dateOrder?: 'dmy' | 'mdy';
  decimal?: '.' | ',';
}

const SAMPLE_ROWS = 1_000;
const NO_ROWS = 'the table has no rows of times and counts; add them below the header';

/** Reads a CSV of times and counts as a spreadsheet saves it. `notes` tells what was passed over or assumed. */
export function readCountTable(text: string, options: TableOptions): { rows: CountRow[]; notes: string[] } {
  const findings = new Findings();
  const sheet = openSheet(text);
  const { header, line: firstLine } = findStart(sheet.head);
  const top = header?.line ?? firstLine;
  for (const { line } of sheet.head) if (line < top) findings.note('passed over text above the table', line);

  const body = sheet.rowsFrom(firstLine);
  if (body.length === 0) refuse(top, NO_ROWS);
  const layout = findLayout(header, body.slice(0, SAMPLE_ROWS));
  const rows = dataRows(body, header, layout, sheet.delimiter, findings);
  if (rows.length === 0) refuse(top, NO_ROWS);
  const column = (index: number): Column => ({
    name: header?.cells[index] || `column ${index + 1}`,
    cells: rows.map(({ line, cells }) => ({ line, text: cells[index] ?? '' })),
  });

  let tools: string[];
  if (layout.tool === undefined) {
    const tool = options.tool ?? options.fallbackTool;
    if (tool === undefined)
      refuse(top, 'the table has no tool column; add one, or name the tool with --tool');
    tools = rows.map(() => tool);
  } else {
    if (options.tool !== undefined) findings.note('ignored --tool, as the table has a tool column');
    tools = readTools(column(layout.tool), findings);
  }

  const timeColumn = wholeTimes(layout, column);
  const timeZone = /\b(?:utc|gmt)$/.test(wordsOf(timeColumn.name)) ? 'UTC' : options.timeZone;
  const times = readTimes(timeColumn, tools, { ...options, timeZone }, findings);

  const countColumn = column(layout.count);
  if (!roleOf(timeColumn.name))
    findings.note(`read ${quoted(timeColumn.name)} as the time, in ${timeZone} by default`);
  if (!roleOf(countColumn.name)) findings.note(`read ${quoted(countColumn.name)} as the count`);
  const costIndex = layout.cents ?? layout.dollars;
  const costColumn = costIndex === undefined ? undefined : column(costIndex);
  const inDollars = layout.dollars !== undefined;
  if (inDollars) for (const cell of costColumn?.cells ?? []) cell.text = cell.text.replace(/^\$ ?| ?\$$/, '');
  const style = {
    delimiter: sheet.delimiter,
    decimal: options.decimal ?? decimalShownBy(countColumn) ?? (costColumn && decimalShownBy(costColumn)),
  };
  const counts = readNumbers(countColumn, 'count', style, findings);
  const costs = costColumn ? readNumbers(costColumn, 'cost', style, findings) : [];

  findings.refuseIfFaulty();
  return {
    rows: rows.map(({ line }, i) => ({
      line,
      at: times[i] ?? NaN,
      tool_name: tools[i] ?? '',
      count: counts[i] ?? NaN,
      cost_cents: inDollars ? toCents(costs[i] ?? 0) : (costs[i] ?? 0),
    })),
    notes: findings.notes(),
  };
}

/** Rounded, as 0.07 * 100 is not quite 7. */
const toCents = (dollars: number): number => Number((dollars * 100).toPrecision(15));

function readTools({ name, cells }: Column, findings: Findings): string[] {
  const checkName = memoize((text: string) => check(nameSchema, text));
  return cells.map(({ line, text }) => {
    const checked = checkName(text);
    if (!checked.ok)
      findings.problem(name, line, `${quoted(text)} ${checked.faults[0]?.message}; write the tool's name`);
    return text;
  });
}

/** Joins the date, the time of day and the zone, where each has a column of its own. */
function wholeTimes({ time, clock, zone }: Layout, column: (index: number) => Column): Column {
  const whole = column(time);
  const [clocks, zones] = [clock, zone].map((index) => (index === undefined ? undefined : column(index)));
  // Either heading may say something of the zone.
  if (clocks && (!roleOf(clocks.name) || /utc|gmt/i.test(clocks.name))) whole.name = clocks.name;
  whole.cells.forEach((cell, i) => {
    if (clocks) {
      // A blank time of day is not midnight, so it is left to fail as a time.
      const clockText = clocks.cells[i]?.text.replace(/^\d\d?$/, '$&:00') || '(no time of day)';
      cell.text = `${cell.text.replace(/[T ](?:0?0:00(?::00)?|12:00(?::00)? AM)$/, '')} ${clockText}`;
    }
    if (zones) cell.text = `${cell.text} ${zones.cells[i]?.text}`.trim();
  });
  return whole;
}
