import type { A_Expr, Node, RangeVar, SubLink } from 'libpg-query';
import { hasOpposites, isKey, truthForAllRows } from './comparisons';
import { literalOf, truthOf } from './constants';
import { JOINED_TABLES } from './mysql';
import { columnOf, textOf, walk } from './tree';

// Each level looks at all below it, so the depth has to be bounded. What lies deeper counts as no condition.
const DEEPEST = 16;

/** Whether an UPDATE or DELETE has no real condition, in its WHERE or in an inner join. */
export function reachesEveryRow(
  table: RangeVar | undefined,
  condition?: Node,
  sources: Node[] = [],
): boolean {
  const target = table?.relname === JOINED_TABLES ? undefined : table;
  let isRestricted = false;
  walk(sources, (node) => {
    if (!('JoinExpr' in node)) return !('RangeSubselect' in node || 'SubLink' in node);
    const { jointype, quals, usingClause, isNatural } = node.JoinExpr;
    if (jointype !== 'JOIN_INNER') return true;
    isRestricted ||= usingClause || isNatural ? !target : !holdsForEveryRow(quals, target);
    return true;
  });
  return !isRestricted && holdsForEveryRow(condition, target);
}

/** A condition that does not look at the row takes all or none, and counts as all unless it is plainly false. */
export function holdsForEveryRow(node?: Node, table?: RangeVar, isNegated = false, depth = 0): boolean {
  if (!node || depth > DEEPEST) return true;
  const holds = (inner?: Node, negates = false) =>
    holdsForEveryRow(inner, table, isNegated !== negates, depth + 1);
  if ('BoolExpr' in node) {
    const { boolop, args = [] } = node.BoolExpr;
    if (boolop === 'NOT_EXPR') return holds(args[0], true);
    if ((boolop === 'AND_EXPR') !== isNegated) return args.every((part) => holds(part));
    return args.some((part) => holds(part)) || hasOpposites(args);
  }
  if ('BooleanTest' in node && !node.BooleanTest.booltesttype?.endsWith('UNKNOWN')) {
    return holds(node.BooleanTest.arg, /IS_FALSE|IS_NOT_TRUE/.test(node.BooleanTest.booltesttype ?? ''));
  }
  if ('A_Expr' in node && isEqualToTrue(node.A_Expr)) return holds(node.A_Expr.lexpr);
  if (!looksAtRow(node, table)) return truthOf(node) !== isNegated;
  if ('SubLink' in node) return !isNegated && selectsEveryRow(node.SubLink, table, depth);
  if ('NullTest' in node) {
    return isKey(node.NullTest.arg) && (node.NullTest.nulltesttype === 'IS_NULL') === isNegated;
  }
  if ('A_Expr' in node) return truthForAllRows(node.A_Expr, nameOf(table)) === !isNegated;
  return isKey(node) && !isNegated;
}

function isEqualToTrue({ kind, name, lexpr, rexpr }: A_Expr): boolean {
  const isCondition = lexpr !== undefined && ('BoolExpr' in lexpr || 'A_Expr' in lexpr);
  return isCondition && kind === 'AEXPR_OP' && textOf(name?.[0]) === '=' && literalOf(rexpr) === 1;
}

const nameOf = (table?: RangeVar): string | undefined => table?.alias?.aliasname ?? table?.relname;

function looksAtRow(root: Node, table: RangeVar | undefined): boolean {
  const ownName = nameOf(table);
  let found = 'ParamRef' in root;
  walk(root, (node) => {
    if ('CurrentOfExpr' in node) found = true;
    if (!('ColumnRef' in node)) return !found && !('ResTarget' in node);
    const [column, owner = ownName] = (node.ColumnRef.fields ?? []).map(textOf).reverse();
    found ||= column !== undefined && (ownName === undefined || owner === ownName);
    return false;
  });
  return found;
}

/** `EXISTS` over anything without a real condition, or `a IN (SELECT a FROM` the same table`)`. */
function selectsEveryRow(
  { subLinkType, testexpr, subselect }: SubLink,
  table: RangeVar | undefined,
  depth: number,
): boolean {
  if (!subselect || !('SelectStmt' in subselect)) return false;
  const {
    targetList: [target] = [],
    fromClause = [],
    whereClause,
    havingClause,
    limitCount,
  } = subselect.SelectStmt;
  if (havingClause || !holdsForEveryRow(whereClause, undefined, false, depth + 1)) return false;
  const [source] = fromClause;
  if (fromClause.length !== 1 || !source || !('RangeVar' in source)) return false;
  if (subLinkType === 'EXISTS_SUBLINK') return true;
  const selected = target && 'ResTarget' in target ? columnOf(target.ResTarget.val) : undefined;
  return (
    !limitCount &&
    source.RangeVar.relname === table?.relname &&
    selected !== undefined &&
    selected === columnOf(testexpr)
  );
}
