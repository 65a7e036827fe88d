import { type FieldPath, isJsonObject } from '@toolwarden/contracts';
import type { Place } from '../report';
import { textsIn } from '../text/fields';
import { scanShell, shellWord } from './shell';

const RUN_ON_INSTALL = /^(?:(?:pre|post)?install|prepare)$/;

export function scanAutomatic(command: string, place: Place): void {
  place.flag(['automatic_command', 'low', 'runs a command without a tool call'], command);
  scanShell(command, 'automatic', place);
}

/** The commands in settings: hooks, MCP servers and package scripts. */
export function scanSettings(settings: unknown, placeOf: (path: FieldPath) => Place): void {
  const seen = new Set<string>();
  for (const [text, path, parent] of textsIn(settings)) {
    const name = String(path.at(-1));
    const isScript = path.length === 2 && path[0] === 'scripts';
    if (parent === undefined || (name !== 'command' && !isScript)) continue;
    const args = isJsonObject(parent) && Array.isArray(parent.args) ? parent.args : [];
    const command = [text, ...args.filter((word) => typeof word === 'string').map(shellWord)].join(' ');
    const isAutomatic = isScript ? RUN_ON_INSTALL.test(name) : path.includes('hooks') || args.length > 0;
    // YAML aliases can repeat one command without end.
    if (seen.size === seen.add(`${isAutomatic} ${command}`).size) continue;
    if (isAutomatic) scanAutomatic(command, placeOf(path).pinned());
    else scanShell(command, 'example', placeOf(path).pinned());
  }
}
