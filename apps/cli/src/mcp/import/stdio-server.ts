import { resolve } from 'node:path';
import type { StdioEntry } from './entry';
import { isPlainSetting, isSecretName, looksSecret } from './secrets';
import { hasReference, type Variables } from './variables';

type Value = string | { from_env: string };

/** An entry of the gateway's own file, but for its name and workspaces. */
export interface Declaration {
  command: string;
  args: string[];
  cwd: string;
  env: Record<string, Value>;
}

const HIDDEN = '<secret>';
/** A client passes these on unasked. The gateway passes only what is listed. */
const USUAL = { PATH: { from_env: 'PATH' }, HOME: { from_env: 'HOME' } };

export function declarationOf(
  server: string,
  entry: StdioEntry,
  variables: Variables,
): { declaration: Declaration; notes: string[] } {
  const shown = (text: string, before = ''): string => {
    const isNamedSecret = /^--?[\w-]+$/.test(before) && isSecretName(before) && !text.startsWith('--');
    const mustHide = isNamedSecret || variables.namesIn(text).some(isSecretName);
    const expanded = mustHide ? '' : variables.expand(text);
    return mustHide || looksSecret(expanded)
      ? (/^(?:--[\w-]+|[A-Z_]+)=(?=[^=])/.exec(text)?.[0] ?? '') + HIDDEN
      : expanded;
  };
  const valueOf = (name: string, text: string): Value => {
    if (variables.namesIn(text).length > 0)
      return { from_env: variables.soleNameIn(text) ?? ownVariable(server, name) };
    const value = hasReference(text) ? variables.expand(text) : text;
    return isPlainSetting(name, value) ? value : { from_env: ownVariable(server, name) };
  };

  const [first = '', ...rest] = wordsOf(entry);
  const command = shown(first);
  const args = rest.map((text, index) => shown(text, rest[index - 1]));
  const own = Object.entries(entry.env).map(([name, text]) => [name, valueOf(name, text)] as const);
  // The gateway would start it in the folder of its own file, where a relative path means something else.
  const cwd = resolve(variables.folder, variables.expand(entry.cwd ?? '.'));

  const needed = own.flatMap(([, value]) => (typeof value === 'string' ? [] : value.from_env));
  const notes = [
    // In a user's own file it stands for whichever project is open, which we cannot know.
    ...(JSON.stringify(entry).includes('${workspaceFolder}')
      ? [`\${workspaceFolder} was taken to be ${variables.folder}`]
      : []),
    ...(needed.length > 0 ? [`set ${needed.join(', ')} in the gateway's environment`] : []),
    ...([command, ...args].some((text) => text.endsWith(HIDDEN))
      ? [`fill in each ${HIDDEN}, or move it to env if the server allows`]
      : []),
  ];
  return { declaration: { command, args, cwd, env: { ...USUAL, ...Object.fromEntries(own) } }, notes };
}

/** Two servers may each have an API_KEY, and the gateway has one environment. */
function ownVariable(server: string, name: string): string {
  const prefix = `${server.replaceAll('-', '_').toUpperCase().replace(/^\d/, '_$&')}_`;
  return name.startsWith(prefix) ? name : prefix + name;
}

/** A command with spaces and no arguments is a command line, unless it starts as a path does. */
function wordsOf({ command, args }: StdioEntry): string[] {
  return args.length === 0 && /^[\w.-]+ [^"']*$/.test(command)
    ? command.trim().split(/\s+/)
    : [command, ...args];
}
