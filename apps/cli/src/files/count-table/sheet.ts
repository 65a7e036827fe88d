import { CsvError, parse } from 'csv-parse/sync';
import { refuse } from './findings';
import { looksLikeTime } from './time-text';

export interface Row {
  line: number;
  cells: string[];
}

export interface Column {
  name: string;
  cells: { line: number; text: string }[];
}

export interface Sheet {
  delimiter: string;
  /** The first rows, which are enough to find the header in. */
  head: Row[];
  rowsFrom(line: number): Row[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const HEAD_LINES = 200;

export function openSheet(text: string): Sheet {
  const lines = text.split(/\r\n?|\n/);
  const declared = /^"?sep=(.)"?[,;\s]*$/i.exec(lines[0] ?? '')?.[1];
  if (declared) lines[0] = '';
  const headText = lines.slice(0, HEAD_LINES).join('\n');
  const { delimiter, head } = (declared ? [declared] : DELIMITERS)
    .map((delimiter) => ({ delimiter, head: split(headText, delimiter, 1).rows }))
    .reduce((best, next) => (fit(next.head) > fit(best.head) ? next : best));
  return {
    delimiter,
    head,
    // Split apart from the titles, as csv-parse is slow on every row that is not as wide as its first.
    rowsFrom(line) {
      const { rows, brokenLine } = split(lines.slice(line - 1).join('\n'), delimiter, line);
      if (brokenLine) refuse(brokenLine, 'a quote (") is out of place or never closed; close or remove it');
      return rows;
    },
  };
}

/** Titles and decimals hold commas too, but only the right delimiter leaves a time in a cell of its own. */
function fit(rows: Row[]): number {
  const divided = rows.filter(({ cells }) => cells.length > 1);
  return divided.filter(({ cells }) => cells.some(looksLikeTime)).length * HEAD_LINES + divided.length;
}

function split(text: string, delimiter: string, firstLine: number): { rows: Row[]; brokenLine?: number } {
  const { records, broken } = recordsOf(text, delimiter);
  const rows: Row[] = [];
  // Counted here, as asking csv-parse for each record's line doubles its time.
  let line = firstLine;
  for (const record of records) {
    const cells = record.map(plainText);
    if (cells.some(Boolean)) rows.push({ line, cells });
    for (const cell of record) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    line++;
  }
  return { rows, brokenLine: broken ? line : undefined };
}

/** Where the quoting is broken, the records before that. */
function recordsOf(text: string, delimiter: string): { records: string[][]; broken: boolean } {
  const options = {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
  };
  try {
    return { records: parse(text, options), broken: false };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const to = Number(error.records);
    return { records: to > 0 ? parse(text, { ...options, to }) : [], broken: true };
  }
}

/** Without padding, and without the ="…" that exports use to keep a spreadsheet from converting a cell. */
function plainText(cell: string): string {
  return cell
    .trim()
    .replace(/^=?"(.*)"$/, '$1')
    .replace(/[\u00a0\u2009\u202f]/g, ' ');
}
