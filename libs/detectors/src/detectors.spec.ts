import fc from 'fast-check';
import { PERSONAL_DATA, SECRETS } from '../../../test/support/made-up-secrets';
import { redactSensitive, redactValue, scannerFor } from '.';

const everything = scannerFor(['secrets', 'pii']);

test.each(Object.entries({ ...SECRETS, ...PERSONAL_DATA }))(
  'finds %s in its usual surroundings',
  (name, sample) => {
    for (const [before, after] of [
      ['', ''],
      ['use ', ', please'],
      ['{"x":"', '"}'],
      ["x='", "'"],
      ['?x=', '&y=1'],
      ['\n', '\n'],
    ]) {
      expect(everything.redact(before + sample + after)).toBe(`${before}[redacted:${name}]${after}`);
    }
  },
);

test.each([
  ['Authorization: Bearer abc123.def456', 'Authorization: Bearer [redacted:bearer_token]'],
  ['postgres://app:p@ss@db:5432/x', 'postgres://app:[redacted:url_password]@db:5432/x'],
  ['redis://:s3cret@cache', 'redis://:[redacted:url_password]@cache'],
  [`first line\\n${SECRETS.github_token}`, 'first line\\n[redacted:github_token]'],
  [SECRETS.private_key.slice(0, 60), '[redacted:private_key]'],
  ['4111-1111-1111-1111 1228', '[redacted:credit_card] 1228'],
  ['3782 822463 10005', '[redacted:credit_card]'],
  ['GB82WEST12345698765432', '[redacted:iban]'],
  ['to=a%40example.org&x=1', 'to=[redacted:email]&x=1'],
])('redacts only the sensitive part of case %#', (text, redacted) => {
  expect(everything.redact(text)).toBe(redacted);
});

test.each([
  '4111 1111 1111 1112',
  'DE89 3704 0044 0532 0130 01',
  '000-12-3456',
  '1766692800006',
  '0.4111111111111111',
  '2f1c9a7be3d04c5a8b6e1f0d9c8b7a6f5e4d3c2b',
  '3f2b8c1e-4111-4111-8111-111111111111',
  'src/main/java/com/example/OrderService2x',
  'the bearer of bad news',
  'task-scheduling-for-large-deployments',
  'https://example.org:8443/a@b',
  'react@18.2.0',
])('leaves %s alone', (text) => {
  expect(everything.find(text)).toEqual([]);
});

test('a scanner finds only what it was asked for', () => {
  const text = `${SECRETS.jwt} ${PERSONAL_DATA.email} ${PERSONAL_DATA.iban}`;
  const found = (...names: any[]) =>
    scannerFor(names)
      .find(text)
      .map(({ detector }) => detector);
  expect([found('secrets'), found('pii'), found('iban')]).toEqual([['jwt'], ['email', 'iban'], ['iban']]);
});

describe('for the record', () => {
  test.each([
    'export DB_PASSWORD=hunter2',
    'PGPASSWORD="hunter2 twice" psql',
    '{"api_key": "hunter2"}',
    '{\\"token\\":\\"hunter2\\"}',
    'login --password hunter2',
    'curl -u admin:hunter2 https://example.org',
    'curl -H "Authorization: Basic hunter2"',
    'https://example.org/?access_token=hunter2&page=2',
    'mysql -u root -phunter2',
    "ALTER USER app PASSWORD 'hunter2'",
  ])('a secret known only by its name goes from %s', (text) => {
    expect(redactSensitive(text)).not.toContain('hunter2');
  });

  test.each([
    { password: 'hunter2' },
    { nested: [{ clientSecret: 'hunter2' }] },
    { headers: { 'X-Api-Key': 'hunter2' } },
    { credentials: { user: 'app', word: 'hunter2' } },
    { env: [{ name: 'NPM_TOKEN', value: 'hunter2' }] },
    { argv: ['login', '--password', 'hunter2'] },
  ])('and from %j', (value) => {
    expect(JSON.stringify(redactValue(value))).not.toContain('hunter2');
  });

  test('keys and numbers are redacted too, and no entry is lost', () => {
    const value = { 'a@example.org': 1, 'b@example.org': 2, card: 4111111111111111, max_tokens: 5 };
    expect(redactValue(value)).toEqual({
      '[redacted:email]': 1,
      '[redacted:email] (2)': 2,
      card: '[redacted:credit_card]',
      max_tokens: 5,
    });
  });

  test('a value with nothing to hide comes back as it is', () => {
    const value = { author: 'A. Writer', passengers: [{ seat: '12A' }], shipping: 'express' };
    expect(redactValue(value)).toBe(value);
  });

  test('no planted sample survives in any text, and redacting again changes nothing', () => {
    const sample = fc.constantFrom(...Object.values({ ...SECRETS, ...PERSONAL_DATA }));
    const words = fc.string({ unit: fc.constantFrom(...'abc XYZ,;:="\n{}é') });
    const property = fc.property(fc.array(fc.tuple(words, sample), { minLength: 1 }), (parts) => {
      const redacted = redactSensitive(parts.flat().join(' ; '));
      for (const [, planted] of parts) expect(redacted).not.toContain(planted);
      expect(redactSensitive(redacted)).toBe(redacted);
    });
    fc.assert(property, { seed: 21, numRuns: 300 });
  });
});
