import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, cpSync, rmSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { CLI } from '@toolwarden/harness';
import { scratch, scratchFile, toolwarden } from './support/cli';
import { after, before, CLIENTS, hook, refusalIn, silence } from './support/hooks';

const PRESET = ['--preset', 'coding-agent-offline'];
const policyOf = (name: string, rules: object[], fields = {}) => [
  '--policy',
  scratchFile(name, JSON.stringify({ name, default_verdict: 'allow', rules, ...fields })),
];
const refusal = async (flags: string[], event: unknown = before('gemini', 'ls'), options = {}) =>
  refusalIn('gemini', await hook('gemini', flags, event, options));

describe('with no server', () => {
  test.each(CLIENTS)(
    '%s: a preset allows in silence, denies, and asks or refuses on a hold',
    async (client) => {
      const [allowed, denied, held] = await Promise.all(
        ['npm test', 'git push --force', 'git push'].map((command) =>
          hook(client, PRESET, before(client, command)),
        ),
      );
      expect(allowed).toEqual(silence(client));
      expect(refusalIn(client, denied)).toContain('no going around a protection');
      if (client === 'claude-code') expect(held.hookSpecificOutput.permissionDecision).toBe('ask');
      else expect(refusalIn(client, held)).toMatch(/publishing needs a person.*cannot ask/);
    },
  );

  test('options may come before the client', async () => {
    const input = JSON.stringify(before('gemini', 'git push -f'));
    const { lines } = await toolwarden(['--json', 'hook', ...PRESET, 'gemini'], { input });
    expect(refusalIn('gemini', lines()[0])).toContain('denied');
  });

  test('SQL in a command is parsed', async () => {
    expect(await hook('gemini', PRESET, before('gemini', 'psql -c "SELECT 1"'))).toBeUndefined();
    expect(await refusal(PRESET, before('gemini', 'psql -c "TRUNCATE a"'))).toContain('destroying');
  });

  test('a question carries the redacted input, and cannot stand in for two reviewers', async () => {
    const flags = policyOf('held.json', [
      { label: 'redact', verdict: 'sanitize', sanitize: { custom: ['hunter\\d'] }, continue: true },
      { label: 'two', command_glob: 'deploy *', verdict: 'pending_approval', approval: { reviewers: 2 } },
      { label: 'one', verdict: 'pending_approval' },
    ]);
    const ask = (command: string) => hook('claude-code', flags, before('claude-code', command));
    const question = await ask('login hunter2');
    expect(question.hookSpecificOutput).toMatchObject({
      permissionDecision: 'ask',
      updatedInput: { command: 'login [redacted:custom]' },
    });
    expect(JSON.stringify(question)).not.toContain('hunter2');
    expect(refusalIn('claude-code', await ask('deploy'))).toContain('2 reviewers');
  });

  test('an edit of the file binds the next call, even one that keeps its size', async () => {
    const denying = (command_glob: string) =>
      policyOf('edited.json', [{ label: 'no', command_glob, verdict: 'deny' }]);
    expect(await hook('gemini', denying('cp'), before('gemini', 'ls'))).toBeUndefined();
    expect(await refusal(denying('ls'))).toContain('denied');
    expect(await refusal(denying('ls'))).toContain('denied');
    rmSync(join(scratch, 'edited.json'));
    expect(await refusal(['--policy', 'edited.json'])).toContain('no such file');
  });

  test.each<[string, () => string[], RegExp]>([
    [
      'a sequence',
      () => ['--preset', 'coding-agent'],
      /needs run state.*after_denial.*"no upload after a secret"/,
    ],
    [
      'a cap',
      () => policyOf('cap.json', [{ label: 'c', verdict: 'cap_cost', cap_cost_cents: 1 }]),
      /cap_cost/,
    ],
    [
      'an invalid policy',
      () => policyOf('bad.json', [{ label: 'a', verdict: 'no' }]),
      /bad.json:1:\d+: rules/,
    ],
    [
      'a pipe for a policy',
      () => (execFileSync('mkfifo', [`${scratch}/pipe`]), ['--policy', 'pipe']),
      /regular/,
    ],
    ['an unknown preset', () => ['--preset', '../package'], /the presets are/],
    ['an unknown option', () => ['--polcy', 'a'], /--polcy/],
    ['two presets', () => [...PRESET, '--preset', 'agent-permissions'], /twice/],
    ['an empty file name', () => ['--policy', ''], /empty/],
  ])('%s is refused with the reason', async (_name, flags, reason) => {
    expect(await refusal(flags())).toMatch(reason);
  });

  test('input that cannot be read is refused, unless the tool has run', async () => {
    const [event, padding] = [before('gemini', 'ls'), 'x'.repeat(6 * 1024 * 1024)];
    expect(await refusal(PRESET, 'nonsense')).toContain('not valid JSON');
    expect(await refusal(PRESET, { ...event, padding })).toContain('at most');
    expect(await hook('gemini', PRESET, after('gemini', event, { padding }))).toBeUndefined();
    expect(await hook('gemini', ['--polcy'], after('gemini', event))).toBeUndefined();
  });

  test('a call that takes too long to judge is refused in time', async () => {
    const slow = Array.from({ length: 2 }, (_unused, index) => ({
      label: `rule ${index}`,
      args_match: {
        clauses: [{ path: '$.text', op: 'regex', value: `(a|b)*a(a|b){${30 + index}}c` }],
      },
      verdict: 'deny',
    }));
    // A text without a pattern, on which the expressions take far longer than they are charged for.
    const text = `${Buffer.from(randomBytes(3_000_000).map((byte) => 97 + (byte % 2))).toString()} c`;
    const event = before('gemini', '', { tool_name: 'note', tool_input: { text } });
    const flags = policyOf('slow.json', slow);
    expect(await hook('gemini', flags, before('gemini', 'ls'))).toBeUndefined();
    expect(await refusal([...flags, '--timeout', '3'], event)).toContain('too long to analyse');
  });

  test('input that never ends is refused in time', async () => {
    const child = spawn(process.execPath, [CLI, 'hook', 'gemini', ...PRESET, '--timeout', '1']);
    expect(refusalIn('gemini', JSON.parse(await text(child.stdout)))).toContain('the input did not end');
  });
});

describe('a server that does not answer as it should', () => {
  async function against(listener: RequestListener | undefined, flags: string[] = []) {
    const server = createServer(listener).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const env = {
      TOOLWARDEN_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      TOOLWARDEN_KEY: 'twk_a',
    };
    try {
      const event = before('gemini', 'ls');
      const [reason, afterwards] = await Promise.all([
        refusal(flags, event, { env }),
        hook('gemini', flags, after('gemini', event), { env }),
      ]);
      expect(afterwards).toBeUndefined();
      expect(reason).not.toContain('twk_a');
      return reason;
    } finally {
      server.close().closeAllConnections();
    }
  }
  const WAY_OUT = /"toolwarden up".*"toolwarden hook uninstall gemini"/;

  test('is refused with the way to start it or remove the hook', async () => {
    expect(await refusal([])).toMatch(WAY_OUT);
    expect(await against((request) => request.socket.destroy())).toMatch(WAY_OUT);
    expect(await against((_request, response) => response.end('{}'))).toMatch(/not as Toolwarden does/);
    expect(await against(() => undefined, ['--timeout', '6'])).toMatch(WAY_OUT);
  });

  test('a key goes neither to another address than its own, nor to one that came with the repository', async () => {
    const asked = jest.fn((_request, response) => response.end('{}'));
    const server = createServer(asked).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const gateway_url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const env = { TOOLWARDEN_URL: 'https://firewall.example', TOOLWARDEN_KEY: 'twk_a' };
    const stack = scratchFile(
      'stack.json',
      JSON.stringify({ gateway_url, pids: { up: [process.pid] }, runner: { key: 'a' } }),
    );
    chmodSync(join(scratch, stack), 0o644);
    try {
      expect(await refusal(['--url', gateway_url], undefined, { env })).toContain('another server');
      expect(await refusal(['--data', scratch])).toMatch(WAY_OUT);
      expect(asked).not.toHaveBeenCalled();
    } finally {
      server.close();
    }
  });

  test.each([
    [{ TOOLWARDEN_URL: 'nats://127.0.0.1', TOOLWARDEN_KEY: 'twk_a' }, 'HTTP address'],
    [{ TOOLWARDEN_URL: 'http://127.0.0.1' }, 'no key'],
  ])('%j is refused before anything is sent', async (env, reason) => {
    expect(await refusal([], undefined, { env })).toContain(reason);
  });
});

test('an unknown client, and a copy that is not built or is damaged, exit with 2', async () => {
  expect(await toolwarden(['hook', 'claude'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/claude-code/),
  });
  const copy = (path: string) => cpSync(path, join(scratch, 'copy', path), { recursive: true });
  const run = () => spawnSync(process.execPath, [join(scratch, 'copy/bin/toolwarden.js'), 'hook', 'codex']);
  copy('bin');
  expect([run().status, String(run().stderr)]).toEqual([2, expect.stringMatching(/not built/)]);
  copy('dist/apps/cli/src/hooks');
  expect([run().status, String(run().stderr)]).toEqual([2, expect.stringMatching(/refused/)]);
});
