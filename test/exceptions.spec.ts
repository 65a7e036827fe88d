import { holdRule, Publishing } from './support/approvals';
import { shared, sql } from './support/stack';

const inMinutes = (minutes: number) => new Date(Date.now() + minutes * 60_000).toISOString();
const BYPASS = { tool_name: 'admin-bypass' };

let site: Publishing;
let policy: any;
let request: any;
beforeEach(async () => {
  site = await Publishing.create();
  const rules = [{ label: 'bypass', tool_name_glob: 'admin-bypass', verdict: 'allow' }, holdRule()];
  policy = await site.workspace.policy({ is_default: false, default_verdict: 'deny', rules });
  request = {
    name: 'runner',
    firewall_policy_id: policy.id,
    expires_at: inMinutes(60),
    exception: { reason: 'outage' },
  };
});

test.each([
  [{ exception: { reason: ' ' } }, 'exception.reason: must not be empty'],
  [{ exception: {} }, 'exception.reason: is required'],
  [{ firewall_policy_id: null }, 'firewall_policy_id: is required'],
  [{ expires_at: null }, 'expires_at: must be within an hour'],
  [{ expires_at: inMinutes(120) }, 'expires_at: must be within an hour'],
  [{ exception: undefined, subject: 'exception:runner' }, 'only on an exception key'],
])('a key with %j is refused', async (change, message) => {
  expect((await site.workspace.api('POST', '/keys', { ...request, ...change })).body.error.message).toContain(
    message,
  );
});

test('only an admin makes one', async () => {
  expect((await (await site.workspace.member('developer')).api('POST', '/keys', request)).status).toBe(403);
});

test('it is an identity of its own, and all that it does is marked and listed apart', async () => {
  const exception = await site.workspace.runner(request);
  expect(exception.issued.subject).toBe('exception:runner');
  expect(await site.codeOf(BYPASS)).toBe('default_verdict');
  expect(await site.codeOf(await site.granted(), exception)).toBe('approval_scope');

  const { allowed, decision_id } = await exception.evaluate(BYPASS);
  expect(allowed).toBe(true);
  await exception.ask('nats', 'outcome', { decision_id, outcome: 'ok' });
  const mark = { reason: 'outage', granted_by: 'admin' };
  expect((await site.read(await site.hold({}, exception))).exception).toEqual(mark);

  const marked = await site.workspace.awaitEvents(6, 'exception=true');
  expect(marked.map(({ type }) => type).sort()).toEqual([
    'approval',
    'change',
    'decision',
    'decision',
    'decision',
    'outcome',
  ]);
  expect(marked).toMatchObject(Array(6).fill({ exception: mark }));
  expect(JSON.stringify(await site.workspace.events('exception=false'))).not.toContain('exception:runner');
  const listed = async (flag: boolean) => (await site.workspace.ok('GET', `/keys?exception=${flag}`)).items;
  expect([await listed(true), await listed(false)]).toMatchObject([
    [{ exception: mark }],
    [{ exception: null }],
  ]);
});

test('it never falls back on another policy, obeys a halt, and ends on time', async () => {
  const exception = await site.workspace.runner(request);
  const { workspace } = site;
  const policyPath = `/firewall/policies/${policy.id}`;
  expect(
    (await workspace.api('PATCH', `/keys/${exception.issued.id}`, { firewall_policy_id: null })).status,
  ).toBe(409);
  await workspace.ok('PUT', policyPath, { ...policy, enabled: false });
  expect(await site.codeOf({ tool_name: 'read', target: 'repo:demo' }, exception)).toBe('forbidden');
  await workspace.ok('PUT', policyPath, policy);
  await workspace.ok('POST', '/firewall/halts', { scope: 'workspace' });
  expect(await site.codeOf(BYPASS, exception)).toBe('halted');

  expect((await workspace.api('DELETE', policyPath)).status).toBe(409);
  await sql(shared.stores.DATABASE_URL, 'UPDATE keys SET expires_at = now() WHERE id = $1', [
    exception.issued.id,
  ]);
  expect(await site.codeOf(BYPASS, exception)).toBe('unauthenticated');
  expect((await workspace.api('DELETE', policyPath)).status).toBe(204);
});
