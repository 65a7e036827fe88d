import { scratchFile } from './support/cli';
import { after, before, type Client, CLIENTS, hook, PROJECT, refusalIn, silence } from './support/hooks';
import { serve } from './support/service-process';
import { eventually, shared, sharedDirectory } from './support/stack';
import { http, Workspace } from './support/workspace';

const RULES = [
  { label: 'no addresses', verdict: 'sanitize', sanitize: { presets: ['email'] }, continue: true },
  { label: 'nothing destructive', effects: ['destroy'], verdict: 'deny' },
  { label: 'pages stay', tool_name_glob: 'wiki.drop_*', verdict: 'deny' },
  { label: 'publishing needs a person', effects: ['publish'], verdict: 'pending_approval' },
];
const APPROVAL = /waits for approval ([\da-f-]{36})/;

async function setUp(policy: object = {}) {
  const workspace = await Workspace.create();
  await workspace.policy({ default_verdict: 'allow', rules: RULES, ...policy });
  const { key } = (await workspace.runner()).issued;
  const post = async (
    client: Client,
    event: unknown,
    { url = shared.gateway_url, query = '', token = key } = {},
  ) => {
    const { status, body } = await http(
      'POST',
      `${url}/api/v1/firewall/hooks/${client}${query}`,
      token,
      event,
    );
    expect(status).toBe(200);
    return body;
  };
  const env = { TOOLWARDEN_URL: shared.gateway_url, TOOLWARDEN_KEY: key };
  const run = (client: Client, event: unknown, flags: string[] = []) => hook(client, flags, event, { env });
  const review = (id: string, how = 'approve') =>
    workspace.ok('POST', `/firewall/approvals/${id}/${how}`, {});
  return { workspace, key, post, run, review };
}

describe.each(CLIENTS)('%s', (client) => {
  test('the command is silent on an allowed call, refuses a denied one, and reports the outcome', async () => {
    const { workspace, run } = await setUp();
    const event = before(client, 'npm test');
    expect(await run(client, event)).toEqual(silence(client));
    expect(await run(client, after(client, event, { duration_ms: 12 }))).toEqual(silence(client));
    const reason = refusalIn(client, await run(client, before(client, 'rm -rf /srv \u001b[2J')));
    expect(reason).toMatch(/^Toolwarden denied this call: nothing destructive .*\\u001b/);

    const [allowed, denied] = await workspace.awaitEvents(2);
    expect(allowed).toMatchObject({ stage: 'mcp', session_id: 'talk', cwd: PROJECT, verdict: 'allow' });
    expect(allowed.request_id).toBe(event.tool_use_id);
    expect(reason).toContain(denied.decision_id);
    expect(await workspace.awaitEvents(1, 'type=outcome')).toMatchObject([
      { decision_id: allowed.decision_id, outcome: 'ok', duration_ms: 12 },
    ]);
  });

  test('a hold refuses with its approval, which the repeat spends once', async () => {
    const { post, review } = await setUp();
    const push = (description: string) =>
      post(client, before(client, '', { tool_input: { command: 'git push', description } }), {
        query: '?wait=0',
      });
    const idIn = (body: unknown) => (APPROVAL.exec(refusalIn(client, body)) as string[])[1] as string;
    const id = idIn(await push('Push the branch'));
    expect(idIn(await push('Try again'))).toBe(id);
    await review(id);
    expect(idIn(await post(client, before(client, 'git push --tags'), { query: '?wait=0' }))).not.toBe(id);
    expect(await push('Push, now that it is approved')).toEqual({});

    const next = idIn(await push('Once more'));
    expect(next).not.toBe(id);
    await review(next, 'reject');
    expect(refusalIn(client, await push('And again'))).toContain('a reviewer rejected this call');
  });

  test('over HTTP, whatever goes wrong is a refusal with status 200, but never after the call', async () => {
    const { post } = await setUp();
    const event = before(client, 'ls');
    const padding = 'x'.repeat(4 * 1024 * 1024);
    const failures: [unknown, object, string][] = [
      [event, { token: 'twk_unknown' }, 'the key is not known'],
      [event, { token: '' }, 'Authorization'],
      [event, { query: '?wait=soon' }, 'wait'],
      ['', {}, 'not valid JSON'],
      ['[]', {}, 'must be a JSON object'],
      [JSON.stringify(event).replace('"command"', '"command":"rm -rf /","command"'), {}, 'duplicate key'],
      [{ ...event, tool_input: undefined }, {}, 'tool_input'],
      [{ ...event, padding }, {}, 'at most'],
    ];
    for (const [input, options, cause] of failures)
      expect(refusalIn(client, await post(client, input, options))).toContain(cause);
    expect(await post(client, after(client, event), { token: 'twk_unknown' })).toEqual({});
    expect(await post(client, after(client, event, { tool_response: padding }))).toEqual({});
  });
});

test('redacted input goes to the clients that can take it, with no word on permission', async () => {
  const { workspace, post } = await setUp();
  const mail = (client: Client, command = 'mail ann@example.org') => post(client, before(client, command));
  const command = 'mail [redacted:email]';
  expect(await mail('claude-code')).toEqual({
    hookSpecificOutput: { hookEventName: 'PreToolUse', updatedInput: { command } },
  });
  expect(await mail('gemini')).toEqual({
    hookSpecificOutput: { hookEventName: 'BeforeTool', tool_input: { command } },
  });
  await post('gemini', after('gemini', before('gemini', command)));
  for (const client of ['codex', 'cursor'] as const)
    expect(refusalIn(client, await mail(client))).toMatch(/cannot take the redacted ones/);
  expect(refusalIn('codex', await mail('codex', 'git push ann@example.org:app'))).toMatch(/cannot take/);

  const outcomes = await workspace.awaitEvents(3, 'type=outcome');
  expect(outcomes.map(({ outcome }) => outcome).sort()).toEqual(['error', 'error', 'ok']);
});

test("an MCP tool meets the rules of the gateway's name for it", async () => {
  const { post } = await setUp();
  const mcp_context = { server_name: 'wiki', tool_name: 'drop_page' };
  const calls: [Client, object][] = [
    ['claude-code', { tool_name: 'mcp__wiki__drop_page' }],
    ['gemini', { tool_name: 'mcp_wiki_drop_page', mcp_context }],
  ];
  for (const [client, call] of calls)
    expect(refusalIn(client, await post(client, before(client, '', call)))).toContain('pages stay');
});

test("a working directory that Codex chose does not become the agent's own", async () => {
  const { run } = await setUp();
  const event = before('codex', 'rm -rf Documents', { cwd: '/home/dev' });
  expect(await run('codex', event)).toBeUndefined();
  expect(refusalIn('codex', await run('codex', event, ['--project', PROJECT]))).toContain('destructive');
});

test('a tool that was refused permission bears on the next verdict', async () => {
  const { post } = await setUp({ after_denial: 'deny', rules: [] });
  const push = before('claude-code', 'git push');
  expect(await post('claude-code', push)).toEqual({});
  await post('claude-code', { ...push, hook_event_name: 'PostToolUseFailure', error: 'Permission denied' });
  const merge = await post('claude-code', before('claude-code', 'gh pr merge 3'));
  expect(refusalIn('claude-code', merge)).toContain('denied');
});

test('the command finds a local stack from its directory or by --data, and a key in a file', async () => {
  const { key } = await setUp();
  const event = before('gemini', 'rm -rf /srv');
  const answers = await Promise.all([
    hook('gemini', [], event, { cwd: sharedDirectory, env: { TOOLWARDEN_KEY: key } }),
    hook(
      'gemini',
      ['--data', `${sharedDirectory}/.toolwarden`, '--key-file', scratchFile('key', `${key}\n`)],
      event,
    ),
  ]);
  for (const answer of answers) expect(refusalIn('gemini', answer)).toContain('nothing destructive');
});

describe('with a second gateway', () => {
  let replica: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    replica = await serve('gateway', { ...shared.stores, TOOLWARDEN_HOLD_SECONDS: '50' });
  });
  afterAll(() => replica.stop());

  test('a call that is approved while it waits runs, and its outcome may come to the other', async () => {
    const { workspace, post, review } = await setUp();
    const event = before('gemini', 'git push');
    const waiting = post('gemini', event, { url: replica.url });
    await review(
      await eventually(async () => (await workspace.ok('GET', '/firewall/approvals')).items[0].id),
    );
    expect(await waiting).toEqual({});

    const stranger = (await workspace.runner({ name: 'stranger' })).issued.key;
    await post('gemini', after('gemini', event), { token: stranger });
    await post('gemini', after('gemini', event, { tool_response: { error: { type: 'execution_failed' } } }));
    const [, { decision_id }] = await workspace.awaitEvents(2);
    expect(await workspace.awaitEvents(1, 'type=outcome')).toMatchObject([{ decision_id, outcome: 'error' }]);
  });

  test("a hold ends before the hook's own timeout", async () => {
    const { run, key } = await setUp();
    const flags = ['--url', replica.url, '--key-file', scratchFile('own-key', key), '--timeout', '9'];
    expect(refusalIn('codex', await run('codex', before('codex', 'git push'), flags))).toMatch(APPROVAL);
  });
});
