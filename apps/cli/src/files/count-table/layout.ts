import { quoted, refuse } from './findings';
import { type Role, roleOf, wordsOf } from './headings';
import { looksLikeNumber } from './numbers';
import type { Row } from './sheet';
import { looksLikeClock, looksLikeTime, parseTime } from './time-text';

/** The index of each column that is read. */
export interface Layout {
  time: number;
  /** The time of day, where it is apart from the date. */
  clock: number | undefined;
  zone: number | undefined;
  tool: number | undefined;
  count: number;
  cents: number | undefined;
  dollars: number | undefined;
}

const EXAMPLE = 'such as at,tool_name,count';

/** The header, if there is one, and the line on which the rows start. */
export function findStart(head: Row[]): { header: Row | undefined; line: number } {
  const named = head.find(({ cells }) => {
    const roles = cells.map(roleOf);
    return roles.includes('time') && roles.includes('count');
  });
  if (named) return { header: named, line: named.line + 1 };

  const isValue = (text: string) => looksLikeTime(text) || looksLikeNumber(text);
  const first = head.find(({ cells }) => cells.some(looksLikeTime) && cells.filter(isValue).length > 1);
  if (!first) {
    const last = head.at(-1);
    const found = last ? `${quoted(last.cells.join(', '))} is not a time and a count` : 'the file is empty';
    refuse(last?.line ?? 1, `${found}; save a CSV with a header ${EXAMPLE} and times like 2024-07-31 14:30`);
  }
  // A faulty row at the top is to be reported, not taken for a header or a title.
  const isData = ({ cells }: Row) =>
    first.cells.some((text, i) => isValue(text) && isValue(cells[i] ?? '')) &&
    cells.length >= first.cells.findLastIndex(Boolean) + 1;
  const above = head.findLast((row) => row.line < first.line && !isData(row));
  const header = above && above.cells.filter(Boolean).length > 1 ? above : undefined;
  return { header, line: (above?.line ?? 0) + 1 };
}

/** Columns go by their headings. Only one that nothing else could be is known by its cells. */
export function findLayout(header: Row | undefined, sample: Row[]): Layout {
  const headings = header?.cells ?? [];
  const line = header?.line ?? sample[0]?.line ?? 1;
  const roles = headings.map(roleOf);
  const textsOf = (index: number) => sample.map(({ cells }) => cells[index] ?? '').filter(Boolean);
  const mostly = (test: (text: string) => boolean) => (index: number) =>
    textsOf(index).filter(test).length * 2 >= Math.max(1, textsOf(index).length);
  const named = (role: Role) => roles.flatMap((other, index) => (other === role ? [index] : []));
  const only = (what: string, indexes: number[]): number | undefined => {
    const names = indexes.map((index) => quoted(headings[index] || `column ${index + 1}`)).join(' and ');
    if (indexes.length > 1) refuse(line, `${names} could each be the ${what}; rename or delete all but one`);
    return indexes[0];
  };
  const missing = (what: string, heading: string): never => {
    const found = quoted((header ?? sample[0])?.cells.join(', ') ?? '');
    refuse(line, `cannot tell which of ${found} is the ${what}; head it "${heading}" in a header ${EXAMPLE}`);
  };

  for (const index of named('costOfUnknownUnit')) {
    if (textsOf(index).length === 0 || roles.includes('cents') || roles.includes('dollars')) continue;
    const heading = quoted(headings[index] ?? '');
    refuse(line, `${heading} does not say cents or dollars; rename it cost_cents or cost_usd, or delete it`);
  }

  const width = Math.max(...sample.map(({ cells }) => cells.length));
  const unknown = [...Array(width).keys()].filter((index) => !roles[index] && textsOf(index).length > 0);
  // A count of 45000 looks like a serial date, so a number is taken for a time only in the first column.
  const dated = [
    named('time').filter(mostly(looksLikeTime)),
    unknown.filter(
      (index) => mostly(looksLikeTime)(index) && (index === unknown[0] || !mostly(looksLikeNumber)(index)),
    ),
    named('time').slice(0, 1),
  ].find((indexes) => indexes.length > 0);
  const timed = (dated ?? []).filter((index) => textsOf(index).some((text) => parseTime(text)?.clock));
  const time = only('time', timed.length > 0 ? timed : (dated ?? [])) ?? missing('time', 'at');

  const isClock = (index: number) =>
    mostly(looksLikeClock)(index) || (roles[index] === 'time' && !/^da/.test(wordsOf(headings[index] ?? '')));
  const clocks = [...named('time'), ...unknown].filter((index) => !dated?.includes(index) && isClock(index));
  const clock = timed.length > 0 ? undefined : only('time of day', clocks);

  const rest = unknown.filter((index) => index !== time && index !== clock);
  const headed = rest.filter((index) => headings[index]);
  const candidates = headed.length > 0 ? headed : rest;
  const count =
    only('count', named('count')) ??
    (candidates.length === 1 ? candidates[0] : undefined) ??
    missing('count', 'count');
  const cents = only('cost', named('cents'));
  const dollars = cents === undefined ? only('cost', named('dollars')) : undefined;
  return {
    time,
    clock,
    count,
    cents,
    dollars,
    zone: only('zone', named('zone')),
    tool: only('tool', named('tool')),
  };
}
