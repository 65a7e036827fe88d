import { STEPS } from '../allowance';
import { baseName } from '../paths/resolve';
import { programNamed } from '../programs/catalogue';
import { printsShellSetup } from '../programs/shell-setup';
import type { Context } from './analysis';
import { Invocation } from './invocation';
import { ANYTHING, type Content, isKnown, NOTHING, taintOf } from './unknowns';

const IN_SYSTEM_DIRECTORY = /^\/(?:(?:usr\/(?:local\/)?|opt\/homebrew\/)?s?bin|snap\/bin)\/[^/]+$/;
const PATTERN = /[*?]|\[.+\]|[@+!]\(/s;
const OTHER_INTERPRETER = /^#!(?![^\n]*\b(?:ba|da|z|k|a)?sh\b)/;
const OPTION = /^--?[a-z][\w-]*$/i;
const LONGEST_NAME = 255;

/** Judges one program's run, given its expanded words. */
export function execute(words: readonly string[], context: Context): Content {
  if (!words.every(isKnown))
    for (const variant of withPossibleOptions(words, context))
      judge(variant, { ...context, scope: context.scope.branch() });
  return judge(words, context);
}

/** A value that is one of several may be an option: the words again with each such option, and with all of them. */
function* withPossibleOptions(words: readonly string[], { analysis }: Context): Generator<string[]> {
  const options = words.map((word, index) =>
    index === 0 || isKnown(word)
      ? []
      : analysis.unknowns.candidatesOf(word).filter((each) => OPTION.test(each)),
  );
  for (const [index, possible] of options.entries())
    for (const option of possible) yield words.toSpliced(index, 0, option);
  if (options.reduce((count, { length }) => count + length, 0) > 1)
    yield words.flatMap((word, index) => [...(options[index] ?? []), word]);
}

function judge(words: readonly string[], context: Context): Content {
  const { analysis, scope, under, carrier } = context;
  const { unknowns } = analysis;
  const [program] = words;
  if (program === undefined) return NOTHING;
  analysis.pay(words.length * STEPS.word);
  const args = words.slice(1);
  const name = baseName(program);
  const isPlain = name === program || IN_SYSTEM_DIRECTORY.test(program);

  const rest = args.length > 0 ? ` ${args.join(' ')}` : '';
  const plainText = unknowns.spell(name + rest);
  const ownText = isPlain ? plainText : unknowns.spell(program + rest);
  const text = carrier ?? (under ? `${under.text} ${ownText}` : ownText);
  const isRedefined = analysis.functions.has(program) || analysis.aliases.has(program);
  // The text of `'ls /x'` would pass for `ls` with an argument.
  const step = analysis.begin(text, scope.isDisguised || isRedefined || /\s/.test(program));
  if (text !== ownText) step.aliases.push(ownText);
  if (!isPlain) step.aliases.push(plainText);
  const stem = name.toLowerCase().replace(/\.exe$/, '');
  if (stem !== name) step.aliases.push(unknowns.spell(stem + rest));

  // Several commands can share one input, and each may go through it.
  analysis.spend((context.input?.text?.length ?? 0) / 4);
  const command = new Invocation(step, context, name, isPlain);
  const isComputed =
    !isKnown(name) ||
    name.length > LONGEST_NAME ||
    PATTERN.test(name) ||
    (!isKnown(program) && unknowns.candidatesOf(program).some((path) => path.startsWith(ANYTHING)));
  if (isComputed) command.runCode(unknowns.taintIn(program));
  return analysis.nested(() => {
    if (name !== program) runWrittenFile(command, program, args);
    programNamed(name)?.(command, args);
    if (under && !step.isTransparent) step.add(under.effect);
    if (isPlain && !step.isDisguised && printsShellSetup(name, args)) return { isShellSetup: true };
    return command.output ?? taintOf(taintOf(context.input, command.taint), unknowns.taintIn(rest));
  });
}

/** A file that this same line wrote or downloaded. */
function runWrittenFile(command: Invocation, program: string, args: string[]): void {
  const content = command.writtenEarlier(command.paths(program));
  if (!content) return;
  if (OTHER_INTERPRETER.test(content.text?.slice(0, 200) ?? '')) command.add('inline_script');
  else command.runCode(content, { args, name: program });
}
