import { type Findings, quoted } from './findings';
import type { Layout } from './layout';
import { looksLikeNumber } from './numbers';
import type { Row } from './sheet';
import { looksLikeTime } from './time-text';

const TOTAL = /^(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|average|mean)\b|\btotal:?$/i;

/** The rows that hold counts. Whatever else is below the header is noted, or is a problem. */
export function dataRows(
  rows: Row[],
  header: Row | undefined,
  layout: Layout,
  delimiter: string,
  findings: Findings,
): Row[] {
  const used = new Set(Object.values(layout));
  const numeric = [layout.count, layout.cents, layout.dollars];
  const lastFilled = rows.findLast(({ cells }) => cells[layout.count])?.line ?? Infinity;

  function otherKind({ line, cells }: Row): string | undefined {
    const time = cells[layout.time] ?? '';
    if (/^\d/.test(time) && !TOTAL.test(time) && !cells[0]?.startsWith('#')) return undefined;
    if (header?.cells.every((heading, i) => heading === (cells[i] ?? ''))) return 'a repeated header';
    if (cells[0]?.startsWith('# ')) return 'a comment';
    if (looksLikeTime(time)) return undefined;
    // Only a label counts, as a tool may well be called sum.
    if (TOTAL.test(time || (cells.find(Boolean) ?? ''))) return 'a totals row';
    return line > lastFilled ? 'text below the table' : undefined;
  }

  return rows.filter((row) => {
    const kind = otherKind(row);
    if (kind) {
      findings.note(`passed over ${kind}`, row.line);
      return false;
    }
    row.cells.forEach((text, index) => {
      if (!text || used.has(index)) return;
      const heading = header?.cells[index];
      const spilled = delimiter === ',' && !heading && numeric.includes(index - 1) && looksLikeNumber(text);
      if (spilled || (header && heading === undefined)) {
        const fix = 'add one, or put quotes around a value that holds the delimiter';
        findings.problem('', row.line, `${quoted(text)} is in a column with no heading; ${fix}`);
      } else findings.note(`ignored column ${heading ? quoted(heading) : index + 1}`);
    });
    return true;
  });
}
