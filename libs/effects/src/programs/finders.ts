import { isGlob } from '../paths/globs';
import type { Invocation } from '../shell/invocation';
import { SOME_NAME } from '../shell/unknowns';
import { EVERYTHING, Selection } from './find-selection';
import { optionParser } from './options';
import { program, type Program, type Programs } from './program';

const NAME_TEST = /^-i?(?:name|path|wholename)$/;
/** These spare next to nothing. */
const BROAD_TEST = /^-(?:(?:max|min)depth|regextype|f?printf|fprint0?|fls|fstype)$/;
const NARROWING_TEST =
  /^-(?:[acmB](?:time|min|newer)|newer\w*|size|perm|user|group|[ug]id|inum|links|samefile|i?lname|used)$/;
const NARROWING_SWITCH = /^-(?:empty|nouser|nogroup|executable)$/;

function pathsFound(command: Invocation, roots: readonly string[], names: string[], isDeep = true): string[] {
  const starts = roots.flatMap((root) => command.unknowns.candidatesOf(root));
  const endings = names.flatMap((name) => command.unknowns.candidatesOf(name));
  command.context.analysis.spend(starts.length * endings.length);
  return starts.flatMap((start) => endings.map((name) => `${start}${isDeep ? '/**/' : '/'}${name}`));
}

const find: Program = (command, args) => {
  let index = 0;
  while (/^-(?:[HLPEXdsx]|O\d)$/.test(args[index] ?? '')) index++;
  const roots: string[] = [];
  while (!/^(?:-.|[(!]$)/.test(args[index] ?? '(')) roots.push(args[index++] ?? '');
  if (roots.length === 0) roots.push('.');

  const selection = new Selection();
  let isDeep = true;
  const reached = () => {
    selection.isPruned = false;
    return command.unknowns.mark('{}', { candidates: pathsFound(command, roots, selection.here(), isDeep) });
  };
  let [isNegated, printsOnlyPaths] = [false, true];
  for (; index < args.length; index++) {
    const word = args[index] ?? '';
    let passing = [EVERYTHING];
    if (word === '!' || word === '-not') isNegated = !isNegated;
    else if (word === '(') selection.open(isNegated);
    else if (word === ')') selection.close();
    else if (/^(?:-or?|,)$/.test(word)) selection.or();
    else if (word === '-prune') selection.isPruned = true;
    else if (/^-print0?$/.test(word)) selection.isPruned = false;
    else if (word === '-delete') command.remove(reached(), isDeep);
    else if (NAME_TEST.test(word)) passing = [nameIn(args[++index] ?? '')];
    else if (/^-i?regex$/.test(word))
      passing = [/^\^?(?:\.?[./][*+]?){1,3}\$?$/.test(args[++index] ?? '') ? EVERYTHING : SOME_NAME];
    else if (/^-x?type$/.test(word)) passing = [/[fd]/.test(args[++index] ?? '') ? EVERYTHING : SOME_NAME];
    else if (NARROWING_SWITCH.test(word) || (NARROWING_TEST.test(word) && ++index)) passing = [SOME_NAME];
    else if (BROAD_TEST.test(word)) {
      if (/^-f(?:print|ls)/.test(word)) command.write(args[index + 1] ?? '');
      if (word === '-maxdepth') isDeep = args[index + 1] !== '1';
      if (word === '-printf') printsOnlyPaths &&= /^%[ph]\\[n0]$/.test(args[index + 1] ?? '');
      index++;
    } else if (/^-(?:exec|ok)(?:dir)?$/.test(word)) {
      const start = index + 1;
      while (
        ++index < args.length &&
        args[index] !== ';' &&
        !(args[index] === '+' && args[index - 1] === '{}')
      );
      const found = reached();
      command.run(args.slice(start, index).map((each) => each.replaceAll('{}', found)));
      // A command can be a test too, as in `-exec grep -q old {} \; -delete`.
      if (/^(?:test|\[|e?grep|cmp)$/.test(args[start] ?? '')) passing = [SOME_NAME];
      printsOnlyPaths &&= passing[0] === SOME_NAME;
    }
    if (!isNegated) selection.narrow(passing);
    if (word !== '!' && word !== '-not') isNegated = false;
  }
  if (printsOnlyPaths)
    command.output = { candidates: pathsFound(command, roots, selection.inAnyBranch(), isDeep) };
};

/** The last telling part of a `-name` or `-path` pattern. */
const nameIn = (pattern: string): string =>
  pattern.split('/').findLast((part) => !/^[.*]?$/.test(part)) ?? EVERYTHING;

const parseFd = optionParser({ valued: '-e -t -E -d -S -j --extension --type --exclude --max-depth --size' });

export const FINDERS: Programs = {
  'find gfind': find,
  'fd fdfind': (command, args) => {
    const at = args.findIndex((word) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(word));
    const options = parseFd(at < 0 ? args : args.slice(0, at));
    const [pattern = '.', ...roots] = options.operands;
    const isNarrowed = !/^\.?\*?$/.test(pattern) || options.has('-e', '--extension');
    const candidates = pathsFound(command, roots.length > 0 ? roots : ['.'], [
      isNarrowed ? SOME_NAME : EVERYTHING,
    ]);
    command.output = { candidates };
    if (at < 0) return;
    const [found, words] = [command.unknowns.mark('{}', { candidates }), args.slice(at + 1)];
    command.run(words.includes('{}') ? words.map((word) => word.replaceAll('{}', found)) : [...words, found]);
  },
  ls: program({ valued: '-I -w --ignore' }, (command, options) => {
    const listed = options.operands.length > 0 ? options.operands : [EVERYTHING];
    // Of a directory it prints bare names, which then count from the current one.
    const printsPaths = options.has('-d');
    command.output = command.unknowns.oneOf(
      listed.map((path) =>
        printsPaths || isGlob(path) ? path : /^\.\/?$/.test(path) ? EVERYTHING : SOME_NAME,
      ),
    );
  }),
};
