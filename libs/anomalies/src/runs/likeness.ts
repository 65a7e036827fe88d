import { isJsonObject } from '@toolwarden/contracts';
import { isMarked } from '@toolwarden/detectors';
import type { SeenCall } from '../seen-call';

// Fields that tell one try from the next, and nothing of what is asked.
const VOLATILE_FIELD =
  /(?:req(?:uest)?|trace|span|correlation|call)[-_]?id$|^(?:ts|now|try|rid|req)$|nonce|timestamp|attempt|retr(?:y|ies)|idempoten/i;
// A path or an address stays one word, so that work on another file is other work.
const SEPARATOR = /[\s,;=&?()"']/;
const VOLATILE_WORD = /^req(?:uest)?[-_][\w-]+$/i;
const HIDDEN_PERSON = /\[redacted:(?:email|ssn_us|credit_card|iban)]/;
const KEPT_WORDS = 24;
const SHARED_TO_BE_ALIKE = 2 / 3;

// FNV-1a, cut to 16 bits: enough to compare two calls, and too few to tell what a word was.
const [FNV_BASIS, FNV_PRIME] = [0x811c9dc5 | 0, 0x01000193];
const mix = (hash: number, code: number) => Math.imul(hash ^ code, FNV_PRIME);
const cut = (hash: number) => ((hash >>> 16) ^ hash) & 0xffff;

// Every call's arguments pass through here, so tables stand in for a regular expression and a set.
const ASCII_SEPARATORS = Array.from({ length: 128 }, (_, code) => SEPARATOR.test(String.fromCharCode(code)));
/** By hash. All zeros between uses. */
const isFound = new Uint8Array(0x10000);

const isSeparator = (code: number) => ASCII_SEPARATORS[code] ?? SEPARATOR.test(String.fromCharCode(code));

// Tools have few field names between them, but an agent can make up any number.
const KNOWN_FIELDS = { most: 10_000, longest: 64 };
const knownFields = new Map<string, boolean>();

function isVolatile(field: string): boolean {
  const known = knownFields.get(field);
  if (known !== undefined) return known;
  if (knownFields.size === KNOWN_FIELDS.most) knownFields.clear();
  const answer = VOLATILE_FIELD.test(field);
  if (field.length <= KNOWN_FIELDS.longest) knownFields.set(field, answer);
  return answer;
}

/** Short hashes of a value's words. Of many, the smallest are kept: a sample that other calls draw alike. */
export function wordsOf(value: unknown, digest: string): number[] {
  const words: number[] = [];
  try {
    visit(value, digest, words);
  } finally {
    for (const word of words) isFound[word] = 0;
  }
  return words.length > KEPT_WORDS ? [...Uint16Array.from(words).sort().subarray(0, KEPT_WORDS)] : words;
}

function visit(part: unknown, digest: string, words: number[]): void {
  if (typeof part === 'string') addWords(part, digest, words);
  else if (typeof part === 'number') addWords(String(part), digest, words);
  else if (Array.isArray(part)) for (const item of part) visit(item, digest, words);
  else if (isJsonObject(part))
    for (const field of Object.keys(part)) if (!isVolatile(field)) visit(part[field], digest, words);
}

function addWords(text: string, digest: string, words: number[]): void {
  const hasMarkers = isMarked(text);
  for (let end = 0; end < text.length; end++) {
    const start = end;
    let hash = FNV_BASIS;
    for (; end < text.length && !isSeparator(text.charCodeAt(end)); end++)
      hash = mix(hash, text.charCodeAt(end));
    if (end === start) continue;
    if ((text[start] === 'r' || text[start] === 'R') && VOLATILE_WORD.test(text.slice(start, end))) continue;
    // Two customers look the same once redacted, so such a word matches only in the very same call.
    if (hasMarkers && HIDDEN_PERSON.test(text.slice(start, end)))
      for (let index = 0; index < digest.length; index++) hash = mix(hash, digest.charCodeAt(index));
    const word = cut(hash);
    if (!isFound[word]) words.push(word);
    isFound[word] = 1;
  }
}

type Comparable = Pick<SeenCall, 'tool' | 'words'>;

/** Where arguments are not recorded, all calls to a tool are alike. */
export function areAlike(left: Comparable, right: Comparable): boolean {
  if (left.tool !== right.tool) return false;
  const [ours, theirs] = [left.words, right.words];
  if (!ours || !theirs) return true;
  for (const word of theirs) isFound[word] = 1;
  let shared = 0;
  for (const word of ours) if (isFound[word]) shared++;
  for (const word of theirs) isFound[word] = 0;
  return shared >= SHARED_TO_BE_ALIKE * Math.max(ours.length, theirs.length);
}
