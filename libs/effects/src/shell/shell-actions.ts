import type { Action } from '../action';
import { Allowance } from '../allowance';
import { fromWindows, workingDirectory } from '../paths/resolve';
import { Analysis, type Context } from './analysis';
import { execute } from './execute';
import { Scope } from './scope';
import { withoutMarks } from './unknowns';
import { runScript, walk } from './walk';

const INTERPRETER = { walk, runScript, execute };

/** What a command line, or an argv list, does: in the order in which it takes effect, and never nothing. */
export function shellActions(
  command: string | string[],
  cwd?: string,
  directory = '.',
  allowance = new Allowance(Infinity),
): Action[] {
  const line = withoutMarks(typeof command === 'string' ? command : command.join(' '));
  const analysis = new Analysis(INTERPRETER, line.length, allowance);
  const scope = Scope.startingIn(workingDirectory(cwd), fromWindows(withoutMarks(directory)));
  // With every field there from the start, copies of it share one shape and are several times cheaper.
  const context: Context = {
    analysis,
    scope,
    input: undefined,
    isCaptured: false,
    forks: 0,
    under: undefined,
    carrier: undefined,
  };
  // Shells disagree on a NUL: some drop it, and others stop there.
  const hasNul = line.includes('\0');
  let isUnread = false;
  try {
    if (typeof command === 'string') runScript(hasNul ? line.replaceAll('\0', '') : line, context);
    else execute(command.map(withoutMarks), context);
    for (const work of analysis.deferred) work();
  } catch {
    // A bound was passed, or the parser ran out of stack. What was seen before still counts.
    isUnread = true;
  }
  const actions = analysis.toActions();
  if (hasNul || isUnread)
    actions.push({
      kind: 'command',
      text: line,
      effects: ['opaque'],
      isDisguised: true,
      ...(isUnread && { isUnread }),
    });
  return actions.length > 0 ? actions : [{ kind: 'command', text: '', effects: [] }];
}
