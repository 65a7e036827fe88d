import type { SeenCall } from '../seen-call';

// Fields that tell one try from the next, and nothing of what is asked.
const VOLATILE_FIELD =
  /(?:req(?:uest)?|trace|span|correlation|call)[-_]?id$|^(?:ts|now|try|rid|req)$|nonce|timestamp|attempt|retr(?:y|ies)|idempoten/i;
// A path or an address stays one word, so that work on another file is other work.
const WORD = /[^\s,;=&?()"']+/g;
const VOLATILE_WORD = /^req(?:uest)?[-_][\w-]+$/i;
const HIDDEN_PERSON = /\[redacted:(?:email|ssn_us|credit_card|iban)]/;
const KEPT_WORDS = 24;
const SHARED_TO_BE_ALIKE = 2 / 3;

/** Short hashes of a value's words. Of many, the smallest are kept: a sample that other calls draw alike. */
export function wordsOf(value: unknown, digest: string): number[] {
  const hashes = new Set<number>();
  const add = (word: string) => {
    // Two customers look the same once redacted, so such a word matches only in the very same call.
    if (!VOLATILE_WORD.test(word)) hashes.add(hashOf(HIDDEN_PERSON.test(word) ? word + digest : word));
  };
  const visit = (part: unknown): void => {
    if (typeof part === 'string') part.match(WORD)?.forEach(add);
    else if (typeof part === 'number') hashes.add(hashOf(String(part)));
    else if (typeof part === 'object' && part !== null)
      for (const [field, member] of Object.entries(part)) if (!VOLATILE_FIELD.test(field)) visit(member);
  };
  visit(value);
  const words = [...hashes];
  return words.length > KEPT_WORDS ? words.sort((left, right) => left - right).slice(0, KEPT_WORDS) : words;
}

// FNV-1a, cut to 16 bits: enough to compare two calls, and too few to tell what a word was.
function hashOf(word: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < word.length; index++)
    hash = Math.imul(hash ^ word.charCodeAt(index), 0x01000193);
  return ((hash >>> 16) ^ hash) & 0xffff;
}

type Comparable = Pick<SeenCall, 'tool' | 'words'>;

/** Where arguments are not recorded, all calls to a tool are alike. */
export function areAlike(left: Comparable, right: Comparable): boolean {
  if (left.tool !== right.tool) return false;
  const [ours, theirs] = [left.words, right.words];
  if (!ours || !theirs) return true;
  const shared = ours.filter((word) => theirs.includes(word)).length;
  return shared >= SHARED_TO_BE_ALIKE * Math.max(ours.length, theirs.length);
}
