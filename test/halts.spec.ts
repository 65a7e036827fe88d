import { holdRule, PUBLISH, Publishing } from './support/approvals';
import { toolwarden } from './support/cli';
import { shared } from './support/stack';
import { Workspace } from './support/workspace';

const READ = { tool_name: 'read', target: 'repo:demo' };

test('a halt and its lifting each bind the very next call, 50 times in a row', async () => {
  const site = await Publishing.create();
  for (let round = 0; round < 50; round++) {
    const halt = await site.workspace.ok('POST', '/firewall/halts', {
      scope: 'workspace',
      reason: 'incident',
    });
    expect(await site.runner.evaluate(READ)).toMatchObject({
      allowed: false,
      verdict: 'deny',
      reason_code: 'halted',
      reason: 'this workspace is halted: incident',
      halt_id: halt.id,
    });
    await site.workspace.ok('DELETE', `/firewall/halts/${halt.id}`);
    expect(await site.codeOf(READ)).toBe('rule');
  }
});

test.each([
  [{ scope: 'workspace' }, [true, true, true, true]],
  [{ scope: 'subject', value: 'other' }, [false, false, false, true]],
  [{ scope: 'run', value: 'one' }, [true, false, true, false]],
])('%j stops its calls and revokes its approvals, for good', async (halt, isCovered) => {
  const [site, elsewhere] = [await Publishing.create(), await Publishing.create()];
  const other = await site.workspace.runner({ name: 'other' });
  const askers = [
    [site.runner, { run_id: 'one' }],
    [site.runner, { run_id: 'two' }],
    [site.runner, { run_id: 'three', session_id: 'one' }],
    [other, {}],
  ] as const;
  const grants: any[] = [];
  for (const [n, [runner, labels]] of askers.entries())
    grants.push(await site.granted({ ...labels, arguments: { n } }, runner));
  const waiting = site.runner.poll('nats', await site.hold({ run_id: 'one' }), isCovered[0] ? 15 : 0);
  const untouched = await elsewhere.granted({ run_id: 'one' });

  const { id } = await site.workspace.ok('POST', '/firewall/halts', halt);
  const codes = (calls: (index: number) => object) =>
    Promise.all(askers.map(([runner], index) => site.codeOf(calls(index), runner)));
  expect(await codes((index) => ({ ...READ, ...askers[index]?.[1] }))).toEqual(
    isCovered.map((covered) => (covered ? 'halted' : 'rule')),
  );
  expect((await waiting).state).toBe(isCovered[0] ? 'revoked' : 'pending');
  expect(await elsewhere.codeOf(untouched)).toBe('approved');
  expect((await elsewhere.workspace.api('DELETE', `/firewall/halts/${id}`)).status).toBe(404);

  await site.workspace.ok('DELETE', `/firewall/halts/${id}`);
  expect(await codes((index) => grants[index])).toEqual(
    isCovered.map((covered) => (covered ? 'approval_revoked' : 'approved')),
  );
  expect(await site.codeOf(await site.granted({ run_id: 'one', arguments: { after: true } }))).toBe(
    'approved',
  );
});

test("the operator's halt voids a workspace's open grants, and a member lifts it", async () => {
  const [site, elsewhere] = [await Publishing.create(), await Publishing.create()];
  const grant = await site.granted();
  const env = {
    TOOLWARDEN_CONTROL_URL: shared.control_url,
    TOOLWARDEN_OPERATOR_TOKEN: shared.operator_token,
  };
  const halt = (...args: string[]) => toolwarden(['workspaces', 'halt', '--json', ...args], { env });
  expect(await halt()).toMatchObject({ code: 2, stderr: expect.stringContaining('or give --all') });

  const [made] = (await halt(site.workspace.id, '--reason', 'restored')).lines();
  expect(made).toMatchObject({ scope: 'workspace', created_by: 'operator', reason: 'restored' });
  expect([await site.codeOf(READ), await elsewhere.codeOf(READ)]).toEqual(['halted', 'rule']);
  await site.workspace.ok('DELETE', `/firewall/halts/${made.id}`);
  expect([await site.codeOf(READ), await site.codeOf(grant)]).toEqual(['rule', 'approval_revoked']);
});

test('an approval that two runs share is revoked by a halt of either', async () => {
  const site = await Publishing.create();
  const id = await site.hold({ run_id: 'first' });
  expect(await site.hold({ run_id: 'zweiter Lauf ü' })).toBe(id);
  await site.workspace.ok('POST', '/firewall/halts', { scope: 'run', value: 'zweiter Lauf ü' });
  expect((await site.read(id)).state).toBe('revoked');
});

test('a run is tied to an approval from when it presents or spends it, and not before', async () => {
  const site = await Publishing.create({ retries: 2 });
  const haltBriefly = async (value: string) => {
    const { id } = await site.workspace.ok('POST', '/firewall/halts', { scope: 'run', value });
    await site.workspace.ok('DELETE', `/firewall/halts/${id}`);
  };
  const approval_id = await site.hold({ arguments: {} });
  await site.hold({ arguments: {}, approval_id, run_id: 'presenter' });
  await haltBriefly('presenter');
  expect((await site.read(approval_id)).state).toBe('revoked');

  const call = await site.granted({ operation_id: 'op' });
  await haltBriefly('latecomer');
  await site.runner.evaluate({ ...PUBLISH, run_id: 'latecomer' });
  const { allowed, decision_id } = await site.runner.evaluate({ ...call, run_id: 'spender' });
  expect(allowed).toBe(true);
  await site.runner.ask('nats', 'outcome', { decision_id, outcome: 'error', error_kind: 'transient' });
  await haltBriefly('spender');
  expect(await site.codeOf(call)).toBe('approval_revoked');
});

test('neither shadow mode nor the lack of a policy softens a halt, and it is always recorded', async () => {
  const site = await Publishing.create();
  await site.setRules([holdRule()], { shadow_mode: true });
  await site.workspace.ok('POST', '/firewall/halts', { scope: 'workspace' });
  expect(await site.runner.evaluate(PUBLISH)).toMatchObject({ allowed: false, reason_code: 'halted' });

  const bare = await Workspace.create();
  await bare.ok('PUT', '/firewall/settings', { observe_mode: false });
  await bare.ok('POST', '/firewall/halts', { scope: 'subject', value: 'runner' });
  expect((await (await bare.runner()).evaluate(READ)).allowed).toBe(false);
  await bare.awaitEvents(1, 'reason_code=halted');
});

test('halting twice needs one lift, and both are on record', async () => {
  const workspace = await Workspace.create();
  const halt = () => workspace.ok('POST', '/firewall/halts', { scope: 'run', value: 'r', reason: 'loop' });
  const [first, second] = await Promise.all([halt(), halt()]);
  expect((await workspace.ok('GET', '/firewall/halts')).items).toEqual([first]);
  await workspace.ok('DELETE', `/firewall/halts/${second.id}`);
  expect((await workspace.ok('GET', '/firewall/halts')).items).toEqual([]);
  expect((await workspace.ok('GET', '/firewall/halts?state=lifted')).items).toMatchObject([{ id: first.id }]);
  expect((await workspace.awaitEvents(4, 'type=change')).slice(2)).toMatchObject([
    { action: 'halt.created', details: { scope: 'run', value: 'r', reason: 'loop' } },
    { action: 'halt.lifted' },
  ]);
  expect((await workspace.api('POST', '/firewall/halts', { scope: 'run' })).body.error.message).toContain(
    'value: is required',
  );
});
