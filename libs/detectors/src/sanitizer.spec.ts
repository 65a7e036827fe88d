import fc from 'fast-check';
import { Sanitizer, sanitizeWith } from '.';

const sanitize = (value: unknown, ...rules: any[]) =>
  sanitizeWith(
    rules.map((rule) => new Sanitizer(rule)),
    value,
  ).value;
const RULE = { presets: ['pii'], custom: ['ORD-\\d{6}'] };

test.each<[unknown, unknown]>([
  [
    { a: [{ 'zoe@example.com': 4111111111111111 }] },
    { a: [{ '[redacted:email]': '[redacted:credit_card]' }] },
  ],
  ['https://x.example/?to=zoe%40example.com&n=a+b', 'https://x.example/?to=[redacted:email]&n=a+b'],
  ['/pay?card=4111+1111+1111+1111#top', '/pay?card=[redacted:credit_card]#top'],
  ["curl 'x?q=it%27s%20ORD%2D123456%26more'", "curl 'x?q=it%27s%20[redacted:custom]%26more'"],
  ['/x?to=%7A%6F%65%40example%2Ecom', '/x?to=[redacted:email]'],
  [
    'curl --url=https://x.example/ssn%20123%2D45-6789?a=1|jq .',
    'curl --url=https://x.example/ssn%20[redacted:ssn_us]?a=1|jq .',
  ],
  ['/%F0%9F%99%82?to=zo%C3%AB+x%40example.com;%E0', '/%F0%9F%99%82?to=[redacted:email];%E0'],
  ['/x?q=to%20zoe%40example.com', '/x?q=to%20[redacted:email]'],
])('%j becomes %j', (value, expected) => {
  expect(sanitize(value, RULE)).toEqual(expected);
});

test('what has nothing to redact is the very same value', () => {
  const value = { password: 'plain', n: 3, url: '/x?a=%zz+%E0', list: [null, true] };
  expect(sanitize(value, RULE)).toBe(value);
});

test('an expression finds numbers too', () => {
  expect(sanitize([123456789, 12], { custom: ['\\d{9}'] })).toEqual(['[redacted:custom]', 12]);
});

test('a marker that the agent wrote hides nothing around it', () => {
  expect(sanitize('token=[redacted:custom]rest', { custom: ['token=\\S+'] })).toBe('[redacted:custom]');
});

test('keys that redaction makes the same are all kept, even where digits are redacted', () => {
  expect(sanitize({ a1: 'x', a2: 'y' }, { custom: ['\\d'] })).toEqual({
    'a[redacted:custom]': 'x',
    'a[redacted:custom_2]': 'y',
  });
});

test('redacting twice equals redacting once', () => {
  const piece = fc.constantFrom(
    'zoe@example.com',
    '4111 1111 1111 1111',
    'ORD-123456',
    '[redacted:email]',
    '[redacted:',
    ']',
    'a',
    '7',
    ' ',
    '=',
    '?',
    '&',
    '%20',
    '%40',
    '+',
    'Bearer ',
    'x://u:p@h',
    'AKIA' + 'A'.repeat(16),
    'é',
  );
  const text = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));
  const value = fc.oneof(text, fc.array(text), fc.dictionary(text, fc.oneof(text, fc.nat()), { maxKeys: 3 }));
  const rule = fc.record({
    presets: fc.subarray(['pii', 'secrets', 'email']),
    custom: fc.subarray(['ORD-\\d+', '[a-z]+', '^.', '\\d\\b', 'a*', '\\S+@', ':.', '] ?\\w']),
  });
  let changed = 0;
  fc.assert(
    fc.property(value, fc.array(rule, { minLength: 1, maxLength: 2 }), (given, rules) => {
      const once = sanitize(given, ...rules);
      expect(sanitize(once, ...rules)).toEqual(once);
      if (once !== given) changed++;
    }),
    { seed: 5, numRuns: 1_000 },
  );
  expect(changed).toBeGreaterThan(500);
});
