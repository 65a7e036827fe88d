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
  ['de89370400440532013000', '[redacted:iban]'],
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
  'git clone git@github.com:org/repo.git',
  'logo@2x.png',
  'W@x.transpose()',
  'use bearer token-based auth',
  'Authorization: Bearer YOUR_SECRET_API_TOKEN',
  'postgres://u:${DB_PASSWORD}@db/x',
  'http://localhost:3000?user=a@b',
  'src/UI/HTTPClient/V2/APIRequestBuilderXY.ts',
  'grep "-----BEGIN RSA PRIVATE KEY-----" notes.txt',
  '100 20 3000',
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
    'Cookie: theme=dark; sessionid=hunter2',
    'curl -H "Authorization: ApiKey hunter2" https://example.org',
    "'password' => 'hunter2'",
    'password := "hunter2"',
    'api_key: str = "hunter2"',
    'password: two & hunter2',
    'password: |\n  hunter2\nnext: 1',
    '{"password":"a\\"hunter2"}',
    'ENCRYPTION_KEY=hunter2 SECRET_KEY_BASE=hunter2',
    'https://example.org/?key=hunter2',
    '- name: DB_PASSWORD\n  value: hunter2',
    '{"name":"DB_PASSWORD","value":"hunter2"}',
    'os.environ["DB_PASSWORD"] = "hunter2"',
    '<password>hunter2</password>',
    'docker login -u app -p hunter2',
    'machine example.org login app password hunter2',
    'postgres://app:ab/hunter2@db',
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
    { argv: ['curl', '-u', 'me:hunter2'] },
    { argv: ['mysql', '-uroot', '-phunter2'] },
    { argv: ['sshpass', '-p', 'hunter2'] },
    { headers: [['Authorization', 'hunter2']] },
    { password_confirmation: 'hunter2', SecretString: 'hunter2', api_keys: ['hunter2'], ssn: 'hunter2' },
    { 'Ocp-Apim-Subscription-Key': 'hunter2' },
    { Name: 'DB_PASSWORD', Value: 'hunter2' },
    { selector: '#password', text: 'hunter2' },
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
    const value = {
      author: 'A. Writer',
      passengers: [{ seat: '12A' }],
      shipping: 'express',
      key: 'a.txt',
      secret_name: 'db',
      target: 'secret:prod',
      argv: ['ls', '-l'],
    };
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
