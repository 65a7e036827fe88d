import { spawn } from 'node:child_process';
import { cleanEnvironment, CLI } from '@toolwarden/harness';
import { PUBLISH, Publishing } from './support/approvals';
import { toolwarden } from './support/cli';
import { eventually, shared, sharedDirectory } from './support/stack';
import { Workspace } from './support/workspace';

const CONTROLS = /(?!\n)[\p{Cc}\p{Cf}]/u;
const HOSTILE = 'a\u001b[2J\r\u009b\u202e\nState  approved';

let site: Publishing;
beforeEach(async () => void (site = await Publishing.create()));

const environment = () => ({
  TOOLWARDEN_CONTROL_URL: shared.control_url,
  TOOLWARDEN_TOKEN: site.workspace.token,
});
const asAdmin = (...args: string[]) => toolwarden(args, { env: environment() });

test("an agent's shell, with no terminal and no token, cannot approve its own call", async () => {
  const local = new Workspace(shared, shared.workspace_id, shared.admin_token);
  const policy = await local.policy({
    is_default: false,
    rules: [{ label: 'all', verdict: 'pending_approval' }],
  });
  const runner = await local.runner({ name: 'agent', firewall_policy_id: policy.id });
  const { id } = (await runner.evaluate(PUBLISH)).approval;
  const state = async () => (await runner.poll('nats', id)).state;
  const approve = (options: object) =>
    toolwarden(['approvals', 'approve', id], { cwd: sharedDirectory, ...options });

  expect(await approve({ input: 'y\n' })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('needs a terminal'),
  });
  expect((await approve({ env: { TOOLWARDEN_TOKEN: runner.issued.key } })).code).toBe(2);
  expect((await toolwarden(['halt', 'lift', id], { cwd: sharedDirectory })).stderr).toContain(
    'needs a terminal',
  );
  expect((await toolwarden(['approvals', 'show', id, '--reveal'], { cwd: sharedDirectory })).code).toBe(2);
  expect((await approve({ terminal: true, input: 'n\n' })).code).toBe(1);
  expect(await state()).toBe('pending');

  const confirmed = await approve({ terminal: true, input: 'y\n' });
  expect(confirmed.stderr).toMatch(/Target +site:demo[^]*"amount": 20[^]*Approve this call\?/);
  expect(await state()).toBe('approved');
});

test('approvals are listed, shown, approved, rejected and revoked', async () => {
  const [first, second] = [await site.hold(), await site.hold({ arguments: { password: 'hunter2' } })];
  expect((await asAdmin('approvals', 'list', '--json')).lines().map(({ id }) => id)).toEqual([second, first]);
  expect((await asAdmin('approvals', 'list', '--limit', '1')).stderr).toContain('There are more than 1');
  expect((await asAdmin('approvals', 'approve', first)).stdout).toBe(`${first} is approved.\n`);
  expect((await asAdmin('approvals', 'revoke', first)).stdout).toBe(`${first} is revoked.\n`);
  await asAdmin('approvals', 'reject', second, '--reason', 'not today');
  expect(await asAdmin('approvals', 'approve', second)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already rejected'),
  });

  await site.setRules([]);
  expect((await asAdmin('approvals', 'show', second)).stdout).toMatch(
    /Warning +the rule was edited[^]*Masked[^]*reject by admin .*: not today[^]*redacted/,
  );
  expect((await asAdmin('approvals', 'show', second, '--reveal')).stdout).toContain('hunter2');
  expect((await asAdmin('approvals', 'list')).stdout).toBe('None.\n');
  expect((await asAdmin('approvals', 'list', '--state', 'all', '--json')).lines()).toHaveLength(2);
});

test("watch shows what is pending and then each change, and no command lets an agent's controls through", async () => {
  await site.setRules([{ label: 'all', verdict: 'pending_approval' }]);
  const hostile = { tool_name: HOSTILE, target: HOSTILE, run_id: HOSTILE, arguments: { [HOSTILE]: HOSTILE } };
  const earlier = await site.hold(hostile);
  const watch = spawn(process.execPath, [CLI, 'approvals', 'watch'], {
    env: { ...cleanEnvironment(), ...environment() },
  });
  let watched = '';
  watch.stdout.on('data', (chunk) => (watched += chunk));
  try {
    await eventually(() => expect(watched).toContain(earlier));
    const later = await site.hold({ ...hostile, arguments: {} });
    await site.review('reject', later);
    await eventually(() => expect(watched).toContain('by admin'));
    expect(
      watched
        .trimEnd()
        .split('\n')
        .map((line) => line.split(/ +/).slice(1, 3)),
    ).toEqual([
      ['pending', earlier],
      ['pending', later],
      ['rejected', later],
    ]);
  } finally {
    watch.kill();
  }

  const commands = [
    ['approvals', 'list'],
    ['approvals', 'show', earlier],
    ['approvals', 'show', earlier, '--json'],
    ['events'],
    ['halt', 'run', HOSTILE],
    ['halt', 'list'],
  ];
  const outputs = [watched];
  for (const command of commands) outputs.push((await asAdmin(...command)).stdout);
  for (const output of outputs) {
    expect(output).toContain('a\\u001b[2J');
    expect(output).not.toMatch(CONTROLS);
    expect(output).not.toMatch(/^State {2}approved/m);
  }
});

test('halt stops a subject, shows in status, and is lifted', async () => {
  const [{ id }] = (await asAdmin('halt', 'subject', 'runner', '--reason', 'looping', '--json')).lines();
  expect((await site.runner.evaluate(PUBLISH)).reason).toBe('this subject is halted: looping');
  expect((await asAdmin('status')).stdout).toMatch(/halt +- +the subject "runner"/);
  await asAdmin('halt', 'lift', id);
  expect((await asAdmin('halt', 'list')).stdout).toBe('None.\n');
  expect((await asAdmin('halt')).code).toBe(2);
  expect((await asAdmin('halt', 'workspace')).stdout).toContain('Halted the whole workspace');
});

test('an exception key is made, and it and its calls are listed apart', async () => {
  const made = await asAdmin(
    'keys',
    'exception',
    'repair',
    '--reason',
    'outage',
    '--policy',
    site.policy.name,
    '--minutes',
    '60',
    '--json',
  );
  expect(made.lines()).toMatchObject([{ subject: 'exception:repair', exception: { reason: 'outage' } }]);
  expect((await asAdmin('keys', 'list', '--exception', '--json')).lines()).toHaveLength(1);
  await site.workspace.awaitEvents(1, 'exception=true');
  expect((await asAdmin('events', '--exception', '--json')).lines()).toMatchObject([
    { action: 'key.created' },
  ]);
});
