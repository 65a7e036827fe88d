import type { Effect } from '@toolwarden/contracts';
import type { Invocation } from '../shell/invocation';
import { optionParser, type Options, type Syntax, wordsOf } from './options';

/** Says what one run of a program does. */
export type Program = (command: Invocation, args: readonly string[]) => void;

/** Each key is a list of names, parted by white space. */
export type Programs = Record<string, Program>;

export type Judge = (command: Invocation, options: Options) => void;

export function program(syntax: Syntax, judge: Judge): Program {
  const parse = optionParser(syntax);
  return (command, args) => judge(command, parse(args));
}

export const byName = (...tables: Programs[]): Map<string, Program> =>
  new Map(
    tables
      .flatMap(Object.entries<Program>)
      .flatMap(([names, row]) => wordsOf(names).map((name) => [name, row] as const)),
  );

export const always =
  (...effects: Effect[]): Program =>
  (command) =>
    command.add(...effects);

export const allOf =
  (...programs: Program[]): Program =>
  (command, args) =>
    programs.forEach((each) => each(command, args));

/** For a program of which only the options that name its output matter. */
export function writesTo(names: string): Program {
  const flags = wordsOf(names);
  return (command, args) =>
    args.forEach((word, index) => {
      // A short option takes its value with nothing in between, as in `-o/path`.
      const flag = flags.find(
        (name) => word === name || word.startsWith(name.length === 2 ? name : `${name}=`),
      );
      const file = flag && (word === flag ? args[index + 1] : word.slice(flag.length).replace(/^=/, ''));
      if (file) command.write(file);
    });
}

/** Runs the rest of its arguments, after `skip` operands of its own. */
export const wrapper = (valued = '', skip = 0): Program =>
  program({ valued, stopsAtOperand: true }, (command, { operands }) =>
    command.asWrapper(() => command.run(operands.slice(skip))),
  );

/** Like a wrapper, but it also prepares an environment, so the command keeps its text. */
export const runner = (valued = '', skip = 0): Program =>
  program({ valued, stopsAtOperand: true }, (command, { operands }) =>
    command.carry(operands.slice(operands[skip] === '--' ? skip + 1 : skip)),
  );
