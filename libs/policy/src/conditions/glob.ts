export type TextTest = (text: string) => boolean;

/** `*` is any run of characters and the only wildcard. No backtracking, so no input makes it slow. */
export function compileGlob(glob: string): TextTest {
  const [head = '', ...middle] = glob.split('*');
  const tail = middle.pop();
  if (tail === undefined) return (text) => text === glob;

  return (text) => {
    if (!text.startsWith(head) || !text.endsWith(tail)) return false;
    let position = head.length;
    for (const part of middle) {
      const found = text.indexOf(part, position);
      if (found < 0) return false;
      position = found + part.length;
    }
    return position <= text.length - tail.length;
  };
}

/** An absent glob and `*` also match a call that has no such name. */
export function restricts(glob: string | undefined): glob is string {
  return glob !== undefined && glob !== '*';
}
