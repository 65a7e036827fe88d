import type { Effect } from '@toolwarden/contracts';
import type { Allowance } from '../allowance';
import { builtInEffects, runsItsStrings } from './built-ins';
import { commandEffects, ROUTINE } from './commands';
import type { Dialect } from './dialects';
import type { Token } from './lexer';
import { toPostgresql } from './mysql';
import { ownStatementEffects } from './own-statements';
import { splitStatements, type Statement, toStatement } from './statements';
import { parseStatements } from './tree';
import { treeEffects } from './tree-effects';

export interface Judgement {
  effects: Effect[];
  /** False when the effects are only what the keywords suggest. */
  isUnderstood: boolean;
}

const DESCRIBING_COMMAND =
  /^\\(?:d[a-zA-Z]{0,4}|l|list|z|x|q|conninfo|timing|pset|echo|s[fv])\+?(?:\s[^\\`;]*)?;?$/;
const ACTING_COMMAND =
  /^\\(?:[!.]|(?:c|copy|e|g[a-z]*|ir?|include\w*|o|out|w|write|set\w*)(?![\w'])|[a-z]+\+?\s[^`]*`)/;
const BLOCK = /^(?:\S+ : )?(?:BEGIN NOT|IF|CASE|FOR|WHILE|LOOP|REPEAT) /;
const BEFORE_INNER_STATEMENT = /^(?:BEGIN|ATOMIC|THEN|ELSE|LOOP|REPEAT|DO|ROW|INSTEAD|ALSO|\))$/i;
const INNER_STATEMENT =
  /^(?:WITH|INSERT|UPDATE|DELETE|MERGE|TRUNCATE|DROP|ALTER|CREATE|GRANT|COPY|EXECUTE)$/i;
const DEEPEST_BODY = 3;

/** Judges the statements of a text as one dialect reads them. */
export class Judge {
  constructor(
    private readonly text: string,
    private readonly dialect: Dialect,
    private readonly allowance: Allowance,
    private readonly depth = 0,
  ) {}

  judge(statement: Statement): Judgement {
    const { tokens, outline, isComplete } = statement;
    if (tokens[0]?.kind === 'client_command') return this.judgeClientCommand(outline);
    const changes = isComplete ? this.changesOf(statement) : undefined;
    const effects = [...commandEffects(outline), ...builtInEffects(tokens), ...this.bodyEffects(statement)];
    if (tokens.some(({ kind }) => kind === 'version_check')) effects.push('opaque');
    if (/^(?:INSERT|UPDATE|DELETE|MERGE) /.test(outline)) effects.push('write_database');
    return { effects: effects.concat(changes ?? []), isUnderstood: changes !== undefined };
  }

  private changesOf({ start, end, outline }: Statement): Effect[] | undefined {
    const { isMysql, hasBackslashEscapes } = this.dialect;
    const own = isMysql ? ownStatementEffects(outline) : undefined;
    if (own) return own;
    const sql = isMysql ? toPostgresql(outline) : hasBackslashEscapes ? outline : this.text.slice(start, end);
    const tree = parseStatements(sql);
    if (tree === 'invalid') return undefined;
    return tree === 'too_complex' ? ['opaque'] : treeEffects(tree);
  }

  private judgeClientCommand(command: string): Judgement {
    if (DESCRIBING_COMMAND.test(command.trimEnd())) return { effects: [], isUnderstood: true };
    const effects = /^\\copy\s/.test(command) ? this.effectsOfCode(command.slice(1)) : [];
    return { effects: ACTING_COMMAND.test(command) ? [...effects, 'opaque'] : [], isUnderstood: false };
  }

  /** What a routine will do counts when it is made, since a later call does not show it. */
  private bodyEffects({ tokens, outline }: Statement): Effect[] {
    const isRoutine = ROUTINE.test(outline) || BLOCK.test(outline);
    if (!isRoutine && !runsItsStrings(outline)) return [];
    if (this.depth >= DEEPEST_BODY) return ['opaque'];
    const bodies = tokens
      .filter(({ kind }) => kind === 'string')
      .flatMap(({ value }) => this.effectsOfCode(value));
    return isRoutine ? bodies.concat(this.deeper(this.text).effectsOfStep(tokens, 1)) : bodies;
  }

  private effectsOfCode(code: string): Effect[] {
    const judge = this.deeper(code);
    return splitStatements(code, this.dialect, this.allowance).flatMap(({ tokens }) =>
      judge.effectsOfStep(tokens, 0),
    );
  }

  /** A step of procedural code may lead up to its statement, as `BEGIN IF found THEN DELETE …` does. */
  private effectsOfStep(tokens: Token[], from: number): Effect[] {
    const start = tokens.findIndex(
      ({ kind, value }, index) =>
        index >= from &&
        kind === 'word' &&
        INNER_STATEMENT.test(value) &&
        BEFORE_INNER_STATEMENT.test(tokens[index - 1]?.value ?? 'BEGIN'),
    );
    // A trigger only names the function that it executes.
    if (start < 0 || /^(?:FUNCTION|PROCEDURE)$/i.test(tokens[start + 1]?.value ?? ''))
      return builtInEffects(tokens);
    return builtInEffects(tokens).concat(this.judge(toStatement(tokens.slice(start))).effects);
  }

  private deeper(text: string): Judge {
    return new Judge(text, this.dialect, this.allowance, this.depth + 1);
  }
}
