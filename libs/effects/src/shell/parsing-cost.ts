const SUBSTITUTION = /(?:[$<>]|\\\n)\(/g;
const PLAINLY_CLOSED = /\$\(\(?(?:(?!case)[^()'"\\`#<{]|"[^()"\\`{]{0,200}"|'[^'()]{0,200}'){0,200}\)/g;
const HERE_DOCUMENT = /<(?:\\\n)*</g;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/**
 * An upper estimate, to be paid before parsing. The parser is linear but for two things: it searches the rest of the
 * text for the end of each substitution that is left open, and goes through all pending heredocs for each new one.
 */
export function parsingCost(text: string): number {
  const mayBeOpen = count(text, SUBSTITUTION) - count(text, PLAINLY_CLOSED);
  return text.length * (1 + mayBeOpen / 50) + count(text, HERE_DOCUMENT) ** 2 / 10;
}
