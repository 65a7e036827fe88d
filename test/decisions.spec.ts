import { decisionEventSchema, decisionSchema, digestOf } from '@toolwarden/contracts';
import { metric, shared } from './support/stack';
import { DOORS, http, Workspace } from './support/workspace';

const LIMITED = {
  name: 'limited',
  default_verdict: 'deny',
  rules: [
    {
      label: 'small',
      tool_name_glob: 'refund',
      args_match: { clauses: [{ path: '$.amount', op: 'lte', value: 100 }] },
      verdict: 'allow',
    },
  ],
};

describe.each(DOORS)('over %s', (door) => {
  test('a call gets its decision, and the decision is on record', async () => {
    const workspace = await Workspace.create();
    const { id, revision } = await workspace.policy(LIMITED);
    const runner = await workspace.runner({ subject: 'support' });
    const labels = {
      run_id: 'r1',
      session_id: 's1',
      runner_id: 'pod-1',
      request_id: 'q1',
      target: 'order:A',
      cost_cents: 3,
    };

    const allowed = await runner.evaluate({ tool_name: 'refund', arguments: { amount: 5 }, ...labels }, door);
    const denied = await runner.evaluate({ tool_name: 'refund', arguments: '{"amount": 500}' }, door);

    expect(decisionSchema.strict().parse(allowed)).toMatchObject({
      allowed: true,
      verdict: 'allow',
      reason_code: 'rule',
      reason: 'small',
      policy: { id, name: 'limited', revision },
      rule: { id: 1, label: 'small' },
    });
    expect(denied).toMatchObject({
      allowed: false,
      verdict: 'deny',
      reason_code: 'default_verdict',
      rule: null,
    });
    const [first, second] = await workspace.awaitEvents(2);
    expect(decisionEventSchema.parse(first)).toMatchObject({
      ...allowed,
      ...labels,
      subject: 'support',
      key_id: runner.issued.id,
      stage: 'mcp',
      gap: false,
      arguments: { amount: 5 },
      arguments_digest: digestOf({ amount: 5 }),
    });
    expect(second).toMatchObject({
      ...denied,
      arguments: { amount: 500 },
      explanation: { passed_over: [{ rule: 'small' }] },
    });
  });

  test("a caller's repeated ids hide no decision from the record", async () => {
    const workspace = await Workspace.create();
    const runner = await workspace.runner();
    const send = () =>
      runner.evaluate({ tool_name: 't', request_id: 'same' }, door, { 'Nats-Msg-Id': 'same' });
    const decisions = await Promise.all(Array.from({ length: 50 }, send));

    const idsOf = (list: any[]) => list.map(({ decision_id }) => decision_id).sort();
    expect(idsOf(await workspace.awaitEvents(50))).toEqual(idsOf(decisions));
    expect(new Set(idsOf(decisions)).size).toBe(50);
  });

  test('only a live gateway key is served', async () => {
    const workspace = await Workspace.create();
    const runner = await workspace.runner();
    const codeWith = async (Authorization: string) =>
      (await runner.evaluate({ tool_name: 't' }, door, { Authorization })).error?.code;

    expect(await codeWith(`bearer ${runner.issued.key}`)).toBeUndefined();
    for (const wrong of ['', runner.issued.key, 'Bearer twk_unknown', `Bearer ${workspace.token}`]) {
      expect(await codeWith(wrong)).toBe('unauthenticated');
    }
    for (const scope of ['relay', 'watch']) {
      const other = await workspace.runner({ scope });
      expect((await other.evaluate({ tool_name: 't' }, door)).error.code).toBe('forbidden');
    }
  });
});

test('every verdict is HTTP 200, and an error has its own status', async () => {
  const workspace = await Workspace.create();
  await workspace.policy(LIMITED);
  const { key } = (await workspace.runner()).issued;
  const url = `${shared.gateway_url}/api/v1/firewall/evaluate`;
  const answers = [
    await http('POST', url, key, { tool_name: 'x' }),
    await http('POST', url, key, {}),
    await http('POST', url),
    await http('GET', url, key),
  ];
  expect(answers.map(({ status, body }) => [status, body.allowed])).toEqual(
    [200, 400, 401, 404].map((status) => [status, false]),
  );
});

test("a key's own policy comes first, then the default, then none", async () => {
  const workspace = await Workspace.create();
  const fallback = await workspace.policy({ name: 'fallback', default_verdict: 'deny' });
  const own = await workspace.policy({ name: 'own', is_default: false });
  const runner = await workspace.runner({ firewall_policy_id: own.id });
  const judgedBy = async () => (await runner.evaluate({ tool_name: 't' })).policy?.name;
  const disable = (policy: any) =>
    workspace.ok('PUT', `/firewall/policies/${policy.id}`, { ...policy, enabled: false });

  expect(await judgedBy()).toBe('own');
  await workspace.ok('PATCH', `/keys/${runner.issued.id}`, { firewall_policy_id: null });
  expect(await judgedBy()).toBe('fallback');
  await workspace.ok('PATCH', `/keys/${runner.issued.id}`, { firewall_policy_id: own.id });
  await disable(own);
  expect(await judgedBy()).toBe('fallback');
  await disable(fallback);
  expect(await runner.evaluate({ tool_name: 't' })).toMatchObject({
    allowed: true,
    reason_code: 'no_policy',
    policy: null,
  });
});

test('a name that only sounds like a secret is recorded as it is', async () => {
  const workspace = await Workspace.create();
  const call = { tool_name: 'auth:login', run_id: 'token=42', target: 'secret:prod' };
  await (await workspace.runner()).evaluate(call);
  expect(await workspace.awaitEvents(1, 'tool_name=auth:login')).toMatchObject([call]);
});

test('the subject that rules see is the key’s', async () => {
  const workspace = await Workspace.create();
  await workspace.policy({
    default_verdict: 'deny',
    rules: [{ label: 'ops', subject_glob: 'ops-*', verdict: 'allow' }],
  });
  const [ops, other] = [await workspace.runner({ name: 'ops-1' }), await workspace.runner()];
  expect((await ops.evaluate({ tool_name: 't' })).allowed).toBe(true);
  expect((await other.evaluate({ tool_name: 't', runner_id: 'ops-1' })).allowed).toBe(false);
});

test('gaps are recorded only while observing, and dry runs never', async () => {
  const workspace = await Workspace.create();
  const runner = await workspace.runner();
  await runner.evaluate({ tool_name: 'observed' });
  await workspace.ok('PUT', '/firewall/settings', { observe_mode: false });
  expect((await runner.evaluate({ tool_name: 'unobserved' })).allowed).toBe(true);
  await workspace.policy({ default_verdict: 'deny' });
  expect((await runner.evaluate({ tool_name: 'tried', dry_run: true })).verdict).toBe('deny');
  await runner.evaluate({ tool_name: 'covered' });

  await workspace.awaitEvents(1, 'tool_name=covered');
  expect((await workspace.events('type=decision')).map(({ tool_name, gap }) => [tool_name, gap])).toEqual([
    ['observed', true],
    ['covered', false],
  ]);
});

test('decisions, errors, latency and lag are in the metrics', async () => {
  const runner = await (await Workspace.create()).runner();
  await runner.evaluate({ tool_name: 't' });
  await runner.evaluate({});
  const total = async (series: string) =>
    (await metric(shared.evaluation_urls, series)).reduce((sum = 0, value = 0) => sum + value);

  expect(await total('toolwarden_decisions_total{verdict="allow",reason_code="no_policy"')).toBeGreaterThan(
    0,
  );
  expect(await total('toolwarden_errors_total{code="invalid_request"')).toBeGreaterThan(0);
  expect(await total('toolwarden_request_duration_count{subject="evaluate"')).toBeGreaterThan(1);
  expect(await metric(shared.audit_urls, 'toolwarden_consumer_lag')).toEqual([expect.any(Number)]);
});

test('every service answers its probes', async () => {
  for (const url of [
    shared.gateway_url,
    shared.control_url,
    ...shared.evaluation_urls,
    ...shared.audit_urls,
  ]) {
    for (const path of ['/healthz', '/readyz', '/metrics'])
      expect([path, (await http('GET', url + path)).status]).toEqual([path, 200]);
  }
});
