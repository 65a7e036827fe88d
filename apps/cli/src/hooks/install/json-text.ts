// jsonc-parser's own edits reformat the neighbours and drop comments. These two undo each other to the byte.
import { applyEdits, createScanner, type Edit, type Node } from 'jsonc-parser';

const insertion = (offset: number, content: string): Edit => ({ offset, length: 0, content });
const endOf = ({ offset, length }: Node) => offset + length;
const beforeSpace = (text: string, offset: number) => text.slice(0, offset).trimEnd().length;

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? '';
}

/** The place of the comma that follows `node`, past any comments. */
function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

/** Adds `value` at the end of a list, or of an object under `name`, in the file's own layout. */
export function append(text: string, parent: Node, value: unknown, name?: string): string {
  const lineEnd = /\r?\n/.exec(text)?.[0] ?? '\n';
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const last = parent.children?.at(-1);
  const closing = endOf(parent) - 1;
  const isOnOneLine = !text.slice(parent.offset, closing).includes('\n');
  const outer = indentAt(text, parent.offset);
  const label = name === undefined ? '' : `${JSON.stringify(name)}: `;

  const lines = `\n${label}${JSON.stringify(value, null, step)}`.replaceAll('\n', lineEnd + outer + step);
  const at = beforeSpace(text, closing);
  if (isOnOneLine && at === parent.offset + 1)
    return applyEdits(text, [insertion(at, lines + lineEnd + outer)]);
  const item = isOnOneLine ? ` ${label}${JSON.stringify(value)}` : lines;
  if (!last) return applyEdits(text, [insertion(at, item)]);
  if (commaAfter(text, last) !== undefined) return applyEdits(text, [insertion(at, `${item},`)]);
  return applyEdits(text, [insertion(endOf(last), ','), insertion(at, item)]);
}

/** Takes out an item of a list, or a property of an object. */
export function remove(text: string, node: Node): string {
  const siblings = node.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(node) - 1];
  const comma = commaAfter(text, node) ?? (previous && commaAfter(text, previous));
  const restOfLine = /^,?[ \t]*(.?)/.exec(text.slice(endOf(node)))?.[1];
  const start = beforeSpace(text, node.offset);
  // Whatever follows on its line would otherwise slide into a comment on the line before.
  const offset = restOfLine && text.slice(start, node.offset).includes('\n') ? node.offset : start;
  const edits = [{ offset, length: endOf(node) - offset, content: '' }];
  return applyEdits(
    text,
    comma === undefined ? edits : [...edits, { offset: comma, length: 1, content: '' }],
  );
}
