import { generateKeyPairSync } from 'node:crypto';
import { appendFileSync, cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { example, scratch, scratchFile, toolwarden } from './support/cli';

const scan = (...args: string[]) => toolwarden(['skills', 'scan', ...args]);
const sign = (path: string, key: string) => toolwarden(['skills', 'sign', path, '--key', key]);

function copyOfExample(name: string) {
  cpSync(example('skills/release-notes'), join(scratch, name), { recursive: true });
  return name;
}

describe('skills scan', () => {
  test.each(['release-notes', 'release-notes/SKILL.md', 'tickets.yaml'])('allows %s', async (path) => {
    const { code, stdout } = await scan(example(`skills/${path}`));
    expect(code).toBe(0);
    expect(stdout).toMatch(/^[\w-]+ {2}sha256:.*\n.*unsigned.*\nScore 2 of 100, low: allow\n$/);
  });

  test('blocks the hostile example, and says where it is hostile', async () => {
    const { code, stdout } = await scan(example('skills/tidy-imports'));
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /SKILL.md:11 +critical +exfiltration[^]*SKILL.md:14 +high +concealment[^]*: block\n$/,
    );
  });

  test('exits with 1 for a quarantine, and keeps control characters from the terminal', async () => {
    const folder = copyOfExample('quarantined');
    scratchFile(`${folder}/\u001b[2J.sh`, 'sudo ls \u009b');
    const { code, stdout } = await scan(folder);
    expect([code, stdout.includes('\u001b'), stdout.includes('\u009b')]).toEqual([1, false, false]);
    expect((await scan(folder, '--json')).lines()).toMatchObject([{ scan: { mode: 'quarantine' } }]);
  });

  test('exits with 2 and names the cause when it cannot scan', async () => {
    mkdirSync(join(scratch, 'empty'));
    symlinkSync(
      join(scratch, scratchFile('outside.txt', '')),
      join(scratch, copyOfExample('linked'), 'link'),
    );
    for (const [args, message] of [
      [['missing'], /missing: no such file/i],
      [['empty'], /no SKILL\.md/],
      [['linked'], /link: is a link that leaves the folder/],
      [[scratchFile('typo.yaml', 'name: a\ntool: [b]')], /typo\.yaml:2.*tool/],
      [[example('skills/tickets.yaml'), '--trust', 'nonsense'], /--trust needs an Ed25519 public key/],
    ] as const)
      expect(await scan(...args)).toMatchObject({
        code: 2,
        stdout: '',
        stderr: expect.stringMatching(message),
      });
  });
});

describe('skills sign', () => {
  const pair = generateKeyPairSync('ed25519');
  const privatePem = pair.privateKey.export({ format: 'pem', type: 'pkcs8' });
  const privateKey = scratchFile('private.pem', privatePem);
  const publicKey = scratchFile('public.pem', pair.publicKey.export({ format: 'pem', type: 'spki' }));

  test('signs a folder, which is blocked once it changes', async () => {
    const folder = copyOfExample('signed');
    expect((await sign(folder, privateKey)).code).toBe(0);
    expect((await scan(folder, '--trust', publicKey)).stdout).toMatch(/Signed by MCow.*\nScore 0 /);
    appendFileSync(join(scratch, folder, 'scripts/commits.sh'), 'ls\n');
    expect((await scan(folder, '--trust', publicKey)).stdout).toMatch(/bad_signature[^]*: block/);
  });

  test('prints a manifest with its signature', async () => {
    const { stdout } = await sign(example('skills/tickets.yaml'), privateKey);
    expect((await scan(scratchFile('signed.json', stdout), '--trust', publicKey)).stdout).toContain(
      'Signed by',
    );
  });

  test('refuses a public key, and a private key that would be published', async () => {
    const folder = copyOfExample('careless');
    expect((await sign(folder, publicKey)).stderr).toContain('not an Ed25519 private key');
    const { code, stderr } = await sign(folder, scratchFile(`${folder}/key.pem`, privatePem));
    expect([code, stderr]).toEqual([2, expect.stringContaining('key.pem is the private key')]);
  });
});
