import { STEPS } from '../allowance';
import type { Analysis } from './analysis';
import { A_NAME } from './unknowns';

// Unquoted braces and commas, told apart from those in quotes or in a variable's value.
export const OPEN = '\uFDD3';
export const CLOSE = '\uFDD4';
const COMMA = '\uFDD5';
const SYNTAX: Record<string, string> = { '{': OPEN, '}': CLOSE, ',': COMMA, '\\\n': '' };
const INNERMOST_GROUP = /\uFDD3([^\uFDD3\uFDD4]*)\uFDD4/;
const LONGEST_RANGE = 64;

export const markBraces = (source: string): string =>
  source.replace(/\\[^]|[{},]/g, (found) => SYNTAX[found] ?? found.slice(1));

export const unmarkBraces = (word: string): string =>
  word.replaceAll(OPEN, '{').replaceAll(CLOSE, '}').replaceAll(COMMA, ',');

export function expandBraces(word: string, analysis: Analysis): string[] {
  const finished = new Set<string>();
  const pending = [word];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const group = INNERMOST_GROUP.exec(next);
    if (!group) {
      finished.add(unmarkBraces(next));
      continue;
    }
    const [before, after] = [next.slice(0, group.index), next.slice(group.index + group[0].length)];
    for (const choice of choicesIn(group[1] ?? '', analysis).reverse()) {
      analysis.spend(before.length + choice.length + after.length + 1);
      analysis.pay(STEPS.word + 3 * next.length);
      pending.push(before + choice + after);
    }
  }
  return [...finished];
}

function choicesIn(group: string, { unknowns }: Analysis): string[] {
  if (group.includes(COMMA)) return group.split(COMMA);
  const [, from, to] = /^(-?\d+|[a-z])\.\.(-?\d+|[a-z])(?:\.\.-?\d+)?$/i.exec(group) ?? [];
  if (from === undefined || to === undefined) return [`{${group}}`];
  const isNumeric = /\d/.test(from);
  const valueOf = (end: string) => (isNumeric ? Number(end) : end.charCodeAt(0));
  const [first, span] = [valueOf(from), valueOf(to) - valueOf(from)];
  if (!(Math.abs(span) < LONGEST_RANGE)) return [unknowns.mark(`{${group}}`, A_NAME)];
  return Array.from({ length: Math.abs(span) + 1 }, (_, index) => {
    const value = first + Math.sign(span) * index;
    return isNumeric
      ? String(value).padStart(from[0] === '0' ? from.length : 0, '0')
      : String.fromCharCode(value);
  });
}
