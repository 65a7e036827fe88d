import fc from 'fast-check';
import { digestOf } from './digest';
import { parseJson } from './json';

const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

test.each([
  ['{"a":1,"a":2}', 'a: duplicate key'],
  ['{"a":{"b":1,"\\u0062":2}}', 'a.b: duplicate key'],
  ['{"a":[{"x":":","x":"\\":"}]}', 'a[0].x: duplicate key'],
  ['{"id":9007199254740993}', 'id: is too large'],
  ['{"id":-18446744073709551616}', 'id: is too large'],
  ['{"id":9007199254740993.0}', 'id: is too large'],
  ['{"id":1e400}', 'id: is too large'],
  ['{"a":"\\ud800"}', 'a: has a lone surrogate'],
  ['{"\\udc00":1}', 'lone surrogate'],
  [nested(65), 'nested more than 64 deep'],
  ['['.repeat(1_000_000), 'nested more than 64 deep'],
  ['{"a":1,}', 'not valid JSON'],
  ['{"a":1} // note', 'not valid JSON'],
  ['{"a":1}{"a":2}', 'not valid JSON'],
  ['', 'not valid JSON'],
])('refuses case %#', (text, message) => {
  expect(() => parseJson(text)).toThrow(message);
});

test.each([
  '9007199254740991',
  '1e30',
  '6.022140857e23',
  '0.1',
  'null',
  nested(64),
  '{"a":{"a":1},"b":{"a":"😀"}}',
])('keeps %s', (text) => expect(parseJson(text)).toEqual(JSON.parse(text)));

test('an error never quotes the text', () => {
  for (const text of ['{"a": hunter2}', '{"a":"hunter2"\u00a0}']) {
    expect(() => parseJson(text)).toThrow(
      expect.objectContaining({ message: expect.not.stringContaining('hunter2') }),
    );
  }
});

describe('on generated values', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab"\\:{}[],é\n') });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      text,
      fc.integer(),
      fc.constant(null),
      fc.array(tie('value')),
      fc.dictionary(text, tie('value')),
    ),
  }));

  test('it reads what JSON.parse reads', () => {
    const property = fc.property(value, fc.nat(2), (original, indent) => {
      const written = JSON.stringify(original, null, indent);
      expect(parseJson(written)).toEqual(JSON.parse(written));
    });
    fc.assert(property, { seed: 11, numRuns: 500 });
  });

  test('it finds a duplicate key whatever surrounds it', () => {
    const property = fc.property(text, value, value, (name, first, second) => {
      const [key, one, two] = [name, first, second].map((part) => JSON.stringify(part));
      expect(() => parseJson(`[${one},{${key}:${one},${key}:${two}}]`)).toThrow('duplicate key');
    });
    fc.assert(property, { seed: 12, numRuns: 500 });
  });
});

test('a digest ignores key order and spelling, but not values', () => {
  const digest = digestOf(parseJson('{"amount":20,"order":"A"}'));
  expect(digestOf(parseJson('{ "order": "\\u0041", "amount": 2e1 }'))).toBe(digest);
  expect(digestOf(parseJson('{"amount":200,"order":"A"}'))).not.toBe(digest);
});
