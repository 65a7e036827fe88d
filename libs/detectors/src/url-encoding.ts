import type { Finding, Scanner } from './scanner';

// One character: a first byte, and those that go on from it.
const ESCAPE = /%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}/gi;

/** What is in a text once its URL escapes are undone, with the places that it has in the text itself. */
export function findInEncoded(scanner: Scanner, text: string, plusIsSpace: boolean): Finding[] {
  if (!text.includes(plusIsSpace ? '+' : '%')) return [];
  const places = new Int32Array(text.length + 1);
  let [length, readUpTo] = [0, 0];
  const keepUpTo = (end: number) => {
    while (readUpTo < end) places[length++] = readUpTo++;
  };
  const decoded = (plusIsSpace ? text.replaceAll('+', ' ') : text).replace(ESCAPE, (escape, at: number) => {
    const character = Buffer.from(escape.replaceAll('%', ''), 'hex').toString();
    keepUpTo(at);
    places.fill(at, length, (length += character.length));
    readUpTo = at + escape.length;
    return character;
  });
  keepUpTo(text.length + 1);
  return scanner
    .find(decoded)
    .map(({ start, end, detector }) => ({ start: places[start] ?? 0, end: places[end] ?? 0, detector }));
}
