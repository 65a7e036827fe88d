import type { Effect } from '@toolwarden/contracts';
import type { DefElem, MergeStmt, Node } from 'libpg-query';
import { holdsForEveryRow, reachesEveryRow } from './conditions';
import { textOf, walk } from './tree';

/** These change nothing by themselves. Any other kind of statement does, those of later versions included. */
const READS = new Set(
  `Select Explain VariableShow VariableSet Transaction Prepare Deallocate DeclareCursor Fetch ClosePortal Lock Listen
  Unlisten Notify Discard ConstraintsSet CheckPoint Vacuum Copy Do Call Execute`
    .split(/\s+/)
    .map((kind) => `${kind}Stmt`),
);

/** The changes in a parsed statement, wherever they are nested. */
export function treeEffects(statements: Node[]): Effect[] {
  const effects: Effect[] = [];
  walk(statements, (node) => {
    const [kind = ''] = Object.keys(node);
    if ((kind.endsWith('Stmt') && !READS.has(kind)) || 'intoClause' in node) effects.push('write_database');
    if ('CopyStmt' in node && node.CopyStmt.is_from) effects.push('write_database');
    if ('ExecuteStmt' in node) effects.push('opaque');
    if ('AlterTableCmd' in node && node.AlterTableCmd.subtype === 'AT_DropColumn') effects.push('destroy');
    if (changesEveryRow(node)) effects.push('destroy');
    return (
      !('ExplainStmt' in node) ||
      (node.ExplainStmt.options ?? []).some((option) => 'DefElem' in option && runs(option.DefElem))
    );
  });
  return effects;
}

function runs({ defname, arg }: DefElem): boolean {
  return defname === 'analyze' && !/^(?:false|off)$/i.test(textOf(arg) ?? '');
}

function changesEveryRow(node: Node): boolean {
  if ('DeleteStmt' in node) {
    const { relation, whereClause, usingClause } = node.DeleteStmt;
    return reachesEveryRow(relation, whereClause, usingClause);
  }
  if ('UpdateStmt' in node) {
    const { relation, whereClause, fromClause } = node.UpdateStmt;
    return reachesEveryRow(relation, whereClause, fromClause);
  }
  return 'MergeStmt' in node && mergesEveryRow(node.MergeStmt);
}

function mergesEveryRow({ relation, joinCondition, mergeWhenClauses = [] }: MergeStmt): boolean {
  const [matchesAll, matchesNone] = [false, true].map((isNegated) =>
    holdsForEveryRow(joinCondition, relation, isNegated),
  );
  return mergeWhenClauses.some((clause) => {
    if (!('MergeWhenClause' in clause)) return false;
    const { commandType, matchKind, condition } = clause.MergeWhenClause;
    if (commandType !== 'CMD_DELETE' && commandType !== 'CMD_UPDATE') return false;
    return (
      (matchKind === 'MERGE_WHEN_MATCHED' ? matchesAll : matchesNone) && holdsForEveryRow(condition, relation)
    );
  });
}
