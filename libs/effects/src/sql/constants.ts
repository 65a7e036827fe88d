import type { Node } from 'libpg-query';
import { textOf } from './tree';

type Constant = number | string | null;

const COMPARISONS: Record<string, (order: number) => boolean> = {
  '=': (order) => order === 0,
  '<>': (order) => order !== 0,
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
};

/** The value of a literal, with booleans as numbers. Undefined for anything else. */
export function literalOf(node: Node | undefined): Constant | undefined {
  if (!node || !('A_Const' in node)) return undefined;
  const { ival, fval, boolval, sval } = node.A_Const;
  if (ival) return ival.ival ?? 0;
  if (fval) return Number(fval.fval?.replaceAll('_', ''));
  if (boolval) return Number(boolval.boolval ?? false);
  return sval ? (sval.sval ?? '') : node.A_Const.isnull ? null : undefined;
}

/** The truth of a literal or of a comparison between two. Undefined when it is anything more. */
export function truthOf(node: Node): boolean | undefined {
  const literal = literalOf(node);
  // A string is true to MySQL when it starts with a number, and to PostgreSQL when it spells yes.
  if (typeof literal === 'string' && /^·*(?:t|tr|tru|true|y|ye|yes|on)·*$/i.test(literal)) return true;
  if (literal !== undefined) return asNumber(literal) !== 0;
  if ('NullTest' in node) {
    const tested = literalOf(node.NullTest.arg);
    return tested === undefined
      ? undefined
      : (tested === null) === (node.NullTest.nulltesttype === 'IS_NULL');
  }
  if (!('A_Expr' in node) || node.A_Expr.kind !== 'AEXPR_OP') return undefined;
  const { name, lexpr, rexpr } = node.A_Expr;
  const [left, right] = [literalOf(lexpr), literalOf(rexpr)];
  if (left === undefined || right === undefined || left === null || right === null) return undefined;
  const areStrings = typeof left === 'string' && typeof right === 'string';
  const order = areStrings
    ? left.localeCompare(right, 'en', { sensitivity: 'base' })
    : asNumber(left) - asNumber(right);
  // Whether strings that look alike are equal depends on the collation.
  if (areStrings && order === 0) return undefined;
  return COMPARISONS[textOf(name?.at(-1)) ?? '']?.(order);
}

const asNumber = (value: Constant): number =>
  typeof value === 'number' ? value : parseFloat(value ?? '') || 0;
