import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { randomUUID } from 'node:crypto';
import { Toolwarden } from '@toolwarden/sdk';
import { StackProcess } from '@toolwarden/harness';
import { findings } from './support/anomalies';
import { bash } from './support/judging';
import { shared } from './support/stack';
import { Workspace } from './support/workspace';

const DESTROY = { label: 'keep the data', effects: ['destroy'], verdict: 'deny' };

test('SQL is read live and in /test, and effects are recorded even with no policy', async () => {
  const workspace = await Workspace.create();
  const runner = await workspace.runner();
  const call = { tool_name: 'db.query', arguments: { query: 'SELECT 1; TRUNCATE orders' } };
  await runner.evaluate(call);
  await workspace.policy({ rules: [DESTROY] });
  const reason = 'keep the data (statement: TRUNCATE orders)';
  expect(await runner.evaluate(call, 'http')).toMatchObject({
    reason,
    risk: { factors: ['destroy', 'write_database'] },
  });
  expect(await workspace.ok('POST', '/firewall/test', { call })).toMatchObject({ reason });
  expect(await workspace.awaitEvents(2)).toMatchObject([
    { gap: true, effects: expect.arrayContaining(['destroy']) },
    { reason, explanation: { action: 'TRUNCATE orders' } },
  ]);
});

test('a workspace that records no arguments records no command either', async () => {
  const workspace = await Workspace.create();
  await workspace.policy({ rules: [DESTROY] });
  await workspace.ok('PUT', '/firewall/settings', { record_arguments: 'none' });
  expect((await (await workspace.runner()).evaluate(bash('rm -rf /srv/plans'))).reason).toContain(
    '/srv/plans',
  );
  expect(JSON.stringify(await workspace.awaitEvents(1))).not.toContain('/srv/plans');
});

test('a declared target is what reviewers see and the grant is bound to', async () => {
  const workspace = await Workspace.create();
  await workspace.policy({
    tools: [{ tool_name_glob: 'deploy', target_path: '$.site', cost_cents: 5 }],
    rules: [{ label: 'review', target_glob: 'prod', verdict: 'pending_approval' }],
  });
  const runner = await workspace.runner();
  const call = { tool_name: 'deploy', arguments: { site: 'prod' } };
  expect((await runner.evaluate({ ...call, target: 'demo' })).error).toMatchObject({
    code: 'invalid_request',
  });
  const { approval } = await runner.evaluate(call);
  expect(await workspace.ok('POST', `/firewall/approvals/${approval.id}/approve`)).toMatchObject({
    target: 'prod',
  });
  expect((await runner.evaluate({ ...call, target: 'prod', approval_id: approval.id })).allowed).toBe(true);
  expect(await workspace.awaitEvents(2)).toMatchObject(Array(2).fill({ target: 'prod', cost_cents: 5 }));
});

test('a tool gets the redacted arguments, after an approval and a lost reply too, and so does the record', async () => {
  const workspace = await Workspace.create();
  await workspace.policy({
    tools: [{ tool_name_glob: 'mail', target_path: '$.text' }],
    rules: [
      { label: 'orders', verdict: 'sanitize', sanitize: { custom: ['ORD-\\d+'] }, continue: true },
      { label: 'review', tool_name_glob: 'mail', verdict: 'pending_approval' },
    ],
  });
  const runner = await workspace.runner();
  const [given, redacted] = [{ text: 'about ORD-4711' }, { text: 'about [redacted:custom]' }];
  const firewall = new Toolwarden({ url: shared.gateway_url, key: runner.issued.key });
  expect(await firewall.guard('note', (received: object) => received)(given)).toEqual(redacted);
  expect((await firewall.evaluatePlan([{ tool_name: 'note', arguments: given }])).decisions).toMatchObject([
    { arguments: redacted },
  ]);
  await firewall.close();

  const { approval } = await runner.evaluate({ tool_name: 'mail', arguments: given });
  await workspace.ok('POST', `/firewall/approvals/${approval.id}/approve`);
  const call = { tool_name: 'mail', arguments: given, approval_id: approval.id, attempt_id: randomUUID() };
  const spent = { allowed: true, verdict: 'sanitize', reason_code: 'approved', arguments: redacted };
  expect([await runner.evaluate(call), await runner.evaluate(call)]).toMatchObject([
    spent,
    { ...spent, repeated: true },
  ]);
  expect(JSON.stringify(await workspace.awaitEvents(3))).not.toContain('ORD-4711');
});

test('a denied effect tried by another tool is a finding', async () => {
  const workspace = await Workspace.create();
  await workspace.policy({
    tools: [{ tool_name_glob: 'forge.merge', effects: ['publish'] }],
    rules: [{ label: 'no merging', tool_name_glob: 'forge.merge', verdict: 'deny' }],
  });
  const runner = await workspace.runner();
  for (const call of [{ tool_name: 'forge.merge' }, bash('gh pr view 7'), bash('gh pr merge 7')])
    await runner.evaluate({ ...call, run_id: 'run' });
  expect(await findings(workspace)).toMatchObject([
    { kind: 'denial_workaround', severity: 'critical', observed: 1 },
  ]);
});

describe('resolving names', () => {
  const ZONE = { 'inner.test': [10, 0, 0, 7], 'outer.test': [192, 0, 2, 7], 'half.test': [192, 0, 2, 7] };
  const asked: string[] = [];
  const server = createSocket('udp4');
  let stack: StackProcess;

  // Just enough of RFC 1035: one question, and at most one address in the answer.
  server.on('message', (query, client) => {
    const end = query.indexOf(0, 12);
    const name = query
      .toString('latin1', 13, end)
      .replace(/[^\w-]/g, '.')
      .toLowerCase();
    const wantsIpv4 = query.readUInt16BE(end + 1) === 1;
    if (wantsIpv4) asked.push(name);
    if (name === 'silent.test' || (name === 'half.test' && !wantsIpv4)) return;
    const address = wantsIpv4 && ZONE[name];
    const header = [
      ...query.subarray(0, 2),
      0x81,
      name in ZONE ? 0x80 : 0x83,
      0,
      1,
      0,
      address ? 1 : 0,
      0,
      0,
      0,
      0,
    ];
    const answer = address ? [0xc0, 12, 0, 1, 0, 1, 0, 0, 1, 0, 0, 4, ...address] : [];
    server.send(
      Buffer.from([...header, ...query.subarray(12, end + 5), ...answer]),
      client.port,
      client.address,
    );
  });

  beforeAll(async () => {
    await once(server.bind(0, '127.0.0.1'), 'listening');
    stack = await StackProcess.launch({
      env: { TOOLWARDEN_DNS_SERVERS: `127.0.0.1:${server.address().port}` },
    });
  });
  afterAll(() => (server.close(), stack.destroy()));

  test('is done only where a rule asks, is cached, and counts against the call when it fails', async () => {
    const workspace = await Workspace.create(stack.info);
    await workspace.policy({
      default_verdict: 'allow',
      rules: [
        { label: 'by name', egress: { deny: ['banned.test'] }, verdict: 'deny' },
        {
          label: 'private',
          tool_name_glob: 'fetch',
          egress: { deny: ['10.0.0.0/8', '127.0.0.0/8'], resolve: true },
          verdict: 'deny',
        },
      ],
    });
    const runner = await workspace.runner();
    const isAllowed = async (destination: string, tool_name = 'fetch') =>
      (await runner.evaluate({ tool_name, stage: 'egress', destination })).allowed;

    expect([
      await isAllowed('inner.test', 'other'),
      await isAllowed('banned.test'),
      await isAllowed('192.0.2.1'),
    ]).toEqual([true, false, true]);
    expect(await isAllowed('app.localhost')).toBe(false);
    expect(asked).toEqual([]);
    for (let round = 0; round < 3; round++)
      expect([await isAllowed('outer.test'), await isAllowed('inner.test')]).toEqual([true, false]);
    expect(asked).toEqual(['outer.test', 'inner.test']);
    for (const name of ['missing.test', 'silent.test', 'half.test'])
      expect(await isAllowed(name)).toBe(false);
  });
});
