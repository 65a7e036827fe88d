import type { Command, Function as FunctionNode } from 'unbash';
import type { Context, ShellFunction } from './analysis';
import { expandAssignment, expandWord } from './expand';
import { setPositionals } from './parameters';
import { withRedirects } from './redirects';
import { type Content, NOTHING } from './unknowns';

const WHOLE_SUBSTITUTION = /^"?(?:\$\(|`).*[)`]"?$/s;

export function runCommand(node: Command, context: Context): Content {
  const { analysis, scope } = context;
  const words = node.name ? expandWord(node.name, context) : [];
  for (const item of node.suffix) {
    if (item.type === 'Assignment') words.push(`${item.name}=${expandAssignment(item, context)}`);
    else if (item.type === 'Word') for (const word of expandWord(item, context)) words.push(word);
  }

  // Assignments before a command hold for it alone, so they get a layer of their own.
  let assigned = scope;
  for (const item of node.prefix) {
    if (item.type !== 'Assignment') continue;
    if (assigned === scope && words.length > 0) assigned = scope.branch();
    const value = expandAssignment(item, { ...context, scope: assigned });
    assigned[words.length > 0 ? 'export' : 'set'](item.name, value);
  }

  return withRedirects(node.redirects, context, (redirected) => {
    // With no command, `$(<file)` gives the file.
    if (words.length === 0)
      return redirected.input === context.input ? NOTHING : (redirected.input ?? NOTHING);
    const start = analysis.steps.length;
    const own = assigned === scope ? redirected : { ...redirected, scope: assigned.branch() };
    const output = runNamed(words, own);
    if (own.scope !== scope) scope.merge([own.scope], false, analysis.unknowns);
    // The name that a substitution prints can be guessed at, but not relied on.
    if (WHOLE_SUBSTITUTION.test(node.name?.text ?? '')) analysis.steps[start]?.add('opaque');
    return output;
  });
}

/** A definition may not be in force, so the program of that name is judged as well. */
function runNamed(words: string[], context: Context): Content {
  const { aliases, functions, interpreter } = context.analysis;
  const [name = ''] = words;
  const output = interpreter.execute(words, context);
  const [alias, definition] = [aliases.get(name), functions.get(name)];
  if (alias !== undefined) {
    aliases.delete(name);
    const quoted = words.slice(1).map((word) => `'${word.replaceAll("'", "'\\''")}'`);
    interpreter.runScript([alias, ...quoted].join(' '), context);
    aliases.set(name, alias);
  }
  return definition ? callFunction(name, definition, words.slice(1), context) : output;
}

export function defineFunction({ name, body }: FunctionNode, context: Context): Content {
  const definition: ShellFunction = { body };
  context.analysis.functions.set(name.value, definition);
  context.analysis.deferred.push(() => {
    if (!definition.wasCalled) callFunction(name.value, definition, undefined, context);
  });
  return NOTHING;
}

function callFunction(
  name: string,
  definition: ShellFunction,
  args: string[] | undefined,
  context: Context,
): Content {
  const { analysis } = context;
  if (definition.runningAt !== undefined) {
    const isForkBomb = context.forks > definition.runningAt;
    if (isForkBomb) analysis.begin(name, true).add('destroy');
    return {};
  }
  const scope = context.scope.branch();
  setPositionals(scope, args);
  analysis.spend(definition.body.end - definition.body.pos);
  Object.assign(definition, { wasCalled: true, runningAt: context.forks });
  const output = analysis.interpreter.walk(definition.body, { ...context, scope });
  definition.runningAt = undefined;
  scope.forget('@');
  context.scope.merge([scope], false, analysis.unknowns);
  return output;
}
