import type { Effect } from '@toolwarden/contracts';
import { MARK_START } from '../shell/unknowns';
import { optionParser, type Options, type Syntax, wordsOf } from './options';
import { type Judge, program, type Program } from './program';

/**
 * A key is a pattern: operands from the first on, then options that must be there, or with `!` must not be on.
 * `a|b` is either, `*` is any part of one operand and `…` any number of them. Every row that matches counts, and a
 * program in a row gets the arguments after the last operand matched.
 */
export type Rows = Record<string, Effect | Effect[] | Program>;

interface Settings extends Syntax {
  /** Switches under which no row applies. */
  dryRun?: string;
  /** The subcommand that these come after, if any. */
  under?: string;
  /** Judges options that any subcommand may carry. */
  also?: Judge;
}

const ANY_OPERANDS = '…';
const MOST_SPELLINGS = 3;
const LONGEST_SUBCOMMAND = 256;

const COMPUTED = RegExp(`^[a-z-]*[*?[${MARK_START}]`);
const COMPUTED_OPTION = RegExp(`^--?${MARK_START}`);

/** Whether a word where a subcommand belongs may turn out to be any. */
export const isComputed = (word = ''): boolean => COMPUTED.test(word);

/** A program whose first operand says what it does. */
export function subcommands(settings: Settings, rows: Rows): Program {
  const parse = optionParser(settings);
  const judge = matcher(settings, rows);
  return (command, args) => {
    const options = parse(args);
    const { operands, positions, doubtful } = options;
    if (isComputed(operands[0]) && !doubtful.has(0)) command.add('opaque');
    for (const [index, position] of positions.slice(0, MOST_SPELLINGS).entries()) {
      if (position > 0) command.alias([...wordsOf(settings.under), ...args.slice(position)]);
      if (!doubtful.has(index)) break;
    }
    judge(command, options);
  };
}

/** The same patterns, for a program or subcommand that has no subcommands below it. */
export function patterns(settings: Settings, rows: Rows): Program {
  return program(settings, matcher(settings, rows));
}

function matcher(settings: Settings, rows: Rows): Judge {
  let judge: Judge | undefined;
  return (command, options) => (judge ??= buildMatcher(settings, rows))(command, options);
}

function buildMatcher({ dryRun, also }: Settings, rows: Rows): Judge {
  const compiled = Object.entries(rows).map(([pattern, outcome]) => ({ ...compile(pattern), outcome }));
  const excuses = wordsOf(dryRun);
  return (command, options) => {
    const { args } = options;
    also?.(command, options);
    if (asksForHelp(args) || excuses.some((name) => options.isOn(name))) return;
    for (const { sequence, required, forbidden, outcome } of compiled) {
      const count = operandsMatched(sequence, options);
      if (count === undefined) {
        const isGrave = outcome === 'destroy' || outcome === 'publish';
        if (isGrave && mayBeVerb(sequence, options)) command.add('opaque');
        continue;
      }
      if (!required.every((names) => options.has(...names))) {
        if (args.some((word) => COMPUTED_OPTION.test(word))) command.add('opaque');
        continue;
      }
      if (forbidden.some((name) => options.isOn(name))) continue;
      if (typeof outcome === 'function')
        outcome(command, args.slice((options.positions[count - 1] ?? -1) + 1));
      else if (typeof outcome === 'string') command.add(outcome);
      else command.add(...outcome);
    }
  };
}

/** As in `gh pr $verb`. */
const mayBeVerb = ([group, verb]: (RegExp | false)[], { operands, doubtful }: Options): boolean =>
  Boolean(
    group && verb && operands[1]?.[0] === MARK_START && !doubtful.has(1) && group.test(operands[0] ?? ''),
  );

/** After an option, `--help` might be its value; after `--`, or among a container's arguments, it is not ours. */
const asksForHelp = (args: readonly string[]): boolean =>
  args.length <= 3 && args.at(-1) === '--help' && args.every((word) => word === '--help' || word[0] !== '-');

function compile(pattern: string) {
  const tokens = wordsOf(pattern);
  const toRegExp = (token: string) =>
    new RegExp(`^(?:${token.replace(/[.+]/g, '\\$&').replaceAll('*', '.*')})$`, 'is');
  return {
    sequence: tokens
      .filter((token) => !/^[-!]/.test(token))
      .map((token) => token !== ANY_OPERANDS && toRegExp(token)),
    required: tokens.filter((token) => token[0] === '-').map((token) => token.split('|')),
    forbidden: tokens.filter((token) => token[0] === '!').flatMap((token) => token.slice(1).split('|')),
  };
}

/** In the sequence, false stands for any number of operands. */
function operandsMatched(sequence: (RegExp | false)[], { operands, doubtful }: Options): number | undefined {
  let [index, maySkip] = [0, false];
  for (const expected of sequence) {
    if (expected) {
      for (; !expected.test(operands[index]?.slice(0, LONGEST_SUBCOMMAND) ?? ''); index++) {
        if (index >= operands.length || !(maySkip || doubtful.has(index))) return undefined;
      }
      if (++index > operands.length) return undefined;
    }
    maySkip = !expected;
  }
  return index;
}
