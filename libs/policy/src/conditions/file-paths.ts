import { posix } from 'node:path';
import { Doubt, type Truth } from './doubt';

const NOT_LITERAL = new Doubt('the path is not a literal POSIX path, so where it leads depends on the tool');
const NEEDS_CWD = new Doubt(
  'where the path leads depends on the working directory, and the call has no absolute cwd',
);

/** A home directory, a variable, a URL, a drive or a backslash means what the tool makes of it. */
export function isLiteralPath(path: string): boolean {
  return path !== '' && !/^(?:[~$%\s]|[a-z][a-z\d+.-]{0,31}:\/|file:)|[\\\0]/i.test(path);
}

export function isWithinAny(path: string, directories: string[], cwd: string | undefined): Truth {
  if (!isLiteralPath(path)) return NOT_LITERAL;
  const base = cwd !== undefined && posix.isAbsolute(cwd) ? cwd : '.';
  const resolve = (text: string) => (posix.isAbsolute(text) ? posix.normalize(text) : posix.join(base, text));

  const resolved = resolve(path);
  const answers = directories.map((directory) => isWithin(resolved, resolve(directory)));
  return answers.includes(true) || (answers.find((answer) => answer instanceof Doubt) ?? false);
}

function isWithin(path: string, directory: string): Truth {
  if (directory === '/') return true;
  if (posix.isAbsolute(path) !== posix.isAbsolute(directory) || climbs(path) || climbs(directory)) {
    return NEEDS_CWD;
  }
  const prefix = directory.replace(/\/?$/, '/');
  return prefix === './' || `${path}/`.startsWith(prefix);
}

const climbs = (normalized: string) => normalized === '..' || normalized.startsWith('../');
