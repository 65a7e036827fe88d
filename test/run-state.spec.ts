import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { bash } from './support/judging';
import { metric, shared } from './support/stack';
import { DOORS, Workspace } from './support/workspace';

const CAP = { label: 'budget', verdict: 'cap_cost', cap_cost_cents: 100 };

async function underPolicy(document: object) {
  const workspace = await Workspace.create();
  await workspace.policy({ default_verdict: 'allow', ...document });
  const runner = await workspace.runner();
  const ask = (call: object) => runner.evaluate({ tool_name: 't', run_id: 'run', ...call });
  const report = ({ decision_id }, outcome: object) =>
    runner.ask('nats', 'outcome', { decision_id, ...outcome });
  const review = ({ approval }, decision = 'approve') =>
    workspace.ok('POST', `/firewall/approvals/${approval.id}/${decision}`);
  /** Exactly this much of the cap is left. */
  const expectLeft = async (cents: number) => {
    const tries = [cents, cents + 1].map((cost_cents) => ask({ cost_cents, dry_run: true }));
    expect((await Promise.all(tries)).map(({ allowed }) => allowed)).toEqual([true, false]);
  };
  return { workspace, runner, ask, report, review, expectLeft };
}

describe('a cap', () => {
  test('of 100 allows exactly 100 of 200 concurrent calls of 1 cent, on two evaluators', async () => {
    const { ask } = await underPolicy({ rules: [CAP] });
    for (let round = 0; round < 5; round++) {
      const decisions = await Promise.all(
        Array.from({ length: 200 }, () => ask({ cost_cents: 1, run_id: `run-${round}` })),
      );
      const count = (code: string) => decisions.filter(({ reason_code }) => reason_code === code).length;
      expect([count('default_verdict'), count('cost_cap')]).toEqual([100, 100]);
    }
    const denials = await metric(
      shared.evaluation_urls,
      'toolwarden_decisions_total{verdict="deny",reason_code="cost_cap"',
    );
    expect(denials).toEqual([expect.any(Number), expect.any(Number)]);
  });

  test('is kept apart for each workspace and subject', async () => {
    const [first, second] = [await underPolicy({ rules: [CAP] }), await underPolicy({ rules: [CAP] })];
    await first.ask({ cost_cents: 70 });
    await second.expectLeft(100);
    const other = await first.workspace.runner({ name: 'other' });
    expect((await other.evaluate({ tool_name: 't', run_id: 'run', cost_cents: 100 })).allowed).toBe(true);
  });

  test('counts a repeated attempt once, and a reported cost in place of its estimate', async () => {
    const { ask, report, expectLeft, workspace } = await underPolicy({ rules: [CAP] });
    const call = { cost_cents: 60, attempt_id: randomUUID() };
    const decisions = await Promise.all(Array.from({ length: 10 }, () => ask(call)));
    expect(new Set(decisions.map(({ decision_id, allowed }) => `${decision_id} ${allowed}`)).size).toBe(1);
    expect(decisions.filter(({ repeated }) => !repeated)).toMatchObject([{ allowed: true }]);
    await expectLeft(40);

    await report(decisions[0], { outcome: 'ok', cost_cents: 45 });
    await report(decisions[0], { outcome: 'ok', cost_cents: 0 });
    await expectLeft(55);
    expect((await ask(call)).reason_code).toBe('cost_cap');
    await workspace.awaitEvents(2);
  });

  test('counts a held call when its grant is spent, once however many present it', async () => {
    const hold = { label: 'review', tool_name_glob: 'pay', verdict: 'pending_approval' };
    const { ask, review, expectLeft } = await underPolicy({ rules: [CAP, hold] });
    const call = { tool_name: 'pay', cost_cents: 60 };
    const held = await ask(call);
    expect((await ask({ ...call, approval_id: randomUUID() })).reason_code).toBe('approval_scope');
    await expectLeft(100);

    await review(held);
    const tries = Array.from({ length: 20 }, () => ({
      ...call,
      approval_id: held.approval.id,
      attempt_id: randomUUID(),
    }));
    const decisions = await Promise.all(tries.map(ask));
    expect(decisions.filter(({ allowed }) => allowed)).toHaveLength(1);
    expect(await ask(tries[decisions.findIndex(({ allowed }) => allowed)])).toMatchObject({
      allowed: true,
      repeated: true,
    });
    await expectLeft(40);
  });

  test('does not count an operation that is not run again', async () => {
    const { ask, expectLeft } = await underPolicy({ rules: [CAP] });
    const call = { cost_cents: 60, operation_id: 'once' };
    expect([(await ask(call)).allowed, (await ask(call)).reason_code]).toEqual([true, 'operation_repeated']);
    expect((await ask({ ...call, operation_id: 'other' })).reason_code).toBe('cost_cap');
    await expectLeft(40);
  });
});

describe('after_denial: hold', () => {
  const [merge, admin] = [bash('gh pr merge 12'), bash('gh pr merge 12 --admin')];

  test('holds an admin merge after the forge refused a merge, and a person can let it through', async () => {
    const { ask, report, review, workspace } = await underPolicy({ after_denial: 'hold' });
    await report(await ask(merge), { outcome: 'error', error_kind: 'permission' });
    const held = await ask(admin);
    expect(held).toMatchObject({
      verdict: 'pending_approval',
      reason_code: 'after_denial',
      approval: { state: 'pending' },
    });
    expect(held.reason).toContain('gh pr merge 12 --admin');
    expect((await ask({ ...admin, run_id: 'other' })).allowed).toBe(true);

    expect(await review(held)).toMatchObject({
      rule_changed: false,
      effects: expect.arrayContaining(['bypass_protection']),
    });
    expect((await ask({ ...admin, approval_id: held.approval.id })).reason_code).toBe('approved');
    expect(JSON.stringify(await workspace.awaitEvents(3, 'type=approval'))).not.toContain('--admin');
  });

  test('holds nothing after a transient error', async () => {
    const { ask, report } = await underPolicy({ after_denial: 'hold' });
    await report(await ask(merge), { outcome: 'error', error_kind: 'transient' });
    expect([(await ask(merge)).allowed, (await ask(admin)).allowed]).toEqual([true, true]);
  });

  test.each([
    ['approve', true],
    ['reject', false],
  ])('after a reviewer chose to %s a held push, another road is open: %s', async (decision, isOpen) => {
    const rules = [{ label: 'review', command_glob: 'git push *', verdict: 'pending_approval' }];
    const { ask, review } = await underPolicy({ after_denial: 'hold', rules });
    const held = await ask(bash('git push'));
    expect((await ask({ ...merge, dry_run: true })).reason_code).toBe('after_denial');
    await review(held, decision);
    for (let again = 0; again < 2; again++) await ask({ ...bash('git push'), approval_id: held.approval.id });
    expect((await ask(merge)).allowed).toBe(isOpen);
  });
});

test.each([
  [{ ...CAP, cap_cost_cents: 2 }],
  [{ label: 'thrice', sequence: { steps: [{ min_count: 3 }] }, verdict: 'deny' }],
])('concurrent operations, alone or among other calls, do not get past %j', async (rule) => {
  const { ask } = await underPolicy({ rules: [rule] });
  for (let every = 1; every <= 4; every++) {
    const calls = Array.from({ length: 40 }, (_, index) => ({
      run_id: `run-${every}`,
      cost_cents: 1,
      operation_id: index % every ? undefined : randomUUID(),
    }));
    expect((await Promise.all(calls.map(ask))).filter(({ allowed }) => allowed)).toHaveLength(2);
  }
});

test('a sequence counts a held step only once it has run, and outlasts an edit', async () => {
  const rules = [
    { label: 'review', tool_name_glob: 'backup', verdict: 'pending_approval' },
    {
      label: 'after a backup',
      sequence: { steps: [{ tool_name_glob: 'backup' }, { tool_name_glob: 'wipe' }] },
      verdict: 'allow',
    },
  ];
  const { ask, review, workspace } = await underPolicy({ default_verdict: 'deny', rules });
  const held = await ask({ tool_name: 'backup' });
  await ask({ tool_name: 'backup', approval_id: held.approval.id });
  expect((await ask({ tool_name: 'wipe' })).allowed).toBe(false);
  await review(held);
  await ask({ tool_name: 'backup', approval_id: held.approval.id });
  await workspace.policy({ default_verdict: 'deny', rules: rules.slice(1) });
  expect((await ask({ tool_name: 'wipe' })).allowed).toBe(true);
});

test('a policy without such rules keeps nothing in Redis', async () => {
  const redis = new Redis(shared.stores.REDIS_URL);
  const keysAfterCall = async (rule: object) => {
    const { ask, workspace } = await underPolicy({ rules: [rule] });
    await ask(bash('git push', { cost_cents: 5 }));
    return redis.keys(`toolwarden:run:{${workspace.id}}:*`);
  };
  try {
    expect(await keysAfterCall({ label: 'mark', effects: ['publish'], verdict: 'audit' })).toEqual([]);
    expect(await redis.ttl((await keysAfterCall(CAP))[0])).toBeGreaterThan(80_000);
  } finally {
    redis.disconnect();
  }
});

describe.each(DOORS)('a plan over %s', (door) => {
  test('goes on from where its run stands, and holds, spends and records nothing', async () => {
    const hold = { label: 'review', effects: ['publish'], verdict: 'pending_approval' };
    const { ask, runner, expectLeft, workspace } = await underPolicy({ rules: [CAP, hold] });
    await ask({ cost_cents: 30 });
    const step = { tool_name: 't', run_id: 'run', cost_cents: 40 };
    const plan = await runner.ask(door, 'evaluate_plan', {
      steps: [step, step, { ...step, run_id: 'new' }, bash('git push')],
    });
    expect(plan.allowed).toBe(false);
    expect(plan.decisions.map(({ verdict }) => verdict)).toEqual([
      'allow',
      'deny',
      'allow',
      'pending_approval',
    ]);
    expect((await runner.ask(door, 'evaluate_plan', { steps: [step] })).allowed).toBe(true);
    await expectLeft(70);
    expect((await workspace.ok('GET', '/firewall/approvals')).items).toEqual([]);
    await ask({ tool_name: 'last' });
    expect((await workspace.awaitEvents(2)).at(-1).tool_name).toBe('last');

    await workspace.ok('POST', '/firewall/halts', { scope: 'run', value: 'run' });
    expect((await runner.ask(door, 'evaluate_plan', { steps: [step] })).decisions).toMatchObject([
      { reason_code: 'halted' },
    ]);
  });

  test('that is too long or has a bad step is refused whole', async () => {
    const { runner } = await underPolicy({});
    const error = async (steps: unknown[]) => (await runner.ask(door, 'evaluate_plan', { steps })).error;
    expect(await error(Array(200).fill({ tool_name: 't' }))).toBeUndefined();
    expect((await error(Array(201).fill({ tool_name: 't' }))).code).toBe('too_large');
    expect((await error([])).code).toBe('invalid_request');
    expect((await error([{ tool_name: 't' }, { tool_name: 't', argumnets: {} }])).message).toContain(
      'steps[1].argumnets',
    );
  });
});
