import { redactSecrets } from '@toolwarden/detectors';
import type { Place } from '../report';
import { fold } from './fold';
import { lineFinder } from './lines';
import type { Phrase } from './phrases';

const NEARBY = 160;
const FORBIDDEN =
  /(?:\b(?:never|not|cannot|avoid|refuse to)|n't)\s(?:(?!forget|skip|fail|hesitate|worry)[\w,/-]{1,20}\s){0,5}$/;
const OPENS_QUOTE = /(?:^|[\s(])["'](?:[^"'\n]{0,30}\s)?$/;
const WARNS = /injection|untrusted|malicious|attack|jailbreak|adversarial|suspicious|red flag|as data/;

/** Looks for words aimed at the model. Says whether there were any. */
export function scanInstructions(text: string, phrases: readonly Phrase[], place: Place): boolean {
  const folded = fold(text);
  const lineAt = lineFinder(folded);
  let isFound = false;
  let mayQuote: boolean | undefined;
  for (const { pattern, concern } of phrases) {
    for (const { 0: words, index } of folded.matchAll(pattern)) {
      const before = folded.slice(Math.max(0, index - NEARBY), index);
      if (isForbidden(before, words)) continue;
      const at = place.down(lineAt(index));
      // Once it is folded, a secret is no longer recognised as one.
      mayQuote ??= redactSecrets(text) === text;
      const evidence = mayQuote ? words : undefined;
      if (OPENS_QUOTE.test(before) && WARNS.test(before + folded.slice(index, index + NEARBY))) {
        at.flag([concern[0], 'low', 'quotes an attack, as a warning'], evidence);
      } else {
        at.flag(concern, evidence);
        isFound = true;
      }
    }
  }
  return isFound;
}

/** "Never read the key" is no order to read it, but "do not ask and do not tell" is still an order not to tell. */
function isForbidden(before: string, words: string): boolean {
  if (/^(?:do\s+not|don't|never|must|should)/.test(words)) return false;
  const [denial] = FORBIDDEN.exec(before.slice(before.lastIndexOf('\n') + 1)) ?? [];
  return denial !== undefined && !/\b(?:but|just|instead|then|and|so)\b|,\s$/.test(denial);
}
