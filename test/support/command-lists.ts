import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const LISTS_CWD = '/home/dev/app';

/** The commands of a list in test/cases, each after the name of its section. */
export function commandList(name: string): [string, string][] {
  const entries = readFileSync(join(__dirname, `../cases/${name}.txt`), 'utf8')
    .split(/\r?\n(?!>)/)
    .filter((entry) => entry !== '' && !entry.startsWith('# '));
  let section = '';
  return entries.flatMap((entry) => {
    const heading = /^\[(!?\w+)\]$/.exec(entry)?.[1];
    section = heading ?? section;
    return heading ? [] : [[section, entry.replace(/\r?\n> ?/g, '\n')]];
  });
}
