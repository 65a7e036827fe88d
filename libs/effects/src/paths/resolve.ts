/** Stands for the working directory when the call does not say where that is. */
export const UNNAMED_DIRECTORY = '$PWD';

const ANCHORED = /^[/~$]/;
const NEEDS_NORMALISING = /\/(?:\.{0,2})(?:\/|$)/;

export function workingDirectory(cwd: string | undefined): string {
  const path = fromWindows(cwd ?? '');
  return /^[/~]/.test(path) ? resolvePath(path, '/') : UNNAMED_DIRECTORY;
}

/** A drive becomes a top directory, which is enough to tell inside from outside. */
export function fromWindows(path: string): string {
  const slashed = path.replaceAll('\\', '/');
  return /^[a-z]:\//i.test(slashed) ? `/${slashed.charAt(0).toUpperCase()}${slashed.slice(1)}` : slashed;
}

/**
 * The result starts with `/`, a home directory or a variable. `path.resolve` would not do: it cannot keep such an
 * anchor, and lets `..` swallow it.
 */
export function resolvePath(path: string, directory: string): string {
  if (path === '.' && !NEEDS_NORMALISING.test(directory)) return directory;
  const joined = ANCHORED.test(path) ? path : `${directory}/${path}`;
  if (!NEEDS_NORMALISING.test(joined)) return joined;
  const [anchor = '', ...segments] = joined.split('/');
  const kept: string[] = [];
  for (const segment of segments) {
    if (segment === '' || segment === '.') continue;
    if (segment !== '..') kept.push(segment);
    else if (kept.length > 0 && kept.at(-1) !== '..') kept.pop();
    else if (anchor !== '') kept.push(segment);
  }
  return kept.length === 0 ? anchor || '/' : `${anchor}/${kept.join('/')}`;
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const climbs = (path: string): boolean => /(?:^|\/)\.\.(?:\/|$)/.test(path);
