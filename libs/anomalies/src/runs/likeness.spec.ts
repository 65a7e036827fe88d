import fc from 'fast-check';
import { areAlike, wordsOf } from './likeness';

const DIGEST = 'sha256:1f';

/** The plain way. Streaks and calls that are stored hold these hashes, so they must not change. */
function plainWordsOf(texts: string[]): number[] {
  const hashes = (texts.join(' ').match(/[^\s,;=&?()"']+/g) ?? [])
    .filter((word) => !/^req(?:uest)?[-_][\w-]+$/i.test(word))
    .map((word) => (word.includes('[redacted:email]') ? word + DIGEST : word).split(''))
    .map((units) =>
      units.reduce((hash, unit) => Math.imul(hash ^ unit.charCodeAt(0), 0x01000193), 0x811c9dc5),
    )
    .map((hash) => ((hash >>> 16) ^ hash) & 0xffff);
  const words = [...new Set(hashes)];
  return words.length > 24 ? words.sort((left, right) => left - right).slice(0, 24) : words;
}

const piece = fc.oneof(
  fc.constantFrom(
    ' ',
    ',',
    '\n',
    '\u00a0',
    '\u3000',
    'Req-',
    'request_1',
    '[redacted:email]',
    'a',
    '界',
    '😀',
  ),
  fc.string(),
);
const texts = fc.array(fc.string({ unit: piece, maxLength: 30, size: 'max' }), { maxLength: 4 });

test('words are those that a regular expression and a set would give', () => {
  fc.assert(
    fc.property(texts, (list) => {
      expect(wordsOf({ list, request_id: 'r1', flag: true }, DIGEST)).toEqual(plainWordsOf(list));
    }),
  );
});

test('one comparison leaves nothing behind for the next', () => {
  const call = (text: string) => ({ tool: 't', words: wordsOf([text, 1.5], DIGEST) });
  expect(areAlike(call('a b'), call('a c'))).toBe(true);
  expect(areAlike(call('a c'), call('d e'))).toBe(false);
  expect(call('a c').words).toEqual(plainWordsOf(['a c 1.5']));
});
