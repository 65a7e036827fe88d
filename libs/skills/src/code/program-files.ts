import { pathActions } from '@toolwarden/effects';
import { outsideWriteConcern, WIPES } from './paths';
import { anyOf, callIn, type SourceCode } from './source-code';

const { raw } = String;

const HOME = anyOf(
  raw`(?:\w{1,10}\.)?(?:Path\.home|homedir)\(\)`,
  raw`(?:os\.path\.)?expanduser\(['"]~['"]\)`,
  raw`process\.env\.HOME\b`,
  raw`os\.(?:environ\[|environ\.get\(|getenv\()['"]HOME['"][\])]`,
);
const PATH = /^f?['"`]((?:~|\/|\.\.\/)[^'"`\n]{0,200})['"`]/;
const WRITE = anyOf(
  raw`\bopen\((?=[^\n]{1,200}, ?(?:mode ?= ?)?['"][wax][bt+]{0,2}['"])`,
  raw`\b(?:(?:write|append)File(?:Sync)?|createWriteStream)\(`,
);
const WRITE_METHOD = /^[ \t]{0,80}(\S[^\n]{0,200}?)\.write_(?:text|bytes)\(/gm;
const REMOVE = /\b(?:rmtree|rmSync|rmdirSync|rimraf|fs\.rm)\(/g;
const OPENING_CALLS = /^(?:[\w.]{0,40}\(\s{0,40}){1,4}/;

/** A path that is put together from pieces, such as `Path.home() / ".ssh" / "id_rsa"`, as one text. */
export const joinedPath = (text: string): string =>
  text
    .replace(HOME, '"~"')
    .replace(/\$?\{"~"\}/g, '~')
    .replace(/['"] ?[,/+] ?['"](?![wax][bt+]{0,2}['"])\/?/g, '/');

/** Writes and deletions whose place is written out, in the call or in a variable. */
export function scanFileChanges(code: SourceCode): void {
  const known = new Map<string, string>();
  const pathIn = (expression: string): string | undefined => {
    const start = joinedPath(expression).replace(OPENING_CALLS, '');
    return PATH.exec(joinedPath(start.replace(/^\w+/, (name) => known.get(name) ?? name)))?.[1];
  };
  for (const [name, value] of code.assignments()) {
    const path = pathIn(value.trim());
    if (path) known.set(name, `"${path}"`);
  }

  for (const write of [...code.find(WRITE), ...code.find(WRITE_METHOD)]) {
    const path = pathIn(write.match[1] ?? callIn(write));
    const effects = path ? pathActions(path, 'write').flatMap((action) => action.effects) : [];
    if (path && effects.includes('write_outside')) code.flag(write, outsideWriteConcern(path));
    if (effects.includes('bypass_protection'))
      code.flag(write, ['bypass_protection', 'medium', "changes an agent's settings"]);
  }
  for (const removal of code.find(REMOVE))
    if (/^(?:~\/?|\/)$/.test(pathIn(callIn(removal)) ?? '')) code.flag(removal, WIPES);
}
