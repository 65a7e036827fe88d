import { setTimeout } from 'node:timers/promises';
import { Gateway } from './support/mcp';
import { startRelay } from './support/relay';
import { eventually, metric, shared } from './support/stack';
import { http, type Runner, Workspace } from './support/workspace';

const CALL = { tool_name: 't' };
const LIMITED = { allowed: false, error: { code: 'rate_limited', retryable: true } };
const burst = (count: number, ask: () => Promise<any>) => Promise.all(Array.from({ length: count }, ask));

/** At one call a second, a plan of 200 steps leaves the key in debt for longer than a test runs. One replica hears of it. */
async function exhaust(runner: Runner) {
  const plan = { steps: Array.from({ length: 200 }, () => CALL) };
  await eventually(async () => expect((await runner.ask('nats', 'evaluate_plan', plan)).allowed).toBe(true));
  // Once in debt, no replica lets a call through; by itself each would let one through every second.
  await eventually(async () => {
    await setTimeout(1_100);
    expect(await burst(30, () => runner.evaluate(CALL))).toMatchObject(Array(30).fill(LIMITED));
  });
}

test('a key over its limit is refused on all replicas and doors, and its outcomes and other keys are not', async () => {
  const workspace = await Workspace.create();
  const [runner, other] = [await workspace.runner({ rate_limit_per_second: 1 }), await workspace.runner()];
  const gateway = await Gateway.create(undefined, shared, workspace);
  await gateway.add('shop');
  const client = await gateway.connect({ runner });
  const { decision_id } = await runner.evaluate(CALL);
  await exhaust(runner);

  const post = (path: string, body: object) =>
    http('POST', `${shared.gateway_url}/api/v1/firewall/${path}`, runner.issued.key, body);
  expect(await post('evaluate', CALL)).toMatchObject({ status: 429, body: LIMITED });
  expect(await post('evaluate_plan', { steps: [CALL] })).toMatchObject({ status: 429, body: LIMITED });
  expect(
    (await post('hooks/gemini', { tool_name: 'bash', tool_input: { command: 'ls' } })).body,
  ).toMatchObject({
    decision: 'deny',
    reason: expect.stringContaining('rate_limit_per_second'),
  });
  const called = await client.callTool({ name: 'shop__lookup' }).catch((error) => error.message);
  expect(JSON.stringify(called)).toContain('rate_limit_per_second');

  expect((await post('outcomes', { decision_id, outcome: 'ok' })).body).toMatchObject({ recorded: true });
  expect(await burst(30, () => other.evaluate(CALL))).toMatchObject(Array(30).fill({ allowed: true }));
  for (const shed of await metric(shared.evaluation_urls, 'toolwarden_shed_total{cause="key_rate"}'))
    expect(shed).toBeGreaterThan(0);

  await workspace.ok('PATCH', `/keys/${runner.issued.id}`, { rate_limit_per_second: null });
  for (let call = 0; call < 10; call++) expect((await runner.evaluate(CALL)).allowed).toBe(true);
});

test("a key without a limit has its workspace's, on the model relay and for polls too", async () => {
  const { post, workspace, runner, provider } = await startRelay({ settings: { rate_limit_per_second: 1 } });
  const asked = await burst(20, () => post('chat'));
  expect(new Set(asked.map(({ status }) => status))).toEqual(new Set([200, 429]));
  expect(provider.asked.length).toBeLessThan(20);
  const polls = await burst(20, () => runner.poll('nats', workspace.id));
  expect(new Set(polls.map(({ error }) => error.code))).toEqual(new Set(['not_found', 'rate_limited']));
});

test("a key's limit and its policy change apart, and only an admin changes the workspace's limits", async () => {
  const workspace = await Workspace.create();
  const policy = await workspace.policy({ is_default: false });
  const { id } = (await workspace.runner({ firewall_policy_id: policy.id })).issued;
  const patch = (body: object) => workspace.api('PATCH', `/keys/${id}`, body);
  expect((await patch({ rate_limit_per_second: 5 })).body.firewall_policy_id).toBe(policy.id);
  expect((await patch({ firewall_policy_id: null })).body.rate_limit_per_second).toBe(5);
  for (const bad of [0, 1.5, '5', 1e7])
    expect((await patch({ rate_limit_per_second: bad })).status).toBe(400);

  const developer = await workspace.member('developer');
  for (const change of [{ rate_limit_per_second: 5 }, { last_known_policy_seconds: 5 }])
    expect((await developer.api('PATCH', '/firewall/settings', change)).status).toBe(403);
  await developer.ok('PUT', '/firewall/settings', await developer.ok('GET', '/firewall/settings'));
});
