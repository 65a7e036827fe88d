import { holdRule, PUBLISH, Publishing } from './support/approvals';
import { shared, sql } from './support/stack';
import { type Runner, Workspace } from './support/workspace';

const READ = { tool_name: 'read', target: 'repo:demo' };
const TRANSIENT = { outcome: 'error', error_kind: 'transient' };

async function report(runner: Runner, { decision_id }: any, outcome: object = { outcome: 'ok' }) {
  expect(await runner.ask('nats', 'outcome', { decision_id, ...outcome })).toMatchObject({ decision_id });
}

const atOnce = (times: number, ask: (index: number) => Promise<any>) =>
  Promise.all(Array.from({ length: times }, (_, index) => ask(index)));

describe('attempt_id', () => {
  test.each([
    ['an allow', async () => READ],
    ['a denial', async () => ({ tool_name: 'other' })],
    ['a hold', async () => PUBLISH],
    ['a grant', (site: Publishing) => site.granted()],
    ['an operation', async () => ({ ...READ, operation_id: 'op' })],
    ['an approved operation', (site: Publishing) => site.granted({ operation_id: 'op' })],
  ])('%s is given again, and is on record once', async (_name, prepare) => {
    const site = await Publishing.create();
    const call = { ...(await prepare(site)), attempt_id: 'one', request_id: 'repeated' };
    const replies = await atOnce(12, () => site.runner.evaluate(call));

    const [first, ...others] = replies.filter(({ repeated }) => !repeated);
    expect(others).toEqual([]);
    expect(replies.filter(({ repeated }) => repeated)).toEqual(Array(11).fill({ ...first, repeated: true }));
    await site.runner.evaluate({ tool_name: 'last' });
    await site.workspace.awaitEvents(1, 'tool_name=last');
    const recorded = (await site.workspace.events('type=decision')).filter(
      ({ request_id }) => request_id === 'repeated',
    );
    expect(recorded).toMatchObject([{ decision_id: first.decision_id, attempt_id: 'one' }]);
  });

  test('it covers only the same key, attempt and call', async () => {
    const site = await Publishing.create();
    const call = { ...(await site.granted()), attempt_id: 'one' };
    expect(await site.codeOf(call)).toBe('approved');
    expect(await site.codeOf({ ...call, attempt_id: 'two' })).toBe('approval_replayed');
    expect(await site.codeOf(call, await site.workspace.runner())).toBe('approval_replayed');
    expect(await site.codeOf({ ...call, runner_id: 'another' })).toBe('approval_replayed');
    expect(await site.codeOf({ ...call, arguments: {} })).toBe('approval_scope');
    expect(await site.codeOf({ ...call, request_id: 'second try' })).toBe('approved');
  });

  test('it ends with the outcome, or after 60 seconds', async () => {
    const site = await Publishing.create();
    const [reported, late] = [await site.granted(), await site.granted({ arguments: {} })].map((call) => ({
      ...call,
      attempt_id: 'one',
    })) as [object, object];
    await report(site.runner, await site.runner.evaluate(reported));
    expect(await site.codeOf(reported)).toBe('approval_replayed');

    const age = (decision: any, seconds: number) =>
      sql(
        shared.stores.DATABASE_URL,
        'UPDATE attempts SET expires_at = expires_at - make_interval(secs => $2) WHERE decision_id = $1',
        [decision.decision_id, seconds],
      );
    const first = await site.runner.evaluate(late);
    await age(first, 50);
    expect(await site.codeOf(late)).toBe('approved');
    await age(first, 10);
    expect(await site.codeOf(late)).toBe('approval_replayed');

    const plain = { ...READ, attempt_id: 'one' };
    const allowed = await site.runner.evaluate(plain);
    await report(site.runner, allowed);
    expect((await site.runner.evaluate(plain)).decision_id).not.toBe(allowed.decision_id);
  });

  test('the policy, halts and the key are checked again', async () => {
    const site = await Publishing.create();
    const calls = [await site.granted(), READ].map((call) => ({ ...call, attempt_id: 'one' }));
    const codes = () => Promise.all(calls.map((call) => site.codeOf(call)));
    expect(await codes()).toEqual(['approved', 'rule']);
    await site.setRules([holdRule({ reviewers: 2 })]);
    expect(await codes()).toEqual(['approval_replayed', 'default_verdict']);
    await site.setRules([]);
    expect(await codes()).toEqual(['default_verdict', 'default_verdict']);
    await site.setRules(site.policy.rules);
    await site.workspace.ok('POST', '/firewall/halts', { scope: 'workspace' });
    expect(await codes()).toEqual(['halted', 'halted']);
    await site.workspace.ok('DELETE', `/keys/${site.runner.issued.id}`);
    expect(await codes()).toEqual(['unauthenticated', 'unauthenticated']);
  });
});

describe('operation_id', () => {
  test('of many that race one is allowed, and a repeat hears the state and result', async () => {
    const site = await Publishing.create();
    const call = { ...READ, operation_id: 'op' };
    const replies = await atOnce(30, (index) =>
      site.runner.evaluate({ ...call, attempt_id: `attempt-${index}` }),
    );
    const [winner, ...others] = replies.filter(({ allowed }) => allowed);
    expect(others).toEqual([]);
    const operation = { id: 'op', state: 'running', runs: 1, decision_id: winner.decision_id, result: null };
    expect(replies.filter(({ allowed }) => !allowed)).toMatchObject(
      Array(29).fill({ verdict: 'deny', reason_code: 'operation_repeated', operation }),
    );

    // A runner that was refused ran nothing, so its report says nothing of the operation.
    await report(
      site.runner,
      replies.find(({ allowed }) => !allowed),
      TRANSIENT,
    );
    await report(site.runner, winner, { outcome: 'ok', cost_cents: 3 });
    expect((await site.runner.evaluate(call)).operation).toEqual({
      ...operation,
      state: 'succeeded',
      result: { outcome: 'ok', cost_cents: 3 },
    });
    expect(await site.codeOf({ ...call, arguments: { other: true } })).toBe('operation_conflict');
    expect(await site.codeOf(call, await site.workspace.runner({ name: 'other' }))).toBe('rule');
  });

  test.each([[undefined], ['other'], ['permission']])(
    'after an error of kind %s it does not run again',
    async (error_kind) => {
      const site = await Publishing.create();
      const call = { ...READ, operation_id: 'op' };
      await report(site.runner, await site.runner.evaluate(call), { outcome: 'error', error_kind });
      expect(await site.runner.evaluate(call)).toMatchObject({
        allowed: false,
        operation: { state: 'failed' },
      });
    },
  );

  test('after a transient error exactly one retry is allowed', async () => {
    const site = await Publishing.create();
    const call = { ...READ, operation_id: 'op' };
    for (let runs = 1; runs <= 4; runs++) {
      const allowed = (await atOnce(10, () => site.runner.evaluate(call))).filter((reply) => reply.allowed);
      expect(allowed).toMatchObject([{ operation: { runs } }]);
      await report(site.runner, allowed[0], TRANSIENT);
    }
  });

  test.each([0, 2])('under an approval it runs again at most retries = %i times', async (retries) => {
    const site = await Publishing.create({ retries });
    const call = await site.granted({ operation_id: 'op' });
    for (let run = 0; run <= retries; run++) {
      const replies = await atOnce(8, () =>
        site.runner.evaluate(run === 2 ? { ...call, approval_id: undefined } : call),
      );
      expect(replies.map(({ reason_code }) => reason_code).sort()).toEqual([
        'approved',
        ...Array(7).fill('operation_repeated'),
      ]);
      await report(
        site.runner,
        replies.find(({ allowed }) => allowed),
        TRANSIENT,
      );
      expect(await site.codeOf({ ...call, operation_id: 'another' })).toBe('approval_replayed');
    }
    expect(await site.codeOf(call)).toBe('operation_repeated');
    expect(await site.list()).toHaveLength(1);
  });

  test("retries end with the grant's time, a revocation, a halt, or a stricter rule", async () => {
    const site = await Publishing.create({ retries: 5 });
    const failedOnce = async (name: string) => {
      const call = await site.granted({ operation_id: name, run_id: name });
      await report(site.runner, await site.runner.evaluate(call), TRANSIENT);
      return call;
    };
    const [expired, halted, tightened] = [
      await failedOnce('a'),
      await failedOnce('b'),
      await failedOnce('c'),
    ];
    await site.expireNow(expired.approval_id);
    expect(await site.codeOf(expired)).toBe('approval_expired');
    const halt = await site.workspace.ok('POST', '/firewall/halts', { scope: 'run', value: 'b' });
    await site.workspace.ok('DELETE', `/firewall/halts/${halt.id}`);
    expect(await site.codeOf(halted)).toBe('approval_revoked');
    const revoked = await failedOnce('d');
    for (let sent = 0; sent < 2; sent++)
      expect(await site.review('revoke', revoked.approval_id, 'enough')).toMatchObject({
        status: 200,
        body: { state: 'consumed' },
      });
    expect(await site.runner.evaluate(revoked)).toMatchObject({
      reason_code: 'approval_revoked',
      reason: expect.stringContaining('enough'),
    });
    expect((await site.review('approve', revoked.approval_id)).status).toBe(409);
    await site.setRules([holdRule({ retries: 0 })]);
    expect(await site.codeOf(tightened)).toBe('operation_repeated');
  });

  test('a repeat, a conflict and a dry run use no grant up and start nothing', async () => {
    const site = await Publishing.create();
    await site.runner.evaluate(await site.granted({ operation_id: 'op' }));
    const [same, other] = [await site.granted(), await site.granted({ arguments: {} })];
    expect(await site.codeOf({ ...same, operation_id: 'op' })).toBe('operation_repeated');
    expect(await site.codeOf({ ...other, operation_id: 'op' })).toBe('operation_conflict');
    expect(await site.list('state=approved')).toHaveLength(2);

    for (const dry_run of [true, true, false])
      expect(await site.codeOf({ ...READ, operation_id: 'new', dry_run })).toBe('rule');
    expect(await site.codeOf({ ...READ, operation_id: 'new', dry_run: true })).toBe('operation_repeated');
  });

  test('it works where nothing is recorded', async () => {
    const workspace = await Workspace.create();
    await workspace.ok('PUT', '/firewall/settings', { observe_mode: false });
    const runner = await workspace.runner();
    const call = { tool_name: 't', operation_id: 'op' };
    await report(runner, await runner.evaluate(call), TRANSIENT);
    expect(await runner.evaluate(call)).toMatchObject({ allowed: true, operation: { runs: 2 } });
    expect(await runner.evaluate(call)).toMatchObject({ reason_code: 'operation_repeated' });
  });
});
