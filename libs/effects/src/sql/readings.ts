import type { Effect } from '@toolwarden/contracts';
import type { Allowance } from '../allowance';
import { ROUTINE } from './commands';
import type { Dialect } from './dialects';
import { Judge, type Judgement } from './judge';
import { splitStatements, type Statement } from './statements';

export interface Judged extends Judgement {
  statement: Statement;
  /** False when the database of this reading would refuse it. */
  mayRun: boolean;
}

const CHANGES_ROWS = /^(?:(?:WITH|EXPLAIN|ANALYZE|DESC\w*) .*)?(?:UPDATE|DELETE) /;
// Casts, double-quoted tables, and a dollar quote where MySQL would need a column of that name.
const ONLY_POSTGRESQL = / :: |(?:UPDATE|FROM|JOIN| \.) '| [=(,] \$/;

export function readAs(dialect: Dialect, text: string, allowance: Allowance): Judged[] {
  const judge = new Judge(text, dialect, allowance);
  return splitStatements(text, dialect, allowance).map((statement) => {
    const { effects, isUnderstood } = judge.judge(statement);
    return { statement, effects, isUnderstood, mayRun: isUnderstood || mayRunUnparsed(statement, dialect) };
  });
}

/**
 * PostgreSQL's parser has the last word on its dialect, except on client commands and on a routine that was cut at
 * a semicolon of its body. The translation knows only most of MySQL's.
 */
function mayRunUnparsed({ outline, isComplete }: Statement, { isMysql }: Dialect): boolean {
  return isMysql ? isComplete : outline.startsWith('\\') || ROUTINE.test(outline);
}

/** The reading that understands most gives the statements. The others add what they would run besides. */
export function mergeReadings(readings: Judged[][]): Judged[] {
  const failures = (reading: Judged[]) => reading.filter(({ isUnderstood }) => !isUnderstood).length;
  const [best = [], ...others] = readings.toSorted((a, b) => failures(a) - failures(b));
  const byStart = new Map(best.map((judged) => [judged.statement.start, judged]));
  for (const other of others.flat().filter(({ mayRun }) => mayRun)) {
    const { start, end } = other.statement;
    const known = byStart.get(start);
    const effects: Effect[] = hidesItsCondition(other, known) ? [...other.effects, 'opaque'] : other.effects;
    if (known) {
      known.effects = known.effects.concat(effects);
      known.isUnderstood ||= other.isUnderstood && end === known.statement.end;
    } else if (effects.length > 0) byStart.set(start, { ...other, effects });
  }
  for (const judged of best) if (!judged.isUnderstood) judged.effects.push('opaque');
  return [...byStart.values()].sort((a, b) => a.statement.start - b.statement.start);
}

/** Keywords tell all that an unparsed query can do in MySQL, but not which rows a change reaches. */
function hidesItsCondition({ statement, isUnderstood }: Judged, known: Judged | undefined): boolean {
  const { outline, tokens } = statement;
  if (isUnderstood || !CHANGES_ROWS.test(outline) || ONLY_POSTGRESQL.test(outline)) return false;
  return tokens.some(({ end }, index) => end !== known?.statement.tokens[index]?.end);
}
