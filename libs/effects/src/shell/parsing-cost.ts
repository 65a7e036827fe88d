import type { Analysis } from './analysis';
import { cutHereDocuments, areHereDocuments } from './here-documents';

const SUBSTITUTION = /(?:[$<>]|\\\n)\(/g;
const PLAINLY_CLOSED = /\$\(\(?(?:(?!case)[^()'"\\`#<{]|"[^()"\\`{]{0,200}"|'[^'()]{0,200}'){0,200}\)/g;
const HERE_DOCUMENT = /<(?:\\\n)*</g;
const SHORT_TEXT = 16 * 1024;

/** The steps that each character of syntax may cost the parser, by its code. */
const WEIGHTS = new Uint8Array(128);
for (const character of ' \t\'"\\[*?+-=,') WEIGHTS[character.charCodeAt(0)] = 12;
for (const character of '\n;|&()<>{$`') WEIGHTS[character.charCodeAt(0)] = 50;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** The parser cannot be stopped, so an upper estimate is paid before it starts. */
export function payForParsing(text: string, analysis: Analysis): void {
  const cut = text.length > SHORT_TEXT ? cutHereDocuments(text) : undefined;
  if (cut?.bodies.length) {
    // Once to see that they are heredocs, and once for real.
    payForCode(cut.rest, analysis);
    if (areHereDocuments(cut)) {
      analysis.spend(text.length);
      return analysis.pay(syntaxSteps(cut.rest));
    }
  }
  payForCode(text, analysis);
}

/**
 * The parser is linear but for two things: it searches the rest of the text for the end of each substitution that is
 * left open, and goes through all pending heredocs for each new one.
 */
function payForCode(text: string, analysis: Analysis): void {
  analysis.pay(syntaxSteps(text));
  const mayBeOpen = count(text, SUBSTITUTION) - count(text, PLAINLY_CLOSED);
  analysis.spend(text.length * (1 + mayBeOpen / 50) + count(text, HERE_DOCUMENT) ** 2 / 10);
}

function syntaxSteps(text: string): number {
  let steps = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < WEIGHTS.length) steps += WEIGHTS[code] ?? 0;
  }
  return steps;
}
