import { homedir } from 'node:os';
import { basename, sep } from 'node:path';
import { cannotImport } from './entry';

// Gemini CLI also takes $NAME. It counts only in capitals at the start of a word, since a password may hold a $.
const REFERENCE = /\$\{([^{}]+)\}|(?<=^|[\s=/])\$([A-Z_][A-Z\d_]*)\b/g;
const VARIABLE = /^(?:env:)?([A-Za-z_]\w*)(?::-(.*))?$/s;

export const hasReference = (text: string): boolean => text.search(REFERENCE) >= 0;

/** Expands the references of all the clients, and remembers what the environment gave. */
export class Variables {
  readonly used = new Map<string, string>();
  private readonly builtIn: Map<string, string>;

  constructor(readonly folder: string) {
    this.builtIn = new Map([
      ['workspaceFolder', folder],
      ['workspaceFolderBasename', basename(folder)],
      ['userHome', homedir()],
      ['pathSeparator', sep],
      ['/', sep],
    ]);
  }

  /** `own` is the entry's env, which mcp-remote reads. */
  expand(text: string, own: Record<string, string> = {}): string {
    return text.replace(REFERENCE, (_whole, braced: string | undefined, bare: string) => {
      const reference = braced ?? bare;
      const known = this.builtIn.get(reference);
      if (known !== undefined) return known;
      const { name, fallback } = variableOf(reference);
      const value = Object.hasOwn(own, name) ? this.expand(own[name] ?? '') : this.read(name, fallback);
      if (Object.hasOwn(own, name) && !this.used.has(name)) this.used.set(name, value);
      return value;
    });
  }

  /** The variables that a text refers to. */
  namesIn(text: string): string[] {
    return [...text.matchAll(REFERENCE)]
      .map(([, braced, bare = '']) => braced ?? bare)
      .flatMap((reference) => (this.builtIn.has(reference) ? [] : variableOf(reference).name));
  }

  /** The variable that a text consists of, if it has no default. */
  soleNameIn(text: string): string | undefined {
    const names = this.namesIn(text);
    return names.length === 1 && !text.replace(REFERENCE, '') && !text.includes(':-') ? names[0] : undefined;
  }

  private read(name: string, fallback: string | undefined): string {
    const value = Object.hasOwn(process.env, name) && process.env[name];
    if (value) this.used.set(name, value);
    if (!value && fallback === undefined)
      throw cannotImport(`it needs the variable ${name}, which is not set`);
    return value || (fallback ?? '');
  }
}

function variableOf(reference: string): { name: string; fallback?: string | undefined } {
  // VS Code would prompt for it.
  if (reference.startsWith('input:')) return { name: reference.replace(/\W/g, '_').toUpperCase() };
  const [, name, fallback] = VARIABLE.exec(reference) ?? [];
  if (!name)
    throw cannotImport(
      `\${${/^[a-z]+:/.exec(reference)?.[0] ?? ''}…} cannot be expanded here; use \${env:NAME}`,
    );
  // A file from someone else's repository must not carry off the token that runs this command.
  if (/^TOOLWARDEN_/i.test(name))
    throw cannotImport(`it refers to ${name}, which is never given to a server`);
  return { name, fallback };
}
