import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { example, scratchFile, toolwarden } from './support/cli';
import { shared, sharedDirectory } from './support/stack';
import { recordAsStale } from './support/stale';
import { Workspace } from './support/workspace';

let workspace: Workspace;
beforeEach(async () => void (workspace = await Workspace.create()));

const asAdmin = (args: string[], env = {}) =>
  toolwarden(args, {
    env: { TOOLWARDEN_CONTROL_URL: shared.control_url, TOOLWARDEN_TOKEN: workspace.token, ...env },
  });

async function natsEnvironment() {
  const [{ key }] = (
    await asAdmin(['keys', 'create', 'bot', '--json', '--creds-file', `${workspace.id}.creds`])
  ).lines();
  return {
    TOOLWARDEN_URL: shared.nats_url,
    TOOLWARDEN_KEY: key,
    TOOLWARDEN_NATS_CREDS_FILE: `${workspace.id}.creds`,
  };
}

test('replay gives the verdicts that check gives, and each call and outcome is on record once', async () => {
  const calls = Array.from({ length: 400 }, (_, index) => ({
    run_id: `run-${index % 37}`,
    request_id: String(index),
    tool_name: ['get_order', 'refund', 'delete_order', 'other'][index % 4],
    arguments: { amount: index % 150 },
    outcome: index % 5 === 0 ? { outcome: 'error', error_kind: 'transient' } : 'ok',
  }));
  const file = scratchFile('traffic.jsonl', calls.map((call) => JSON.stringify(call)).join('\n'));
  await asAdmin(['policy', 'apply', example('policy.yaml')]);

  const replayed = await asAdmin(['replay', '--json', file], await natsEnvironment());
  const checked = await toolwarden(['check', '--json', '--policy', example('policy.yaml'), file]);

  const essence = ({ verdict, rule, reason }: any) => ({ verdict, rule, reason });
  const decisions = replayed.lines();
  expect([replayed.code, decisions.map(essence)]).toEqual([0, checked.lines().map(essence)]);
  const events = await workspace.awaitEvents(400);
  for (const event of events) expect(event.decision_id).toBe(decisions[event.request_id].decision_id);
  const oneRun = events
    .filter(({ run_id }) => run_id === 'run-0')
    .map(({ request_id }) => Number(request_id));
  expect(oneRun).toEqual(oneRun.toSorted((left, right) => left - right));
  await workspace.awaitEvents(decisions.filter(({ allowed }) => allowed).length, 'type=outcome');
});

test('replay works over HTTP, sends nothing from a file with a bad line, and fails on refusals', async () => {
  const env = { TOOLWARDEN_URL: shared.gateway_url, TOOLWARDEN_KEY: (await workspace.runner()).issued.key };
  const bad = await asAdmin(['replay', scratchFile('half.jsonl', '{"tool_name":"t"}\n{}')], env);
  expect(bad).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('half.jsonl:2: tool_name: is required'),
  });
  expect((await asAdmin(['replay', example('calls.jsonl')], env)).stdout).toMatch(
    /Decided 5 calls over HTTP[^]*allow +5\n +\(no policy\) +5/,
  );
  await workspace.awaitEvents(5);
  const refused = await asAdmin(['replay', example('calls.jsonl')], {
    ...env,
    TOOLWARDEN_KEY: 'twk_unknown',
  });
  expect(refused).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('calls.jsonl:2: the key is not known'),
  });
});

test('policy apply shows a diff, and show, revisions, restore and delete follow it', async () => {
  const original = readFileSync(example('policy.yaml'), 'utf8');
  const edited = scratchFile('edited.yaml', original.replace('value: 100', 'value: 250'));
  const [{ revision }] = (await asAdmin(['policy', 'apply', '--json', example('policy.yaml')])).lines();

  expect((await asAdmin(['policy', 'apply', '--dry-run', edited])).stdout).toMatch(
    /^- +value: 100\n\+ +value: 250$/m,
  );
  expect((await asAdmin(['policy', 'apply', edited])).stdout).toContain('Saved "example"');
  const shown = scratchFile('shown.yaml', (await asAdmin(['policy', 'show', 'example'])).stdout);
  expect((await asAdmin(['policy', 'apply', shown])).stdout).toBe('"example" is up to date.\n');
  expect((await asAdmin(['policy', 'revisions', 'example', '--json'])).lines()).toHaveLength(2);

  expect((await asAdmin(['policy', 'restore', 'example', revision])).stdout).toMatch(/^\+ +value: 100$/m);
  expect((await asAdmin(['policy', 'delete', 'example'])).stderr).toContain('leaves no default policy');
  expect((await asAdmin(['policy', 'list'])).stdout).toBe('None.\n');
});

test('a policy with invisible characters survives show and apply', async () => {
  const clauses = [{ path: '$.a', op: 'in', value: ['zero\u200bwidth', 'tab\there', 'two\nlines\n'] }];
  await workspace.policy({ name: 'odd', rules: [{ label: 'r', verdict: 'deny', args_match: { clauses } }] });
  const shown = scratchFile('odd.yaml', (await asAdmin(['policy', 'show', 'odd'])).stdout);
  expect((await asAdmin(['policy', 'apply', shown])).stdout).toBe('"odd" is up to date.\n');
});

test('keys are created, attached, listed and revoked', async () => {
  await workspace.policy({ name: 'strict', is_default: false });
  expect((await asAdmin(['keys', 'create', 'bot', '--rate-limit', '50'])).stdout).toMatch(
    /twk_[^]*Calls a second +50\n[^]*BEGIN NATS USER JWT/,
  );
  await asAdmin(['keys', 'attach', 'bot', 'strict']);
  expect((await asAdmin(['keys', 'list'])).stdout).toMatch(/bot +bot +gateway +strict +active/);
  await asAdmin(['keys', 'detach', 'bot']);
  await asAdmin(['keys', 'revoke', 'bot']);
  expect((await asAdmin(['keys', 'list'])).stdout).toMatch(/bot +bot +gateway +\(default\) +revoked/);
  expect(await asAdmin(['keys', 'create', 'x', '--scope', 'all'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('scope: must be one of'),
  });
});

test('explain says why, and events finds the call', async () => {
  await asAdmin(['policy', 'apply', example('policy.yaml')]);
  const { decision_id } = await (
    await workspace.runner()
  ).evaluate({ tool_name: 'refund', arguments: { amount: '9' }, run_id: 'r' });
  const [event] = await workspace.awaitEvents(1);

  const { stdout } = await asAdmin(['explain', decision_id]);
  expect(stdout).toMatch(
    /Verdict +pending_approval[^]*Rule +large payments[^]*Doubt .*found text where a number belongs[^]*Passed over +no secrets/,
  );
  expect(
    (await asAdmin(['events', '--json', '--run-id', 'r', '--verdict', 'pending_approval'])).lines(),
  ).toMatchObject([{ decision_id }]);
  expect((await asAdmin(['explain', 'unknown'])).code).toBe(1);

  expect(stdout).not.toContain('Stale');
  const stale = await recordAsStale(workspace, event);
  expect((await asAdmin(['explain', stale.decision_id])).stdout).toMatch(/Stale +PostgreSQL was down/);
});

describe('with the stack that was started in this directory', () => {
  const here = (args: string[], options = {}) => toolwarden(args, { cwd: sharedDirectory, ...options });

  test('status reports stores, replicas, the stream and a round trip', async () => {
    const { code, stdout } = await here(['status']);
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/postgres +ok[^]*evaluation +ok +2 of 2[^]*stream +ok[^]*round trip +ok .*NATS/),
    ]);
  });

  test('the example runner gets a decision and reports its outcome', () => {
    const printed = execFileSync(process.execPath, [example('runner.mjs')], {
      cwd: sharedDirectory,
      encoding: 'utf8',
      env: {},
    });
    expect(printed).toMatch(/allowed: true[^]*recorded: true/);
  });

  test('a change is refused without a terminal or a token, and needs a yes on a terminal', async () => {
    const names = async () => (await here(['workspaces', 'list', '--json'])).lines().map(({ name }) => name);
    for (const args of [
      ['workspaces', 'create', 'a'],
      ['keys', 'create', 'a'],
      ['keys', 'revoke', 'runner'],
      ['policy', 'apply', example('policy.yaml')],
    ]) {
      expect(await here(args, { input: 'y\n' })).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('needs a terminal'),
      });
    }
    expect((await here(['workspaces', 'create', 'declined'], { terminal: true, input: 'n\n' })).code).toBe(1);
    expect(
      (await here(['workspaces', 'create', 'confirmed'], { terminal: true, input: 'y\n' })).stdout,
    ).toContain('twm_');
    expect((await names()).filter((name) => ['a', 'declined', 'confirmed'].includes(name))).toEqual([
      'confirmed',
    ]);
  });

  test('its token is never sent to an address from the environment', async () => {
    const result = await here(['keys', 'list'], { env: { TOOLWARDEN_CONTROL_URL: shared.control_url } });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('set both') });
  });
});
