import { type Findings, quoted } from './findings';
import type { Column } from './sheet';

export type Decimal = '.' | ',';

export interface NumberStyle {
  delimiter: string;
  /** As --decimal gives it, or as some number in the table shows it. */
  decimal: Decimal | undefined;
}

const grammar = (point: string, group: string): RegExp =>
  new RegExp(
    `^\\+?(?:\\d+|[1-9]\\d{0,2}(?:[${group} '’]\\d{2,3})*[${group} '’]\\d{3}|(?=[${point}]\\d))(?:[${point}]\\d+)?(?:e[+-]?\\d+)?$`,
    'i',
  );
const GRAMMARS = { '.': grammar('.', ','), ',': grammar(',', '.') };
const READS_BOTH_WAYS = /^\+?[1-9]\d{0,2}[.,]\d{3}$/;

function parseNumber(text: string, decimal: Decimal): number | undefined {
  if (!GRAMMARS[decimal].test(text)) return undefined;
  const value = Number(text.replace(decimal === '.' ? /[, '’]/g : /[. '’]/g, '').replace(',', '.'));
  return value <= Number.MAX_SAFE_INTEGER ? value : undefined;
}

export const looksLikeNumber = (text: string): boolean =>
  GRAMMARS['.'].test(text) || GRAMMARS[','].test(text);

/** The mark shown by the first number that can be read in only one way. */
export function decimalShownBy({ cells }: Column): Decimal | undefined {
  const telling = cells.find(({ text }) => GRAMMARS['.'].test(text) !== GRAMMARS[','].test(text));
  return telling && (GRAMMARS['.'].test(telling.text) ? '.' : ',');
}

/** NaN where there is a problem. */
export function readNumbers(
  column: Column,
  kind: 'count' | 'cost',
  style: NumberStyle,
  findings: Findings,
): number[] {
  const doubtful = style.decimal ? [] : column.cells.filter(({ text }) => READS_BOTH_WAYS.test(text));
  const decimal = style.decimal ?? (style.delimiter === ';' ? ',' : '.');
  const [example] = doubtful;
  if (example) {
    const marked = (mark: string) => doubtful.every(({ text }) => text.includes(mark));
    // Counts are whole and costs seldom are, so the delimiter is believed only where it agrees with that.
    const settled =
      kind === 'count'
        ? marked(decimal === '.' ? ',' : '.') && !column.cells.some(({ text }) => /^\d{4,}$/.test(text))
        : marked(decimal);
    const shown = quoted(example.text);
    if (settled && ',;'.includes(style.delimiter)) {
      const value = parseNumber(example.text, decimal);
      findings.note(
        `${shown} was read as ${value}, and others like it; --decimal changes that`,
        example.line,
      );
    } else {
      const message = `${shown} may be a fraction or thousands; pass --decimal . or --decimal , to name the decimal mark`;
      findings.problem(column.name, example.line, message);
    }
  }
  return column.cells.map(({ line, text }) => {
    if (text === '' && kind === 'cost') {
      findings.note('a blank cost was read as 0', line);
      return 0;
    }
    const value = parseNumber(text, decimal);
    if (value === undefined) findings.problem(column.name, line, whyNot(text, decimal));
    return value ?? NaN;
  });
}

function whyNot(text: string, decimal: Decimal): string {
  if (text === '') return 'is blank; write 0 if there were no calls, or delete the row';
  if (/^[-−(]\d/.test(text)) return `${quoted(text)} is negative; write a number from 0 up`;
  if (looksLikeNumber(text) && !GRAMMARS[decimal].test(text))
    return `${quoted(text)} does not fit the decimal mark "${decimal}"; write all numbers one way, or check --decimal`;
  return `${quoted(text)} is not a usable number; write one such as 1234, or delete the row`;
}
