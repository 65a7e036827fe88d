import { parse, type SyntaxNode } from 'unbash';
import { STEPS } from '../allowance';
import type { Context } from './analysis';
import { walkBranches, walkChain, walkFor, walkIf, walkList, walkLoop } from './control-flow';
import { expandInside, expandText } from './expand';
import { payForParsing } from './parsing-cost';
import { withRedirects } from './redirects';
import { defineFunction, runCommand } from './simple-command';
import { type Content, NOTHING } from './unknowns';

export function runScript(text: string, context: Context): Content {
  const { analysis } = context;
  payForParsing(text, analysis);
  const script = parse(text);
  const output = walkList(script.commands, context);
  // What did parse still counts: a shell runs the lines before the error.
  if (script.errors?.length) analysis.addOpaque(text);
  return output;
}

/** Walks every command under a node, and gives what is known of its output. */
export function walk(node: SyntaxNode, context: Context): Content {
  const { analysis, scope } = context;
  analysis.spend(1);
  analysis.pay(STEPS.word);
  switch (node.type) {
    case 'Command':
      return runCommand(node, context);
    case 'Script':
      if (node.errors?.length) analysis.addOpaque(node.errors[0]?.message ?? '');
      return walkList(node.commands, context);
    case 'CompoundList':
      return walkList(node.commands, context);
    case 'Statement':
      return walk(node.command, node.background ? forked(context) : context);
    case 'AndOr':
      return walkChain(node, context);
    case 'Pipeline': {
      if (node.commands.length === 1 && node.commands[0]) return walk(node.commands[0], context);
      let { input } = context;
      for (const command of node.commands)
        input = walk(command, { ...forked(context), input, isCaptured: true });
      return input ?? NOTHING;
    }
    case 'BraceGroup':
      return walk(node.body, context);
    case 'Subshell':
      return walk(node.body, { ...context, scope: scope.branch() });
    case 'Coproc':
      if (node.name) scope.set(node.name.value, undefined);
      return walk(node.body, { ...forked(context), input: {} });
    case 'Redirected':
      return withRedirects(node.redirects, context, (redirected) => walk(node.command, redirected));
    case 'Function':
      return defineFunction(node, context);
    case 'If':
      return walkIf(node, context);
    case 'Case': {
      expandText(node.word, context);
      for (const item of node.items) for (const pattern of item.pattern) expandText(pattern, context);
      const hasDefault = node.items.at(-1)?.pattern.some(({ text }) => text === '*');
      return walkBranches(
        node.items.map(({ body }) => [body]),
        !hasDefault,
        context,
      );
    }
    case 'For':
    case 'Select':
      return walkFor(node, context);
    case 'While':
      return walkLoop([node.clause, node.body], context);
    case 'ArithmeticFor':
      for (const part of [node.initialize, node.test, node.update]) if (part) expandInside(part, context);
      return walkLoop([node.body], context);
    default:
      expandInside(node, context);
      return NOTHING;
  }
}

const forked = (context: Context): Context => ({
  ...context,
  scope: context.scope.branch(),
  forks: context.forks + 1,
});
