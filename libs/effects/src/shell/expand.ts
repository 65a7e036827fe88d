import { type Assignment, forEachChild, type SyntaxNode, type Word, type WordPart } from 'unbash';
import { STEPS } from '../allowance';
import type { Context } from './analysis';
import { CLOSE, expandBraces, markBraces, OPEN, unmarkBraces } from './braces';
import { parameter, variable } from './parameters';
import { A_NAME, type Content, isWhollyUnknown, SEPARATOR, taintOf, withoutMarks } from './unknowns';

const COST_OF_REREADING = 4;
/** Keeps an empty pair of quotes from vanishing. */
const QUOTES = '\uFDD6';
/** To Zsh, `*(e:code:)` is a pattern that runs code. */
const CODE_IN_GLOB = /\([^|()]{0,16}(?:e[:'"{[]|\+\w)/;

/** Bash runs a substitution in an array's subscript even when it was quoted. */
export function hasCommandInSubscript(text: string): boolean {
  if (!text.includes('[')) return false;
  let depth = 0;
  for (const [token] of text.matchAll(/\w\[|\]|\$\(|`/g)) {
    if (token === ']') depth = Math.max(0, depth - 1);
    else if (token.endsWith('[')) depth++;
    else if (depth > 0) return true;
  }
  return false;
}

/** The arguments that one word becomes. The commands inside it are walked on the way. */
export function expandWord(word: Word, context: Context): string[] {
  if (!word.parts) return [word.value];
  const joined = expandParts(word.parts, context, true);
  const words = joined.includes(OPEN) ? expandBraces(joined, context.analysis) : [joined];
  const fields: string[] = [];
  for (const each of words) {
    for (const field of each.split(SEPARATOR)) if (field !== '') fields.push(field.replaceAll(QUOTES, ''));
  }
  return fields;
}

/** For places where the shell does not split, such as an assignment's value. */
export function expandText(word: Pick<Word, 'parts' | 'value'>, context: Context): string {
  if (!word.parts) return word.value;
  return unmarkBraces(expandParts(word.parts, context, false))
    .replaceAll(QUOTES, '')
    .replaceAll(SEPARATOR, ' ');
}

export function expandAssignment({ name, value, append, index, text }: Assignment, context: Context): string {
  const { analysis, scope } = context;
  if (index) expandText(index, context);
  const isArray = value.type === 'ArrayValue';
  const assigned = isArray
    ? value.elements.flatMap((element) => expandWord(element, context)).join(SEPARATOR)
    : expandText(value, context);
  if (hasCommandInSubscript(assigned)) analysis.addOpaque(text);
  if (!append && !index) return assigned;
  const before = scope.get(name) ?? analysis.unknowns.mark(`$${name}`);
  return before + (before !== '' && (isArray || index) ? SEPARATOR : '') + assigned;
}

/** Walks the commands inside an arithmetic or test expression. Without recursion, as `1+1+…` nests deeply. */
export function expandInside(expression: SyntaxNode, context: Context): void {
  const pending = [expression];
  for (let node = pending.pop(); node; node = pending.pop()) {
    context.analysis.pay(STEPS.word);
    if (node.type === 'Word' || node.type === 'ArithmeticWord') {
      if (hasCommandInSubscript(expandText(node, context))) context.analysis.addOpaque(node.value);
    } else if (node.type === 'ArithmeticCommandExpansion') substitute(node, context);
    else {
      if (
        node.type === 'ArithmeticBinary' &&
        /(?<![!<>=])=$/.test(node.operator) &&
        node.left.type === 'ArithmeticWord'
      ) {
        const name = node.left.value;
        context.scope.set(name, context.analysis.unknowns.mark(`$${name}`, A_NAME));
      }
      const children: SyntaxNode[] = [];
      forEachChild(node, (child) => children.push(child));
      for (const child of children.reverse()) pending.push(child);
    }
  }
}

function expandParts(parts: readonly WordPart[], context: Context, splits: boolean): string {
  let joined = '';
  for (const part of parts) joined += expandPart(part, context, splits);
  return joined;
}

function expandPart(part: WordPart, context: Context, splits: boolean): string {
  const { analysis, scope } = context;
  const { unknowns } = analysis;
  analysis.pay(STEPS.word);
  const split = (value: string) => {
    if (!splits || isWhollyUnknown(value)) return value;
    analysis.pay(2 * value.length);
    // Another IFS could cut the value anywhere.
    return scope.get('IFS') === undefined ? value.replace(/[ \t\n]+/g, SEPARATOR) : unknowns.mark(part.text);
  };
  switch (part.type) {
    case 'Literal':
      return part.value;
    case 'SingleQuoted':
      return part.value || QUOTES;
    case 'AnsiCQuoted':
      return withoutMarks(part.value) || QUOTES;
    case 'DoubleQuoted':
    case 'LocaleString':
      return expandParts(part.parts, context, false) || (part.text.includes('@') ? '' : QUOTES);
    case 'Glob':
    case 'ExtendedGlob':
      if (part.parts) inside(part, context, () => expandParts(part.parts ?? [], context, false));
      if (CODE_IN_GLOB.test(part.text)) analysis.addOpaque(part.text);
      return part.text;
    case 'BraceExpansion': {
      if (!part.parts) return markBraces(part.text);
      const expandChild = (child: WordPart) =>
        child.type === 'Literal' ? markBraces(child.text) : expandPart(child, context, splits);
      return OPEN + inside(part, context, () => part.parts?.map(expandChild).join('')) + CLOSE;
    }
    case 'SimpleExpansion':
      return split(variable(part.text.slice(1), part.text, context));
    case 'ParameterExpansion':
      return inside(part, context, () => {
        const operands: string[] = [];
        if (part.index) expandText(part.index, context);
        if (part.operation) {
          forEachChild(
            part.operation,
            (word) => word.type === 'Word' && operands.push(expandText(word, context)),
          );
        }
        return split(parameter(part, operands, context));
      });
    case 'ArithmeticExpansion':
      inside(part, context, () => part.expression && expandInside(part.expression, context));
      return unknowns.mark(part.text, A_NAME);
    case 'CommandExpansion': {
      const output = substitute(part, context);
      if (output.text === undefined) return unknowns.mark(part.text, output);
      analysis.spend(output.text.length);
      return split(output.text.trimEnd());
    }
    case 'ProcessSubstitution': {
      const input = part.operator === '>' ? (context.input ?? {}) : context.input;
      const output = substitute(part, { ...context, input });
      const path = `/dev/fd/${100 + scope.machine.files.size}`;
      scope.machine.files.set(path, output);
      return unknowns.mark(part.text, { ...taintOf(output), candidates: [path] });
    }
  }
}

function substitute(part: { text: string; script: SyntaxNode | undefined }, context: Context): Content {
  return inside(part, context, () => {
    const { script } = part;
    if (script)
      return context.analysis.interpreter.walk(script, {
        ...context,
        scope: context.scope.branch(),
        isCaptured: true,
      });
    context.analysis.addOpaque(part.text);
    return {};
  });
}

/** The parser reads a nested part's text once more at each level. */
function inside<Result>({ text }: { text: string }, { analysis }: Context, work: () => Result): Result {
  analysis.spend(COST_OF_REREADING * text.length);
  return analysis.nested(work);
}
