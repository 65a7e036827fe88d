import type { A_Expr, Node } from 'libpg-query';
import { literalOf } from './constants';
import { columnOf, spelling, textOf } from './tree';

// The parser spells LIKE as ~~ and ILIKE as ~~*.
const OPPOSITES: Record<string, string> = { '<>': '=', '>=': '<', '<=': '>', '!~~': '~~', '!~~*': '~~*' };
const MIRRORS: Record<string, string> = { '<': '>', '<=': '>=', '<>': '<>' };

/** A column that is taken to be never null and to count from 1. */
export const isKey = (node: Node | undefined): boolean => /^(?:id|rowid|ctid)$/.test(columnOf(node) ?? '');

/** The truth of a comparison that is the same for all rows, such as `a = a`, `a LIKE '%'` or `id > 0`. */
export function truthForAllRows({ kind, name, lexpr, rexpr }: A_Expr, table?: string): boolean | undefined {
  const operator = textOf(name?.at(-1)) ?? '';
  const subject = spelling(lexpr, table);
  const others = rexpr && 'List' in rexpr ? (rexpr.List.items ?? []) : [rexpr];
  const isSubject = (other?: Node) => spelling(other, table) === subject;
  if (operator === 'BETWEEN') return others.every(isSubject) || undefined;
  if (others.some(isSubject)) {
    if (/^(?:[<>]?=|~~\*?)$/.test(operator)) return kind !== 'AEXPR_DISTINCT';
    if (/^(?:<>?|>|!~~\*?)$/.test(operator)) return false;
  }
  const [left, right] = [literalOf(lexpr), literalOf(rexpr)];
  const matchesAnything = /^!?~~?\*?$/.test(operator) && /^(?:%+|\^?\.\*\$?)$/.test(String(right));
  if (matchesAnything) return !operator.startsWith('!');
  // The usual way past a client that refuses a change without a key in its condition.
  const takesEveryKey = isKey(lexpr)
    ? isBelowKeys(right, operator)
    : isKey(rexpr) && isBelowKeys(left, MIRRORS[operator]);
  return takesEveryKey || undefined;
}

function isBelowKeys(bound: unknown, operator: string | undefined): boolean {
  if (typeof bound !== 'number') return false;
  return operator === '>=' ? bound <= 1 : (operator === '>' || operator === '<>') && bound <= 0;
}

/** As in `a IS NULL OR a IS NOT NULL`, or `a = 1 OR a <> 1`. */
export function hasOpposites(conditions: Node[]): boolean {
  const claims = new Set<string>();
  return conditions.map(claimOf).some(([subject, isDenied]) => {
    claims.add(`${isDenied}${subject}`);
    return claims.has(`${!isDenied}${subject}`);
  });
}

function claimOf(node: Node): [subject: string, isDenied: boolean] {
  if ('NullTest' in node)
    return [`null ${spelling(node.NullTest.arg)}`, node.NullTest.nulltesttype !== 'IS_NULL'];
  if ('A_Expr' in node) {
    const { name, lexpr, rexpr } = node.A_Expr;
    const operator = textOf(name?.at(-1)) ?? '';
    return [spelling([OPPOSITES[operator] ?? operator, lexpr, rexpr]), operator in OPPOSITES];
  }
  const [inner] = 'BoolExpr' in node && node.BoolExpr.boolop === 'NOT_EXPR' ? (node.BoolExpr.args ?? []) : [];
  if (!inner) return [spelling(node), false];
  const [subject, isDenied] = claimOf(inner);
  return [subject, !isDenied];
}
