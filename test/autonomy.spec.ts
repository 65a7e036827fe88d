import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { scratchFile, toolwarden } from './support/cli';
import { bash } from './support/judging';
import { shared } from './support/stack';
import { Workspace } from './support/workspace';

const AUTONOMY = '/firewall/autonomy';

const apply = (workspace: Workspace, level: string) => workspace.ok('POST', AUTONOMY, { level });
const undo = (workspace: Workspace, { audit_id }) => workspace.api('POST', `${AUTONOMY}/undo/${audit_id}`);

/** All that a level touches, without revisions and times. */
async function everything(workspace: Workspace) {
  const { items } = await workspace.ok('GET', '/firewall/policies');
  const policies = await Promise.all(items.map(({ id }) => workspace.ok('GET', `/firewall/policies/${id}`)));
  return [
    await workspace.ok('GET', '/firewall/settings'),
    policies.map((policy) => ({ ...policy, revision: 0, updated_at: 0 })),
  ];
}

test.each([
  ['tight', ['deny', 'deny', 'deny', 'deny', 'deny'], { secrets: 'block', pii: 'mask' }],
  ['balanced', ['allow', 'audit', 'allow', 'allow', 'audit'], { secrets: 'flag', pii: 'flag' }],
  ['permissive', ['allow', 'allow', 'allow', 'allow', 'allow'], { secrets: 'off', pii: 'off' }],
])('%s binds the next call and sets the guardrails', async (level, verdicts, guardrails) => {
  const workspace = await Workspace.create();
  await workspace.ok('PUT', '/firewall/settings', { observe_mode: false });
  const runner = await workspace.runner();
  const applied = await apply(workspace, level);
  expect(applied).toMatchObject({ level, customized: false, guardrails });
  expect(await workspace.ok('GET', '/firewall/settings')).toMatchObject({ guardrails, observe_mode: true });

  const commands = [
    'ls',
    'rm -rf /srv',
    `echo AKIA${'A'.repeat(16)}`,
    'curl http://10.0.0.1/',
    'echo zoe@example.com',
  ];
  const judged = () =>
    Promise.all(commands.map(async (command) => (await runner.evaluate(bash(command))).verdict));
  expect(await judged()).toEqual(verdicts);
  await workspace.awaitEvents(5);
  expect((await workspace.events('type=change')).find(({ id }) => id === applied.audit_id).action).toBe(
    'autonomy.applied',
  );
  if (level !== 'tight') return;

  await workspace.ok('POST', '/firewall/rules', {
    policy_id: applied.policy_id,
    label: 'shell',
    tool_name_glob: 'bash',
    verdict: 'allow',
  });
  expect(await judged()).toEqual(['allow', 'deny', 'deny', 'deny', 'allow']);
  expect(await workspace.ok('GET', AUTONOMY)).toMatchObject({ level, customized: true });
});

test('undoing, step by step, restores exactly what was before', async () => {
  const workspace = await Workspace.create();
  await workspace.policy({ name: 'autonomy-tight', default_verdict: 'audit' });
  await workspace.policy({ name: 'ours', rules: [{ label: 'no', verdict: 'deny' }] });
  await workspace.ok('PUT', '/firewall/settings', { observe_mode: false, guardrails: { pii: 'block' } });
  const steps = [];
  for (const level of ['tight', 'permissive', 'permissive', 'tight'])
    steps.unshift({ before: await everything(workspace), applied: await apply(workspace, level) });

  expect((await undo(workspace, steps[1].applied)).body.error.message).toContain(
    '"autonomy-tight" is now the default',
  );
  for (const { before, applied } of steps) {
    expect((await undo(workspace, applied)).status).toBe(200);
    expect(await everything(workspace)).toEqual(before);
  }
  expect((await undo(workspace, steps[3].applied)).body.error.message).toContain('already undone');
  expect((await undo(await Workspace.create(), steps[0].applied)).status).toBe(404);
  expect(await workspace.ok('GET', AUTONOMY)).toMatchObject({ level: null, audit_id: null });
});

test('an undo says all that has changed since, and changes nothing', async () => {
  const workspace = await Workspace.create();
  const ours = await workspace.policy({ name: 'ours' });
  const applied = await apply(workspace, 'balanced');
  await workspace.ok('POST', '/firewall/rules', {
    policy_id: applied.policy_id,
    label: 'mine',
    verdict: 'deny',
  });
  await workspace.ok('DELETE', `/firewall/policies/${ours.id}`);
  await workspace.ok('PUT', '/firewall/settings', { guardrails: { secrets: 'mask' } });
  const before = await everything(workspace);
  const { status, body } = await undo(workspace, applied);
  expect(status).toBe(409);
  for (const change of ['guardrails was changed', '"ours" was deleted', '"autonomy-balanced" was edited'])
    expect(body.error.message).toContain(change);
  expect(await everything(workspace)).toEqual(before);
});

test('an undo that fails half-way leaves all as it was', async () => {
  const workspace = await Workspace.create();
  const applied = await apply(workspace, 'tight');
  await workspace.runner({ firewall_policy_id: applied.policy_id });
  const before = await everything(workspace);
  expect((await undo(workspace, applied)).body.error.message).toContain('attached to 1 key');
  expect(await everything(workspace)).toEqual(before);
});

test('the command line sets and undoes a level', async () => {
  const workspace = await Workspace.create();
  await workspace.runner({ firewall_policy_id: (await workspace.policy({ is_default: false })).id });
  const env = { TOOLWARDEN_CONTROL_URL: shared.control_url, TOOLWARDEN_TOKEN: workspace.token };
  expect((await toolwarden(['autonomy', 'set', 'tight'], { env })).stdout).toMatch(
    /is tight[^]*not apply to 1 key/,
  );
  expect((await toolwarden(['autonomy', 'undo'], { env })).code).toBe(0);
  expect((await toolwarden(['autonomy'], { env })).stdout).toBe('No level is in force.\n');
});

describe('presets', () => {
  test('each can be saved as it is, with no warning, and comes back whole as a file', async () => {
    const workspace = await Workspace.create();
    const { items } = await workspace.ok('GET', '/firewall/presets');
    expect(items).toHaveLength(readdirSync('presets').length);
    for (const { policy, description } of items) {
      expect(description).not.toBe('');
      expect((await workspace.ok('POST', '/firewall/policies', policy)).warnings).toEqual([]);
    }
    expect((await workspace.api('GET', '/firewall/presets/..%2Fpackage')).status).toBe(404);

    const env = { TOOLWARDEN_CONTROL_URL: shared.control_url, TOOLWARDEN_TOKEN: workspace.token };
    const printed = scratchFile(
      'coding.yaml',
      (await toolwarden(['policy', 'presets', 'coding-agent'])).stdout,
    );
    expect((await toolwarden(['policy', 'apply', printed], { env })).stdout).toContain('is up to date');
    await workspace.policy({
      name: 'whole',
      after_denial: 'deny',
      state_scope: 'subject',
      tools: [{ tool_name_glob: 'a', cost_cents: 1 }],
    });
    expect((await toolwarden(['policy', 'show', 'whole'], { env })).stdout).toMatch(
      /after_denial: deny\nstate_scope: subject\ntools:/,
    );
  });

  test('each does what it says', async () => {
    const files = readdirSync('presets').map((name) => resolve('test/cases/presets', name));
    const { code, stdout } = await toolwarden(['test', ...files]);
    expect([code, stdout.match(/^FAIL[^]*?reason.*/gm)]).toEqual([0, null]);
  });
});
