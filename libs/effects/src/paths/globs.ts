const LONGEST_NAME = 255;

export const isGlob = (text: string): boolean => /[*?[]/.test(text);

/** `*`, `.*`, `.[!.]*`, `!(keep)` and their like, which stand for all that a directory holds. */
export function matchesEverything(segment: string): boolean {
  if (segment.length > LONGEST_NAME) return false;
  return segment.startsWith('!(') || (segment.includes('*') && /^\.?(?:[*?]|\[[!^][^\]]*\])+$/.test(segment));
}

/** Whether one segment of a shell pattern may match a name. A bracket is taken to match any character. */
export function mayMatch(segment: string, name: string): boolean {
  if (segment === name) return true;
  if (segment.length > LONGEST_NAME) return false;
  // A group such as `@(a|b)` may stand for one of its members, or for nothing.
  const [, before = '', members, after = ''] = /^([^(]*)[@+?*]\(([^()]*)\)([^(]*)$/.exec(segment) ?? [];
  if (members !== undefined)
    return ['', ...members.split('|')].some((each) => mayMatch(before + each + after, name));
  if (!isGlob(segment)) return false;
  if (name.startsWith('.') && !segment.startsWith('.')) return false;
  const pattern = segment.replace(/\[[^\]]+\]/g, '?');
  let [at, star, resumeAt] = [0, -1, 0];
  for (let index = 0; index < name.length;) {
    if (pattern[at] === '*') [star, resumeAt] = [at++, index];
    else if (pattern[at] === '?' || pattern[at] === name[index]) [at, index] = [at + 1, index + 1];
    else if (star < 0) return false;
    else [at, index] = [star + 1, ++resumeAt];
  }
  return /^\**$/.test(pattern.slice(at));
}
