import { posix } from 'node:path';
import type { ParameterExpansionPart } from 'unbash';
import type { Context } from './analysis';
import type { Scope } from './scope';
import { A_NAME, ANYTHING, type Content, isKnown, isWhollyUnknown, SEPARATOR, SOME_NAME } from './unknowns';

const USUAL_VALUES = new Map<string, Content>([
  ['HOME', { candidates: ['~'] }],
  ['TMPDIR', { candidates: ['/tmp'] }],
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
  return USUAL_VALUES.get(name) ?? { isSecret: isSecretName(name) };
}

/** `${…}`, given the expanded words inside it. */
export function parameter(part: ParameterExpansionPart, operands: string[], context: Context): string {
  const { scope, analysis } = context;
  const { unknowns } = analysis;
  const { parameter: name, operation, text } = part;
  if (part.prefix) return unknowns.mark(text, part.prefix === '#' ? A_NAME : {});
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
  if (operation.type === 'Remove') {
    if (operation.operator === '##' && /^\*[/.]$/.test(operand)) return oneOf([SOME_NAME]);
    if (operation.operator === '%' && operand === '/*') return oneOf(values.map(parentOf));
    if (/^%+[._-]|^%\/$|^#\.\/$/.test(operation.operator + operand)) return oneOf(values);
  }
  const keepsDirectory =
    operation.type === 'Replace' && !/^\.*$|[/*?[]/.test(operand) && !/\/|\.\./.test(replacement);
  return oneOf(keepsDirectory || operation.type === 'CaseModification' ? values : undefined);
}

export const parentOf = (path: string): string => (path.endsWith(ANYTHING) ? path : posix.dirname(path));
