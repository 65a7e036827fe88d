import type { AndOr, For, If, Select, Statement, SyntaxNode } from 'unbash';
import type { Context } from './analysis';
import { expandWord } from './expand';
import { variable } from './parameters';
import type { Scope } from './scope';
import { type Content, SEPARATOR } from './unknowns';

const walk = (node: SyntaxNode, context: Context): Content =>
  context.analysis.interpreter.walk(node, context);

const joined = (outputs: Content[], { analysis, isCaptured }: Context): Content =>
  isCaptured ? analysis.unknowns.concatenate(outputs) : {};

export function walkList(statements: readonly Statement[], context: Context): Content {
  const { analysis, scope } = context;
  const outputs = analysis.nested(() =>
    statements.map((statement, index) => {
      if (index > 0) {
        const wouldHaveStopped = scope.stopsOnError && statements[index - 1]?.command.type === 'Command';
        scope.location = wouldHaveStopped ? scope.location.succeeded() : scope.location.regardless();
      }
      return walk(statement, context);
    }),
  );
  return joined(outputs, context);
}

export function walkChain({ commands, operators }: AndOr, context: Context): Content {
  const { analysis, scope } = context;
  /** Holds the commands that only run while all before them succeed. */
  let onSuccess: Scope | undefined;
  const rejoin = (mayBeSkipped: boolean) => {
    if (onSuccess) scope.merge([onSuccess], mayBeSkipped, analysis.unknowns);
    onSuccess = undefined;
  };
  const outputs = commands.map((command, index) => {
    if (index === 0) return walk(command, context);
    if (operators[index - 1] === '&&') {
      onSuccess ??= scope.branch();
      return walk(command, { ...context, scope: onSuccess });
    }
    const leaves = endsScript(command);
    rejoin(!leaves);
    if (leaves) {
      scope.location = scope.location.succeeded();
      return walk(command, { ...context, scope: scope.branch() });
    }
    scope.location = scope.location.regardless();
    return walkBranches([[command]], true, context);
  });
  rejoin(true);
  return joined(outputs, context);
}

function endsScript(node: SyntaxNode | undefined): boolean {
  if (node?.type === 'BraceGroup') return endsScript(node.body.commands.at(-1)?.command);
  return node?.type === 'Command' && /^(?:exit|return|continue|break)$/.test(node.name?.text ?? '');
}

export function walkIf(node: If, context: Context): Content {
  const branches = [[node.then], ...node.elif.map(({ clause, then }) => [clause, then])];
  const clause = walk(node.clause, context);
  if (node.else) branches.push([node.else]);
  return joined([clause, walkBranches(branches, !node.else, context)], context);
}

export function walkBranches(branches: SyntaxNode[][], mayAllBeSkipped: boolean, context: Context): Content {
  const { unknowns } = context.analysis;
  const outputs: Content[] = [];
  const scopes = branches.map((nodes, index) => {
    const scope = context.scope.branch();
    if (index > 0) scope.location = context.scope.location.regardless();
    for (const node of nodes) outputs.push(walk(node, { ...context, scope }));
    return scope;
  });
  context.scope.merge(scopes, mayAllBeSkipped, unknowns);
  const output = joined(outputs, context);
  return output.text === '' ? output : unknowns.itemOf(output);
}

export function walkFor({ name, wordlist, body }: For | Select, context: Context): Content {
  const { unknowns } = context.analysis;
  const words =
    wordlist?.flatMap((word) => expandWord(word, context)) ?? variable('@', '$@', context).split(SEPARATOR);
  context.scope.set(name.value, unknowns.mark(`$${name.value}`, unknowns.oneOf(words)));
  return walkLoop([body], context);
}

/** A round that changes what it started from is walked again, from what any round may leave. */
export function walkLoop(nodes: SyntaxNode[], context: Context): Content {
  const { analysis } = context;
  const start = analysis.steps.length;
  const scope = context.scope.branch();
  const outputs = nodes.map((node) => walk(node, { ...context, scope }));
  const { changesParent } = scope;
  context.scope.merge([scope], true, analysis.unknowns);
  if (changesParent) {
    const firstRound = analysis.steps.splice(start);
    for (const step of firstRound) if (step.effects.length > 0) analysis.steps.push(step);
    outputs.push(walkBranches([nodes], true, context));
  }
  return analysis.unknowns.itemOf(joined(outputs, context));
}
