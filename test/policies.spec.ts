import { savedPolicySchema } from '@toolwarden/policy';
import { Workspace } from './support/workspace';

const POLICIES = '/firewall/policies';
const deny = (label: string, extra = {}) => ({ label, tool_name_glob: label, verdict: 'deny', ...extra });

test('a policy with one malformed rule is refused whole, and the earlier one stays in force', async () => {
  const workspace = await Workspace.create();
  const { id, revision } = await workspace.policy({ name: 'p', rules: [deny('a')] });
  const broken = {
    name: 'p',
    is_default: true,
    rules: [deny('b'), { label: 'c', verdict: 'maybe', effects: ['destory'] }],
  };

  const { status, body } = await workspace.api('PUT', `${POLICIES}/${id}`, JSON.stringify(broken, null, 2));

  expect(status).toBe(400);
  expect(body.error.problems).toMatchObject([
    { field: 'rules[1].verdict', line: 12, column: 18 },
    { field: 'rules[1].effects[0]', message: expect.stringContaining('destroy') },
  ]);
  expect(await (await workspace.runner()).evaluate({ tool_name: 'a' })).toMatchObject({
    verdict: 'deny',
    policy: { revision },
  });
});

test('a policy file can be sent as it is, and comes back with ids and warnings', async () => {
  const workspace = await Workspace.create();
  const file =
    '\ufeffname: été\r\nrules:\r\n  - { label: all, verdict: allow }\r\n  - { label: never, verdict: deny }\r\n';
  const { status, body } = await workspace.api('POST', POLICIES, file, {
    'content-type': 'application/yaml',
  });
  expect(status).toBe(201);
  expect(savedPolicySchema.parse(body)).toMatchObject({
    name: 'été',
    rules: [{ id: 1 }, { id: 2 }],
    warnings: [{ field: 'rules[1]', message: expect.stringContaining('"never" can never match') }],
  });
});

test("a file's errors and dead rules are found with their places, and nothing is saved", async () => {
  const workspace = await Workspace.create();
  const lint = (verdict: string) =>
    workspace.ok(
      'POST',
      '/firewall/lint',
      `name: p\nrules:\n  - { label: all, verdict: allow }\n  - { label: never, verdict: ${verdict} }\n`,
    );
  expect(await lint('maybe')).toMatchObject({
    policy: null,
    errors: [{ field: 'rules[1].verdict', line: 4, column: 30 }],
  });
  expect(await lint('deny')).toMatchObject({
    policy: { name: 'p', default_verdict: 'audit', rules: [{ priority: 100 }, { priority: 100 }] },
    errors: [],
    warnings: [{ field: 'rules[1]', line: 4, column: 5 }],
  });
  expect((await workspace.ok('GET', POLICIES)).items).toEqual([]);
});

test('the list counts the rules and the live keys of each policy', async () => {
  const workspace = await Workspace.create();
  const { id } = await workspace.policy({});
  await workspace.policy({
    shadow_mode: true,
    default_verdict: 'deny',
    rules: [{ label: 'all', verdict: 'allow' }],
  });
  await workspace.runner();
  await workspace.runner({ firewall_policy_id: id });
  await workspace.runner({ firewall_policy_id: id, expires_at: new Date(Date.now() + 3_600_000) });
  await workspace.ok('DELETE', `/keys/${(await workspace.runner({ firewall_policy_id: id })).issued.id}`);
  expect((await workspace.ok('GET', POLICIES)).items).toMatchObject([
    { attached_keys: 2, rule_count: 0, shadow_mode: false, default_verdict: 'audit' },
    { attached_keys: 0, rule_count: 1, shadow_mode: true, default_verdict: 'deny' },
  ]);
});

test('what was read can be saved again, which makes no new revision', async () => {
  const workspace = await Workspace.create();
  const clauses = [{ path: '$.a', op: 'eq', value: { z: '\0', a: 1 } }];
  const { id } = await workspace.policy({ rules: [deny('a', { args_match: { clauses } })] });
  const read = await workspace.ok('GET', `${POLICIES}/${id}`);
  expect(read.rules[0].args_match).toEqual({ clauses });
  expect(await workspace.ok('PUT', `${POLICIES}/${id}`, read)).toMatchObject(read);
});

test('of two edits from the same revision, one is refused', async () => {
  const workspace = await Workspace.create();
  const { id } = await workspace.policy({ name: 'p' });
  const etag = (await workspace.api('GET', `${POLICIES}/${id}`)).headers.get('etag');
  const edit = (label: string) =>
    workspace.api('PUT', `${POLICIES}/${id}`, { name: 'p', rules: [deny(label)] }, { 'if-match': etag });
  expect((await Promise.all([edit('a'), edit('b')])).map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('there is one default, however many are promoted at once', async () => {
  const workspace = await Workspace.create();
  await Promise.all(Array.from({ length: 8 }, () => workspace.policy({})));
  const { items } = await workspace.ok('GET', POLICIES);
  const documents = await Promise.all(items.map(({ id }: any) => workspace.ok('GET', `${POLICIES}/${id}`)));
  for (const list of [items, documents])
    expect(list.map(({ is_default }: any) => is_default).sort()).toEqual([...Array(7).fill(false), true]);
});

test('revisions are listed and restored, and restoring keeps the default in place', async () => {
  const workspace = await Workspace.create();
  const first = await workspace.policy({ name: 'p', is_default: false, rules: [deny('a')] });
  const path = `${POLICIES}/${first.id}`;
  const second = await workspace.ok('PUT', path, { name: 'p', is_default: true });

  const restored = await workspace.ok('POST', `${path}/revisions/${first.revision}/restore`);

  expect(restored).toMatchObject({ is_default: true, rules: first.rules });
  const { items } = await workspace.ok('GET', `${path}/revisions`);
  expect(items).toMatchObject(
    [restored, second, first].map(({ revision }) => ({ revision, author: 'admin' })),
  );
  expect((await (await workspace.runner()).evaluate({ tool_name: 'a' })).verdict).toBe('deny');
});

test('a policy cannot be deleted while a live key uses it, and its revisions outlast it', async () => {
  const workspace = await Workspace.create();
  const { id, revision } = await workspace.policy({ name: 'p' });
  const runner = await workspace.runner({ firewall_policy_id: id });
  expect((await workspace.api('POST', POLICIES, { name: 'p' })).status).toBe(409);
  expect((await workspace.api('DELETE', `${POLICIES}/${id}`)).status).toBe(409);
  await workspace.ok('DELETE', `/keys/${runner.issued.id}`);
  await workspace.ok('DELETE', `${POLICIES}/${id}`);
  expect((await workspace.api('GET', `${POLICIES}/${id}`)).status).toBe(404);
  expect((await workspace.ok('GET', `${POLICIES}/${id}/revisions/${revision}`)).policy.name).toBe('p');
});

test('single rules are added, replaced and deleted, and an id is never reused', async () => {
  const workspace = await Workspace.create();
  const { id: policy_id } = await workspace.policy({ rules: [deny('a'), deny('b')] });
  const runner = await workspace.runner();

  await workspace.ok('DELETE', `/firewall/rules/2?policy_id=${policy_id}`);
  const added = await workspace.ok('POST', '/firewall/rules', { policy_id, ...deny('c') });
  await workspace.ok('PUT', `/firewall/rules/${added.id}`, { ...added, verdict: 'allow' });

  expect((await workspace.api('POST', '/firewall/rules', { policy_id, ...deny('a') })).status).toBe(409);
  expect((await workspace.ok('GET', `/firewall/rules?policy_id=${policy_id}`)).items).toMatchObject([
    { id: 1, label: 'a' },
    { id: 3, label: 'c' },
  ]);
  expect(await runner.evaluate({ tool_name: 'c' })).toMatchObject({ verdict: 'allow', rule: { id: 3 } });
  expect((await runner.evaluate({ tool_name: 'b' })).rule).toBeNull();
});

test('a viewer can try a call against the default, a saved policy or a draft', async () => {
  const workspace = await Workspace.create();
  await workspace.policy({ rules: [deny('t', { subject_glob: 'bot' })] });
  const saved = await workspace.policy({ is_default: false, enabled: false, default_verdict: 'allow' });
  const viewer = await workspace.member('viewer');
  const attempt = (extra: object) =>
    viewer.ok('POST', '/firewall/test', { call: { tool_name: 't' }, ...extra });

  expect(await attempt({ subject: 'bot' })).toMatchObject({ verdict: 'deny', rule: { label: 't' } });
  expect(await attempt({})).toMatchObject({
    verdict: 'audit',
    explanation: { passed_over: [{ condition: 'subject_glob "bot"' }] },
  });
  expect((await attempt({ policy_id: saved.id })).verdict).toBe('allow');
  expect((await attempt({ policy: { name: 'draft', default_verdict: 'deny' } })).verdict).toBe('deny');
});

test('settings change one by one, and a stale or unknown one is refused', async () => {
  const workspace = await Workspace.create();
  const { revision } = await workspace.ok('GET', '/firewall/settings');
  await workspace.ok('PUT', '/firewall/settings', { observe_mode: false });
  expect(await workspace.ok('PATCH', '/firewall/settings', { record_arguments: 'none' })).toMatchObject({
    observe_mode: false,
    record_arguments: 'none',
  });
  expect((await workspace.api('PUT', '/firewall/settings', {}, { 'if-match': revision })).status).toBe(409);
  expect((await workspace.api('PUT', '/firewall/settings', { observe: true })).body.error.message).toBe(
    'observe: unknown field',
  );
});

test("trace_url is a web address with a place for the trace's id, outside its host", async () => {
  const workspace = await Workspace.create();
  const set = (trace_url: unknown) => workspace.api('PATCH', '/firewall/settings', { trace_url });
  const current = async () => (await workspace.ok('GET', '/firewall/settings')).trace_url;
  expect(await current()).toBeNull();
  for (const good of [
    'http://127.0.0.1:16686/trace/{trace_id}',
    'https://traces.example?id={trace_id}&a=1',
  ]) {
    await set(good);
    expect(await current()).toBe(good);
  }

  const kept = await current();
  for (const bad of [
    '',
    'https://traces.example/trace/',
    'javascript:alert(1)//{trace_id}',
    '//traces.example/{trace_id}',
    'https://{trace_id}.example/',
    'https://traces example/{trace_id}',
    'https://viewer:hunter2@traces.example/{trace_id}',
  ]) {
    const { status, body } = await set(bad);
    expect([bad, status, body.error?.message]).toEqual([bad, 400, expect.stringMatching(/^trace_url: /)]);
  }
  expect(await current()).toBe(kept);
  await set(null);
  expect(await current()).toBeNull();
});

test('lists come in pages', async () => {
  const workspace = await Workspace.create();
  for (const name of ['a', 'b', 'c']) await workspace.policy({ name });
  const first = await workspace.ok('GET', `${POLICIES}?limit=2`);
  expect(first.items).toMatchObject([{ name: 'a' }, { name: 'b' }]);
  expect(await workspace.ok('GET', `${POLICIES}?limit=2&cursor=${first.next_cursor}`)).toMatchObject({
    items: [{ name: 'c' }],
    next_cursor: null,
  });
  for (const query of ['limit=1001', 'cursor=x', 'name=%00'])
    expect((await workspace.api('GET', `${POLICIES}?${query}`)).status).toBe(400);
});
