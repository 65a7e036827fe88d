import { isDeepStrictEqual } from 'node:util';
import { AGENT_ROUTES, type McpServer, type NewServer, Refusal } from '@toolwarden/contracts';
import type { ClientEntry } from './client-file';
import { cannotImport, type HttpEntry, readEntry, type StdioEntry } from './entry';
import { registrationOf } from './http-server';
import { type Declaration, declarationOf } from './stdio-server';
import { Variables } from './variables';

const NAME_LENGTH = 32;

type Fate =
  | { result: 'new'; registration: NewServer }
  | { result: 'stdio'; declaration: Declaration }
  | { result: 'exists' | 'skipped' | 'refused'; reason: string };

export type Step = Fate & { entry: string; name: string; notes: string[] };

export interface Setting {
  /** What relative paths and `${workspaceFolder}` start from. */
  folder: string;
  registered: McpServer[];
  allowPrivate: boolean;
}

/** What to do with each entry. One that cannot be imported does not stop the others. */
export function plan(entries: ClientEntry[], setting: Setting): Step[] {
  // Names that are legal as written keep them, wherever they stand in the file.
  const taken = new Map<string, ClientEntry>();
  for (const entry of entries)
    if (!entry.isSwitchedOff && legalName(entry.name, 1) === entry.name && !taken.has(entry.name))
      taken.set(entry.name, entry);

  return entries.flatMap((entry): Step[] => {
    const known = { entry: entry.name, name: legalName(entry.name, 1), notes: [] };
    if (entry.isSwitchedOff) return [{ ...known, result: 'skipped', reason: 'it is switched off' }];
    for (let count = 2; (taken.get(known.name) ?? entry) !== entry; count++) {
      const holder = taken.get(known.name);
      // Several projects often list the same server.
      if (holder?.name === entry.name && isDeepStrictEqual(holder.fields, entry.fields)) return [];
      known.name = legalName(entry.name, count);
    }
    taken.set(known.name, entry);
    try {
      return [{ ...known, ...fateOf(known.name, entry, setting) }];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return [{ ...known, result: 'refused', reason: error.message }];
    }
  });
}

function legalName(written: string, count: number): string {
  const suffix = count > 1 ? `-${count}` : '';
  const name = written
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^A-Za-z\d]+/g, (gap) => (gap === '_' ? gap : '-'))
    .replace(/^[_-]/, '')
    .slice(0, NAME_LENGTH - suffix.length)
    .replace(/[_-]$/, '');
  return (name || 'server') + suffix;
}

function fateOf(
  name: string,
  { fields, project }: ClientEntry,
  setting: Setting,
): Fate & { notes?: string[] } {
  const { server, notes } = readEntry(fields);
  if (isToolwarden(server)) return { result: 'skipped', reason: 'it is Toolwarden itself' };
  const variables = new Variables(project ?? setting.folder);
  const namesake = setting.registered.find((each) => each.name === name);
  const exists = { result: 'exists', reason: 'it is registered, and was left as it is' } as const;
  const clash = () => cannotImport(`another server is registered as "${name}"`);

  if ('command' in server) {
    if (namesake?.transport === 'stdio') return exists;
    if (namesake) throw clash();
    const declared = declarationOf(name, server, variables);
    return { result: 'stdio', declaration: declared.declaration, notes: [...notes, ...declared.notes] };
  }
  const registration = registrationOf(name, server, variables, setting.allowPrivate);
  if (namesake?.endpoint === registration.endpoint) return exists;
  if (namesake) throw clash();
  if (variables.used.size > 0) notes.push(`it is sent the value of ${[...variables.used.keys()].join(', ')}`);
  return { result: 'new', registration, notes };
}

function isToolwarden(server: HttpEntry | StdioEntry): boolean {
  if ('url' in server) return server.url.includes(AGENT_ROUTES.mcp.path);
  return /toolwarden(?:\.js|\.cmd|@\S+)? mcp(?: |$)/.test([server.command, ...server.args].join(' '));
}
