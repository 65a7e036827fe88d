import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { SERVICES } from '@toolwarden/contracts';
import { example, scratchFile, toolwarden } from './support/cli';

const check = (calls: string, options = {}) =>
  toolwarden(['check', '--json', '--policy', example('policy.yaml'), calls], options);

describe('check', () => {
  test('gives one decision for each call, in order, and a summary for people', async () => {
    const { code, lines } = await check(example('calls.jsonl'));
    expect([code, lines().map(({ verdict }) => verdict)]).toEqual([
      0,
      ['allow', 'allow', 'pending_approval', 'deny', 'audit'],
    ]);
    const { stdout } = await toolwarden([
      'check',
      '--policy',
      example('policy.yaml'),
      example('calls.jsonl'),
    ]);
    expect(stdout).toMatch(/Decided 5 calls\.[^]*pending_approval +1\n +large payments +1/);
  });

  test('reads a file with a BOM, CRLF, blank lines and comments, or standard input, as it reads a clean one', async () => {
    const clean = readFileSync(example('calls.jsonl'), 'utf8');
    const saved = `\ufeff${clean.replaceAll('\n', '  \r\n\r\n  // résumé\r\n')}`.trimEnd();
    const { stdout } = await check(example('calls.jsonl'));
    expect((await check(scratchFile('saved.jsonl', saved))).stdout).toBe(stdout);
    expect((await check('-', { input: clean })).stdout).toBe(stdout);
  });

  test('names each bad line by number, and still decides the others', async () => {
    const text = [
      '{"tool_name":"get_a"}',
      '',
      '{"tool":"x"}',
      '{"tool_name":"é"}',
      '{"tool_name"',
      '{"tool_name":"delete_a"}',
    ].join('\n');
    const { code, stderr, lines } = await check(scratchFile('bad.jsonl', Buffer.from(text, 'latin1')));
    expect(code).toBe(2);
    expect(stderr).toMatch(
      /bad.jsonl:3: tool: unknown field[^]*bad.jsonl:4: not UTF-8[^]*bad.jsonl:5:\d+: not valid JSON/,
    );
    expect(lines().map(({ verdict, error }) => verdict ?? error.message.slice(0, 6))).toEqual([
      'allow',
      'line 3',
      'line 4',
      'line 5',
      'deny',
    ]);
  });

  test("judges by a line's subject", async () => {
    const policy = scratchFile(
      'ops.yaml',
      'name: p\nrules: [{ label: ops, subject_glob: ops, verdict: allow }]',
    );
    const input =
      '{"tool_name":"t","subject":"ops","at":"2026-03-01T09:30:00Z","outcome":"ok"}\n{"tool_name":"t"}';
    const { lines } = await toolwarden(['--json', 'check', '--policy', policy, '-'], { input });
    expect(lines().map(({ verdict }) => verdict)).toEqual(['allow', 'audit']);
  });

  test("keeps an agent's control characters away from the terminal", async () => {
    const input = JSON.stringify({ tool_name: 'a\u001b[2J\u009b\u202eb\nallow' });
    const { stdout } = await toolwarden(['check', '--policy', example('policy.yaml'), '-'], { input });
    expect(stdout).toContain('a\\u001b[2J\\u009b\\u202eb\\u000aallow');
  });
});

describe('test', () => {
  test('passes the rule cases and the example', async () => {
    const { code, stdout } = await toolwarden([
      'test',
      ...['rules', 'commands', 'effects', 'destinations', 'run-state'].map((name) =>
        resolve(`test/cases/${name}.yaml`),
      ),
      example('policy.test.yaml'),
    ]);
    expect([code, stdout]).toEqual([0, expect.stringContaining('158 passed, 0 failed')]);
  });

  test('says what differed, and exits with 1', async () => {
    const text =
      'policy: { name: p }\ncases:\n  - { name: wrong, call: { tool_name: t }, expect: { verdict: deny, rule: r, effects: [publish] } }';
    const { code, stdout } = await toolwarden(['test', scratchFile('failing.yaml', text)]);
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /failing.yaml:3: wrong\n.*expected "deny", got "audit"\n.*expected "r", got null\n.*publish is missing/,
    );
  });

  test('refuses a case that could not fail', async () => {
    const text =
      'policy: { name: p }\ncases:\n  - { name: a, call: { tool_name: t }, expect: {} }\n  - { name: b, call: { tool_name: t }, expect: { verdikt: deny } }';
    const { code, stderr } = await toolwarden(['test', scratchFile('empty.yaml', text)]);
    expect([code, stderr]).toEqual([
      2,
      expect.stringMatching(
        /empty.yaml:3:48: .*must expect something[^]*empty.yaml:4:50: .*verdikt: unknown field/,
      ),
    ]);
  });
});

test('policy lint tells a sound policy, a dead rule and an error apart', async () => {
  const lint = (file: string) => toolwarden(['policy', 'lint', file]);
  expect((await lint(example('policy.yaml'))).code).toBe(0);
  expect(
    await lint(
      scratchFile(
        'dead.yaml',
        'name: p\nrules:\n  - { label: a, verdict: allow }\n  - { label: b, verdict: deny }',
      ),
    ),
  ).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('dead.yaml:4:5: rules[1]: "b" can never match'),
  });
  expect(await lint(scratchFile('wrong.yaml', 'name: p\nenabled: 1\nrule: []'))).toMatchObject({
    code: 2,
    stderr: 'wrong.yaml:2:10: enabled: must be true or false\nwrong.yaml:3:1: rule: unknown field\n',
  });
});

test.each([
  [['frobnicate'], 2, 'unknown command'],
  [['check', 'calls.jsonl'], 2, '--policy'],
  [['check', '--policy', 'absent.yaml', '-'], 2, 'absent.yaml: no such file'],
  [['check', '--policy', example('policy.yaml'), '.'], 2, 'is a directory'],
  [['up', '--port', 'http'], 2, 'whole number'],
  [['serve', 'web'], 2, 'must be one of'],
  [['status'], 1, 'No stack is running'],
])('%j exits with %i and says why', async (args, code, message) => {
  expect(await toolwarden(args)).toMatchObject({ code, stderr: expect.stringContaining(message) });
});

test('secrets are written once, and never overwritten', async () => {
  const { lines } = await toolwarden(['secrets', '--json', 'deployment']);
  const credentials = SERVICES.map((service) => `${service}.creds`);
  expect(new Set(lines()[0].files)).toEqual(
    new Set([...credentials, 'nats.conf', 'redis.conf', 'bus-authority.json', 'audit.pub', 'compose.env']),
  );
  const reissued = await toolwarden(['bus', 'credentials', '--json', 'deployment']);
  expect(reissued.lines()[0].files).toEqual(credentials);
  expect((await toolwarden(['secrets', 'deployment'])).code).toBe(2);
});
