import { LIMITS } from '@toolwarden/contracts';
import { Toolwarden } from '@toolwarden/sdk';
import { unfinished } from './support/raw-request';
import { serve } from './support/service-process';
import { eventually, metric, shared } from './support/stack';
import { DOORS, http, Workspace } from './support/workspace';

const MIB = 2 ** 20;
const FIREWALL = '/api/v1/firewall';
const ADMIN = `${shared.control_url}/api/workspace`;
const CALL = { tool_name: 't' };

describe('a body past its limit is refused before its end', () => {
  let tokens: Record<string, string>;
  beforeAll(async () => {
    const workspace = await Workspace.create();
    tokens = { key: (await workspace.runner()).issued.key, member: workspace.token };
  });
  const gateway = (path: string) =>
    shared.gateway_url + (path.startsWith('/') ? path : `${FIREWALL}/${path}`);
  const ROUTES: [string, string, number][] = [
    [gateway('evaluate'), 'key', LIMITS.callBytes],
    [gateway('evaluate_plan'), 'key', LIMITS.callBytes],
    [gateway('mcp'), 'key', LIMITS.callBytes],
    [gateway('operations'), 'key', LIMITS.callBytes],
    [gateway('/v1/messages'), 'key', LIMITS.modelRequestBytes],
    [gateway('artifacts'), 'key', LIMITS.artifactBytes],
    [gateway('approvals/a/callback'), 'nobody', LIMITS.callbackBytes],
    [`${ADMIN}/firewall/policies`, 'member', LIMITS.policyBytes],
    [`${ADMIN}/firewall/halts`, 'member', LIMITS.adminBytes],
    [`${shared.control_url}/api/session`, 'nobody', LIMITS.anonymousBytes],
  ];

  test('by its length, and in chunks', async () => {
    for (const [url, sender, limit] of ROUTES) {
      const answers = [await unfinished(url, tokens[sender], limit + 1).answer];
      if (limit <= 32 * MIB)
        answers.push(await unfinished(url, tokens[sender], undefined, Buffer.alloc(limit + 1, ' ')).answer);
      for (const { status, body } of answers)
        expect([url, status, body.error.code]).toEqual([url, 413, 'too_large']);
    }
  });

  test('and without a good key, before its start', async () => {
    for (const [url] of ROUTES.filter(([, sender]) => sender !== 'nobody'))
      for (const [token, length] of [
        [undefined, 100],
        ['twk_unknown', MIB],
        ['twk_unknown', undefined],
      ] as const)
        expect([url, (await unfinished(url, token, length).answer).status]).toEqual([url, 401]);
  });

  test('at a hook, as a denial', async () => {
    const url = gateway('hooks/gemini');
    const large = await unfinished(url, tokens.key, undefined, Buffer.alloc(5 * MIB, ' ')).answer;
    expect(large.body).toMatchObject({ decision: 'deny', reason: expect.stringContaining('4 MiB') });
    const keyless = await unfinished(url, undefined, MIB, Buffer.alloc(MIB / 8, ' ')).answer;
    expect(keyless.body).toMatchObject({
      decision: 'deny',
      reason: expect.stringContaining('Authorization'),
    });
  });
});

test.each(DOORS)('over %s, padding carries no command past a rule', async (door) => {
  const workspace = await Workspace.create();
  await workspace.policy({ rules: [{ label: 'no', effects: ['destroy'], verdict: 'deny' }] });
  const call = { tool_name: 'bash', arguments: { command: `${'a;'.repeat(500_000)}rm -rf /` } };
  expect((await (await workspace.runner()).evaluate(call, door)).error).toMatchObject({
    code: 'too_large',
    retryable: false,
  });
});

test("a plan's steps share one allowance", async () => {
  const runner = await (await Workspace.create()).runner();
  const step = { tool_name: 'bash', arguments: { command: 'a;'.repeat(250_000) } };
  const planOf = (length: number) => runner.ask('nats', 'evaluate_plan', { steps: Array(length).fill(step) });
  expect(await planOf(2)).toMatchObject({ allowed: true });
  expect((await planOf(4)).error).toMatchObject({
    code: 'too_large',
    message: expect.stringContaining('the plan'),
  });
});

describe('the admin API', () => {
  const rules = (count: number) =>
    Array.from({ length: count }, (_, index) => ({ label: `${index}`, verdict: 'deny' }));
  const YAML = { 'content-type': 'application/yaml' };

  test('refuses too many rules or values, however they are written', async () => {
    const workspace = await Workspace.create();
    const policy = { name: 'p', rules: rules(LIMITS.policyRules + 1) };
    const clause = (value: string) => `args_match: { clauses: [{ path: $.a, op: in, value: ${value} }] }`;
    const aliased = rules(200).map(
      ({ label }, index) =>
        `- { label: r${label}, verdict: deny, ${clause(index ? '*list' : `&list [${'1,'.repeat(3_000)}]`)} }`,
    );
    for (const [path, body, fields, message] of [
      ['/firewall/policies', policy, {}, '10000 rules'],
      ['/firewall/policies', `name: p\nrules: [${'1,'.repeat(10_001)}]`, YAML, '10000 rules'],
      ['/firewall/test', { policy, call: CALL }, {}, '10000 rules'],
      ['/firewall/test', `[${'0,'.repeat(LIMITS.documentValues)}0]`, {}, '500000 JSON values'],
      ['/firewall/halts', `[${'0,'.repeat(LIMITS.adminValues)}0]`, {}, '20000 JSON values'],
      ['/firewall/policies', `name: p\nrules:\n${aliased.join('\n')}`, YAML, '500000 JSON values'],
    ] as const)
      expect((await workspace.api('POST', path, body, fields)).body.error).toMatchObject({
        code: 'too_large',
        message: expect.stringContaining(message),
      });
  });

  test('answers others while it reads a large file', async () => {
    const workspace = await Workspace.create();
    const file = JSON.stringify({ name: 'p', rules: rules(LIMITS.policyRules) });
    const { answer, sending } = unfinished(`${ADMIN}/firewall/lint`, workspace.token, file.length, file);
    await new Promise((sent) => sending.end(sent));
    let [isRead, answered] = [false, 0];
    void answer.then(() => (isRead = true));
    for (; !isRead && answered < 20; answered++) await http('GET', `${shared.control_url}/healthz`);
    expect(answered).toBe(20);
    expect((await answer).body.policy.rules).toHaveLength(LIMITS.policyRules);
  });
});

describe('a door with room for 20 requests and 64 MiB', () => {
  let gateway: Awaited<ReturnType<typeof serve>>;
  let [noisy, quiet] = ['', ''];
  beforeAll(async () => {
    gateway = await serve('gateway', {
      ...shared.stores,
      TOOLWARDEN_HTTP_REQUESTS: '20',
      TOOLWARDEN_HTTP_BODY_MIB: '64',
    });
    const newKey = async () => (await (await Workspace.create()).runner()).issued.key;
    [noisy, quiet] = [await newKey(), await newKey()];
  });
  afterAll(() => gateway.stop());
  const url = (path = 'evaluate') => `${gateway.url}${FIREWALL}/${path}`;
  const allows = async (key: string, call: object = CALL) =>
    expect((await http('POST', url(), key, call)).body).toMatchObject({ allowed: true });

  /** Begins requests that stay open, and waits until all but `admitted` are refused. */
  async function crowd(count: number, length: number, admitted: number) {
    await eventually(() => allows(noisy));
    const refused: any[] = [];
    const begun = Array.from({ length: count }, () => unfinished(url(), noisy, length));
    for (const { answer } of begun) void answer.then((refusal) => refused.push(refusal));
    await eventually(() => expect(refused).toHaveLength(count - admitted));
    for (const refusal of refused)
      expect(refusal).toMatchObject({
        status: 429,
        headers: { 'retry-after': '1' },
        body: { error: { retryable: true } },
      });
    return { refused, leave: () => begun.forEach(({ sending }) => sending.destroy()) };
  }

  test('gives one workspace half of the requests, and refuses it in each shape', async () => {
    const { refused, leave } = await crowd(25, 100, 10);
    await allows(quiet);
    const relayed = await http('POST', `${gateway.url}/v1/messages`, noisy, { model: 'm' });
    expect([relayed.status, relayed.headers.get('retry-after'), relayed.body.error.type]).toEqual([
      429,
      '1',
      'rate_limit_error',
    ]);
    expect((await http('POST', url('mcp'), noisy, {})).status).toBe(429);
    expect((await http('POST', url('hooks/gemini'), noisy, CALL)).body).toMatchObject({
      decision: 'deny',
      reason: expect.stringContaining('make the same call again'),
    });
    expect(refused).toHaveLength(15);

    const shed = async () =>
      (await metric([gateway.url], 'toolwarden_shed_total{cause="workspace_share"'))[0];
    expect(await shed()).toBe(18);
    const retried = new Toolwarden({ url: gateway.url, key: noisy }).evaluate(CALL);
    await eventually(async () => expect(await shed()).toBeGreaterThan(18));
    leave();
    expect(await retried).toMatchObject({ allowed: true });
  });

  test('gives one workspace half of the bytes, and still takes its small calls', async () => {
    const large = { ...CALL, arguments: { text: 'a'.repeat(MIB) } };
    const { refused, leave } = await crowd(12, 4 * MIB, 8);
    await allows(quiet, large);
    await allows(noisy);
    expect(refused).toHaveLength(4);
    leave();
    await eventually(() => allows(noisy, large));
  });

  test('keeps no place for slow senders without a key', async () => {
    for (let count = 0; count < 30; count++) unfinished(url('approvals/a/callback'), undefined, 100, '{');
    for (let count = 0; count < 5; count++) {
      unfinished(url('hooks/gemini'), undefined, 100, '{');
      expect((await unfinished(url(), `twk_${count}`, MIB).answer).status).toBe(401);
    }
    await allows((await (await Workspace.create()).runner()).issued.key);
  });
});
