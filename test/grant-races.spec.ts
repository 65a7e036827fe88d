import { setTimeout } from 'node:timers/promises';
import { holdRule, PUBLISH, Publishing } from './support/approvals';
import { metric, shared, sql } from './support/stack';

const count = (codes: string[]) =>
  Object.fromEntries([...new Set(codes)].map((code) => [code, codes.filter((each) => each === code).length]));

test('of 50 runners that race for each of 200 grants, exactly one is allowed', async () => {
  const site = await Publishing.create();
  const runners = [];
  for (let index = 0; index < 50; index++) runners.push(await site.workspace.runner());
  // One by one, since signing in takes the client a while under jest.
  for (const runner of runners) await runner.connection();
  const served = async () => [
    ...(await metric(shared.evaluation_urls, 'toolwarden_request_duration_count{subject="evaluate"')),
    ...(await metric(shared.approvals_urls, 'toolwarden_request_duration_count{subject="internal.admit"')),
  ];
  const before = await served();

  for (let n = 0; n < 200; n++) {
    const call = await site.granted({ arguments: { n } });
    const codes = await Promise.all(runners.map((runner) => site.codeOf(call, runner)));
    expect(count(codes)).toEqual({ approved: 1, approval_replayed: 49 });
  }

  // Both evaluators and both replicas of approvals took part.
  const shares = (await served()).map((after, index) => (after ?? 0) - (before[index] ?? 0));
  expect(shares.map((share) => share > 3_000)).toEqual([true, true, true, true]);
  await site.workspace.awaitEvents(200, 'type=decision&reason_code=approved');
  await site.workspace.awaitEvents(600, 'type=approval');
}, 240_000);

test('a deny rule that comes after the approval beats the grant, without using it up', async () => {
  const site = await Publishing.create();
  const call = await site.granted();
  await site.setRules([{ label: 'freeze', verdict: 'deny' }, holdRule()]);
  expect(await site.runner.evaluate(call)).toMatchObject({ allowed: false, rule: { label: 'freeze' } });
  await site.setRules([{ label: 'open', verdict: 'allow' }]);
  expect(await site.codeOf(call)).toBe('rule');
  await site.setRules([holdRule()]);
  expect(await site.codeOf(call)).toBe('approved');
});

test('a grant from one reviewer does not satisfy a rule that now asks for two', async () => {
  const site = await Publishing.create();
  const [presented, sentAgain] = [await site.granted({ arguments: {} }), await site.granted()];
  await site.setRules([holdRule({ reviewers: 2 })]);
  expect(await site.runner.evaluate(presented)).toMatchObject({
    reason_code: 'approval_revoked',
    reason: expect.stringContaining('2 reviewers'),
  });
  expect(await site.read(await site.hold())).toMatchObject({ reviewers: 2 });
  expect(await site.codeOf(sentAgain)).toBe('approval_revoked');
});

test('a revocation that races the consumption ends in one or the other', async () => {
  const site = await Publishing.create();
  const endings = [];
  for (let n = 0; n < 80; n++) {
    const call = await site.granted({ arguments: { n } });
    // Each side gets a head start in turn, from none to more than it needs.
    const lead = (n % 20) - 10;
    const [code, revocation] = await Promise.all([
      setTimeout(Math.max(0, lead) ** 2).then(() => site.codeOf(call)),
      setTimeout(Math.max(0, -lead) ** 2).then(() => site.review('revoke', call.approval_id)),
    ]);
    endings.push(`${code} ${revocation.status} ${(await site.read(call.approval_id)).state}`);
  }
  expect(new Set(endings)).toEqual(new Set(['approved 409 consumed', 'approval_revoked 200 revoked']));
});

test('when expiry races the consumption, what the runner heard is what stays', async () => {
  const site = await Publishing.create();
  const calls = [];
  for (let n = 0; n < 40; n++) calls.push(await site.granted({ arguments: { n } }));
  // The ends are spread over the time that spending them takes, and the last is out of reach.
  await sql(
    shared.stores.DATABASE_URL,
    `UPDATE approvals SET expires_at = now() + make_interval(secs => (array_position($1, id) - 2) * 0.003)
     WHERE id = ANY($1::uuid[])`,
    [calls.slice(0, -1).map(({ approval_id }) => approval_id)],
  );
  const codes = await Promise.all(
    calls.map(async (call) => (await Promise.all([site.codeOf(call), site.read(call.approval_id)]))[0]),
  );
  expect(new Set(codes)).toEqual(new Set(['approved', 'approval_expired']));

  await setTimeout(1_500);
  const states = (await site.list()).reverse().map(({ state }) => state);
  expect(states).toEqual(codes.map((code) => (code === 'approved' ? 'consumed' : 'expired')));
  await site.workspace.awaitEvents(120, 'type=approval');
  expect(await site.hold({ ...PUBLISH, arguments: { n: 0 } })).toBeDefined();
});
