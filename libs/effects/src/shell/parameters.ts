import { posix } from 'node:path';
import type { ParameterExpansionPart } from 'unbash';
import type { Context } from './analysis';
import type { Scope } from './scope';
import { A_NAME, ANYTHING, type Content, isKnown, isWhollyUnknown, SEPARATOR, SOME_NAME } from './unknowns';

/** Outside, but a directory: a program under it is no more computed than one under `~`. */
export const A_TOOLCHAIN: Content = { candidates: [`/opt/${SOME_NAME}`] };
const USUAL_VALUES = new Map<string, Content>([
  ['HOME', { candidates: ['~'] }],
  ['TMPDIR', { candidates: ['/tmp'] }],
  ...'JAVA_HOME GOPATH GOROOT CARGO_HOME ANDROID_HOME VIRTUAL_ENV CONDA_PREFIX'
    .split(' ')
    .map((name) => [name, A_TOOLCHAIN] as const),
  ...['$', '!', '?', '#', 'RANDOM', 'BASHPID', 'PPID', 'UID', 'SECONDS'].map(
    (name) => [name, A_NAME] as const,
  ),
]);
const SECRET_NAME =
  /(?:^|_)(?:SECRET|TOKEN|PASSW(?:OR)?D|CREDENTIALS|(?:API|ACCESS|PRIVATE|SECRET)_?KEY)$|^PGPASSWORD$/;

export const isSecretName = (name: string): boolean => SECRET_NAME.test(name);

export const setPositionals = (scope: Scope, words: readonly string[] | undefined): void =>
  scope.set('@', words?.join(SEPARATOR));

export function positionals({ scope, analysis }: Context): string[] | undefined {
  const all = scope.get('@');
  analysis.spend(all?.length ?? 0);
  return all === '' ? [] : all?.split(SEPARATOR);
}

function valueOf(name: string, context: Context): string | undefined {
  if (!/^[1-9]\d*$/.test(name))
    return context.scope.get(name === '*' ? '@' : name) ?? (name === 'IFS' ? ' ' : undefined);
  const words = positionals(context);
  // An unknown last word may stand for many, as what xargs adds does.
  const last = words?.at(-1) ?? '';
  return words && (words[Number(name) - 1] ?? (isKnown(last) ? '' : last));
}

/** The value of `$name`, or of `${name[@]}` when `isWholeArray`. */
export function variable(name: string, source: string, context: Context, isWholeArray = false): string {
  const { scope, analysis } = context;
  const value = valueOf(name, context);
  if (value === undefined) return analysis.unknowns.mark(source, inherited(name, scope));
  analysis.spend(value.length);
  const isOneElement = value.includes(SEPARATOR) && !isWholeArray && name !== '@' && name !== '*';

  if (!isOneElement && !isWhollyUnknown(value)) return value;
  return analysis.unknowns.mark(source, analysis.unknowns.oneOf(value.split(SEPARATOR)));
}

function inherited(name: string, { location }: Scope): Content {
  if (name === 'PWD') return { candidates: location.directories };
  if (name === 'OLDPWD') return { candidates: location.earlier?.directories };
  if (/(?:^|_)PORT$/.test(name)) return { candidates: ['80'] };
  return USUAL_VALUES.get(name) ?? { isSecret: isSecretName(name) };
}

/** `${…}`, given the expanded words inside it. */
export function parameter(part: ParameterExpansionPart, operands: string[], context: Context): string {
  const { scope, analysis } = context;
  const { unknowns } = analysis;
  const { parameter: name, operation, text } = part;
  if (part.prefix)
    return unknowns.mark(
      text,
      part.prefix === '#' ? A_NAME : { isSecret: isSecretName(scope.get(name) ?? '') },
    );
  const value = variable(name, text, context, /^[@*]$/.test(part.index?.text ?? ''));
  const [operand = '', replacement = ''] = operands;
  if (!operation || operation.operator.endsWith('?')) return value;

  const taint = unknowns.taintIn(value);
  const values = value.split(SEPARATOR).flatMap((element) => unknowns.candidatesOf(element));
  const oneOf = (candidates?: string[]) => unknowns.mark(text, { ...taint, candidates });
  if (operation.type === 'Default') {
    if (operation.operator.endsWith('+')) return unknowns.mark(text, unknowns.oneOf([operand, '']));
    if (value !== '' && isKnown(value)) return value;
    const either = oneOf([...values, ...unknowns.candidatesOf(operand)]);
    if (operation.operator.endsWith('=')) scope.set(name, either);
    return either;
  }
  // A prompt string may hold commands.
  if (operation.type === 'Transform' && operand === 'P') analysis.addOpaque(text);
  if (isKnown(value + operand + replacement) && !value.includes(SEPARATOR)) {
    const results = edited(
      value,
      operation.type === 'Remove' ? operation.operator : operation.type,
      operands,
    );
    if (results) return oneOf(results);
  }
  if (operation.type === 'Remove') {
    if (operation.operator === '##' && /^\*[/.]$/.test(operand)) return oneOf([SOME_NAME]);
    if (operation.operator === '%' && operand === '/*') return oneOf(values.map(parentOf));
    if (/^%+[._-]|^%\/$|^#\.\/$/.test(operation.operator + operand)) return oneOf(values);
  }
  const keepsDirectory =
    operation.type === 'Replace' && !/^\.*$|[/*?[]/.test(operand) && !/\/|\.\./.test(replacement);
  return oneOf(keepsDirectory || operation.type === 'CaseModification' ? values : undefined);
}

/** What the everyday removals and replacements leave of a known value. */
function edited(
  value: string,
  operator: string,
  [pattern = '', replacement = '']: string[],
): string[] | undefined {
  const [, before, literal, after] = /^(\*?)([^*?[]{1,64})(\*?)$/.exec(pattern) ?? [];
  if (literal === undefined || replacement.length > 64) return undefined;
  if (!value.includes(literal)) return operator === 'Replace' ? undefined : [value];
  if (operator === 'Replace' && !before && !after)
    return [value.replace(literal, () => replacement), value.replaceAll(literal, () => replacement)];
  const [first, last] = [value.indexOf(literal), value.lastIndexOf(literal)];
  if (operator[0] === '%' && !before && (after || value.endsWith(literal)))
    return [value.slice(0, after && operator === '%%' ? first : last)];
  if (operator[0] === '#' && !after && (before || first === 0))
    return [value.slice((before && operator === '##' ? last : first) + literal.length)];
  return undefined;
}

export const parentOf = (path: string): string => (path.endsWith(ANYTHING) ? path : posix.dirname(path));
