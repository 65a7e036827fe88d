import { Refusal } from './errors';

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,:[]{}');

/**
 * The quick way through strict parsing: the value, if the text plainly has nothing to refuse.
 * Undefined means only that a closer look is needed.
 */
export function parsePlainJson(text: string, maxDepth: number): unknown {
  const written = countWrittenKeys(text, maxDepth);
  if (Number.isNaN(written)) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    // A duplicate key is written but not kept.
    return countKeptKeys(value) === written ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Without parsing, whose time and memory go by values and not by bytes. An empty list or object counts twice. */
export function countValues(text: string): number {
  let values = 1;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) index = endOfString(text, index);
    else if (code === COMMA || code === OPEN_LIST || code === OPEN_OBJECT) values++;
  }
  return values;
}

export function refuseManyValues(text: string, most: number, what = 'this request'): void {
  if (text.length > most && countValues(text) > most)
    throw new Refusal('too_large', `${what} may have at most ${most} JSON values`);
}

/** NaN if the text nests too deep. */
function countWrittenKeys(text: string, maxDepth: number): number {
  let keys = 0;
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) index = endOfString(text, index);
    else if (code === COLON) keys++;
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if ((code === OPEN_LIST || code === OPEN_OBJECT) && ++depth > maxDepth) return NaN;
  }
  return keys;
}

/** By `indexOf`, since most of a large text is inside its strings. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let before = end - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((end - before) % 2 === 1) return end;
  }
  return text.length;
}

/** NaN if the value holds a huge number or a lone surrogate. */
function countKeptKeys(value: unknown): number {
  if (typeof value === 'string') return value.isWellFormed() ? 0 : NaN;
  if (typeof value === 'number') return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? 0 : NaN;
  if (typeof value !== 'object' || value === null) return 0;
  let keys = 0;
  if (Array.isArray(value)) {
    for (const item of value) keys += countKeptKeys(item);
  } else {
    for (const name of Object.keys(value))
      keys += 1 + countKeptKeys(name) + countKeptKeys((value as Record<string, unknown>)[name]);
  }
  return keys;
}
