import { forEachChild, parse, type SyntaxNode } from 'unbash';

/** A script without what look like the bodies of its heredocs, which the parser would only skip. */
export interface CutScript {
  rest: string;
  /** Each `start` is a place in `rest`. */
  bodies: { start: number; delimiter: string; isQuoted: boolean }[];
}

const OPENING = /<<-?[ \t]{0,8}(['"\\]?)([\w-]{1,64})[^\n]{0,1000}\n/g;
const MOST_BODIES = 1_000;
// In an unquoted body these are parsed as code.
const NESTED_CODE = /\$[({[]|`/;
const MOST_VARIABLES = 50_000;

export function cutHereDocuments(text: string): CutScript {
  const cut: CutScript = { rest: '', bodies: [] };
  const opening = new RegExp(OPENING);
  let [copied, variables] = [0, 0];
  for (let tries = 0, found; tries < MOST_BODIES && (found = opening.exec(text)); tries++) {
    const [, quote, delimiter = ''] = found;
    const start = opening.lastIndex;
    // The first line that could end it, by itself or joined to the next.
    const ending = new RegExp(
      String.raw`\n\t*(?:${delimiter}${quote ? '' : String.raw`|[\w-]{0,64}\\\n`})`,
      'g',
    );
    ending.lastIndex = start - 1;
    const end = (opening.lastIndex = (ending.exec(text)?.index ?? text.length) + 1);
    const body = text.slice(start, end);
    if (!quote) variables += body.split('$', MOST_VARIABLES + 2).length - 1;
    if (!quote && (variables > MOST_VARIABLES || body.endsWith('\\\n') || NESTED_CODE.test(body))) continue;
    cut.rest += text.slice(copied, start);
    cut.bodies.push({ start: cut.rest.length, delimiter, isQuoted: !!quote });
    copied = end;
  }
  cut.rest += text.slice(copied);
  return cut;
}

/** Only the parser can tell: the opening may be in a comment or a string. Those in a substitution do not count. */
export function areHereDocuments({ rest, bodies }: CutScript): boolean {
  const unseen = new Map(bodies.map((body) => [body.start, body]));
  const pending: SyntaxNode[] = [parse(rest)];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'HereDoc') {
      const { body, delimiter } = node;
      const expected = unseen.get(body.pos);
      if (expected && expected.delimiter === delimiter?.value && expected.isQuoted === delimiter.quoted)
        unseen.delete(body.pos);
    } else if (node.type !== 'Word' && node.type !== 'Assignment')
      forEachChild(node, (child) => pending.push(child));
  }
  return unseen.size === 0;
}
