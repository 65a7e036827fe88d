import { type Allowance, STEPS } from '../allowance';
import type { Dialect } from './dialects';
import { Lexer, type Token } from './lexer';

export interface Statement {
  start: number;
  end: number;
  tokens: Token[];
  /**
   * The tokens between single spaces, for patterns to match. Words are in upper case, and in lower case inside
   * parentheses. Strings and quoted names hold no space, so nothing in them can pass for a word.
   */
  outline: string;
  /** False with an unclosed string or comment, or unbalanced parentheses. */
  isComplete: boolean;
}

// Enough of a string to tell it from another, which is all that the outline needs.
const LONGEST_WORD = 256;

/** Stops early when the allowance is spent. */
export function splitStatements(text: string, dialect: Dialect, allowance: Allowance): Statement[] {
  if (!allowance.pay(text.length)) return [];
  const lexer = new Lexer(text, dialect);
  const groups: Token[][] = [];
  let group: Token[] | undefined;
  for (let token = lexer.next(); token && !allowance.isSpent; token = lexer.next()) {
    allowance.pay(STEPS.token);
    const isClientCommand = token.kind === 'client_command';
    const isEnd =
      token.kind === 'symbol' ? token.value === ';' : isClientCommand && /^\\gx?$/i.test(token.value);
    if (isEnd || isClientCommand) group = undefined;
    if (isEnd) continue;
    if (!group) {
      groups.push((group = []));
      allowance.pay(STEPS.statement);
    }
    group.push(token);
    if (isClientCommand) group = undefined;
  }
  const statements = groups.map(toStatement);
  const last = statements.at(-1);
  if (last && allowance.isSpent) last.isComplete = false;
  return statements;
}

export function toStatement(tokens: Token[]): Statement {
  const parts: string[] = [];
  let [depth, isComplete] = [0, true];
  for (const { kind, value } of tokens) {
    if (kind === 'word') parts.push(asOneWord(depth > 0 ? value.toLowerCase() : value.toUpperCase()));
    else if (kind === 'string') parts.push(`'${asOneWord(value)}'`);
    else if (kind === 'name') parts.push(`"${asOneWord(value.toLowerCase())}"`);
    else if (kind === 'unclosed') isComplete = false;
    else if (kind !== 'version_check') parts.push(value);
    if (kind === 'symbol' && value === '(') depth++;
    if (kind === 'symbol' && value === ')' && --depth < 0) isComplete = false;
  }
  const [start, end] = [tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0];
  return { start, end, tokens, outline: parts.join(' '), isComplete: isComplete && depth === 0 };
}

const asOneWord = (text: string): string => text.slice(0, LONGEST_WORD).replace(/[\s'"\0]/g, '·');
