import { SECRETS } from './support/made-up-secrets';
import { clientsFor, failureOf, requestFor } from './support/model-clients';
import { APIS, call } from './support/model-replies';
import { startRelay } from './support/relay';
import { shared, sql } from './support/stack';

const RULES = [
  { label: 'no wiping', tool_name_glob: 'wipe', verdict: 'deny' },
  { label: 'nothing destructive', effects: ['destroy'], verdict: 'deny' },
  {
    label: 'no keys in mail',
    tool_name_glob: 'mail',
    verdict: 'sanitize',
    sanitize: { presets: ['secrets'] },
  },
  { label: 'refunds need a person', tool_name_glob: 'refund', verdict: 'pending_approval' },
];
const start = (more = {}) => startRelay({ policy: { rules: RULES }, ...more });
const presenting = (id: string) => ({ 'X-Firewall-Approval': id });

describe.each(APIS.flatMap((api) => [false, true].map((stream) => ({ api, stream }))))(
  'the official SDK on $api, stream: $stream',
  ({ api, stream }) => {
    test('gets allowed calls, redacted ones, and a notice for a denied one', async () => {
      const { provider, ask, workspace } = await start();
      provider.says = ['Voilà 🌍', call('search', { for: 'café' })];
      expect(await ask(api, { stream, tools: ['search'] })).toMatchObject({
        text: 'Voilà 🌍',
        calls: [['search', { for: 'café' }]],
        wantsTools: true,
      });

      provider.says = [
        call('search', { for: 'a' }),
        call('bash', { command: 'rm -rf /canary' }),
        call('mail', { body: `key ${SECRETS.github_token}` }),
      ];
      const mixed = await ask(api, { stream, tools: ['search', 'bash', 'mail'] });
      expect(mixed).toMatchObject({
        text: '[tool "bash" blocked by firewall: nothing destructive]',
        calls: [
          ['search', { for: 'a' }],
          ['mail', { body: 'key [redacted:github_token]' }],
        ],
        wantsTools: true,
      });
      expect(JSON.stringify(mixed.reply)).not.toMatch(/canary|ghp_/);

      provider.says = [call('wipe', {})];
      expect(await ask(api, { stream })).toMatchObject({
        text: '[tool "wipe" blocked by firewall: no wiping]',
        calls: [],
        wantsTools: false,
      });
      const events = await workspace.awaitEvents(5, 'stage=response');
      expect(events.map(({ tool_name, verdict, model }) => `${tool_name} ${verdict} ${model}`)).toEqual(
        ['search allow', 'search allow', 'bash deny', 'mail sanitize', 'wipe deny'].map(
          (told) => `${told} m`,
        ),
      );
    });

    test('is refused a tool before the model is called, and does not retry', async () => {
      const { provider, ask, sent } = await start();
      const failure = await failureOf(ask(api, { stream, tools: ['search', 'wipe'] }));
      expect(failure).toMatchObject({
        status: 400,
        type: 'invalid_request_error',
        code: 'firewall_blocked',
        message: 'tool "wipe" blocked by firewall: no wiping',
        metadata: { reason_code: 'rule', risk_factors: [], risk_score: 0, tool_name: 'wipe' },
      });
      expect(failure.thrown.constructor.name).toBe('BadRequestError');
      expect([failure.headers.get('x-should-retry'), sent.length, provider.asked.length]).toEqual([
        'false',
        1,
        0,
      ]);
    });

    test('is held, and gets the same reply once after approval, with no new model call', async () => {
      const { provider, ask, sent, review, runner } = await start();
      provider.says = [
        'I will refund it, as you asked me to.',
        call('refund', { amount: 4000 }),
        call('wipe', {}),
      ];
      const asking = { stream, tools: ['refund'] };
      const held = await failureOf(ask(api, asking));
      const id = held.metadata.approval_id;
      expect(held).toMatchObject({
        status: stream ? undefined : 400,
        code: 'firewall_approval_pending',
        message: expect.stringContaining(id),
      });
      provider.says = [call('refund', { amount: 1 })];
      const again = () => ask(api, { ...asking, headers: presenting(id) });
      expect(await failureOf(again())).toMatchObject({ status: 400, metadata: { approval_id: id } });

      await review('approve', id);
      expect(await runner.poll('http', id)).toMatchObject({ state: 'approved' });
      expect(await again()).toMatchObject({
        text: expect.stringMatching(/^I will refund it, as you asked me to\.\s*\[tool "wipe" blocked/),
        calls: [['refund', { amount: 4000 }]],
        wantsTools: true,
      });
      expect(await failureOf(again())).toMatchObject({
        code: 'firewall_blocked',
        metadata: { reason_code: 'approval_replayed' },
      });
      expect([provider.asked.length, sent.length]).toEqual([1, 4]);
    });
  },
);

describe('a held reply', () => {
  async function hold(says = [call('refund', { amount: 1 })], asking = {}) {
    const relay = await start();
    relay.provider.says = says;
    const { metadata } = await failureOf(relay.ask('messages', asking));
    const again = (id: string, more = {}) =>
      relay.ask('messages', { ...asking, headers: presenting(id), ...more });
    const codeOf = async (work: Promise<unknown>) => (await failureOf(work)).metadata.reason_code;
    return { ...relay, ids: metadata.approval_ids as [string, string], again, codeOf };
  }

  test('goes to one of many who ask at once', async () => {
    const { ids, again, review, workspace } = await hold();
    await review('approve', ids[0]);
    const results = await Promise.allSettled(Array.from({ length: 12 }, () => again(ids[0])));
    expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    await workspace.awaitEvents(1, 'reason_code=approved');
  });

  test('goes to no other request or subject, and is not readable in the database', async () => {
    const { ids, again, review, codeOf, workspace, provider } = await hold(['canary', call('refund', {})]);
    const [{ sealed }] = await sql(
      shared.stores.DATABASE_URL,
      'SELECT sealed FROM held_replies WHERE workspace_id = $1',
      [workspace.id],
    );
    expect(sealed.includes('canary')).toBe(false);
    await review('approve', ids[0]);
    const other = clientsFor(shared.gateway_url, (await workspace.runner({ name: 'other' })).issued.key);
    expect([
      await codeOf(again(ids[0], { text: 'Another question' })),
      await codeOf(other.ask('messages', { headers: presenting(ids[0]) })),
      await codeOf(again('no-such-approval')),
    ]).toEqual(['approval_scope', 'approval_scope', 'approval_scope']);
    expect([(await again(ids[0])).text, provider.asked.length]).toEqual(['canary', 1]);
  });

  test.each([false, true])(
    'with several holds spends none until all are decided (stream: %s)',
    async (stream) => {
      const says = [1, 2, 3].map((amount) => call('refund', { amount }));
      const { ids, again, review, runner } = await hold(says, { stream });
      const [first, second, third] = ids as string[];
      await review('approve', first);
      expect((await failureOf(again(first))).metadata).toMatchObject({ approval_id: second });
      expect(await runner.poll('http', first)).toMatchObject({ state: 'approved' });

      await review('reject', second, 'change freeze until Monday');
      await review('approve', third);
      expect(await failureOf(again(second))).toMatchObject({
        code: 'firewall_blocked',
        message: expect.stringContaining('change freeze until Monday'),
      });
      expect(await again(first)).toMatchObject({
        text: expect.stringContaining('change freeze until Monday'),
        calls: [
          ['refund', { amount: 1 }],
          ['refund', { amount: 3 }],
        ],
      });
    },
  );

  test.each(APIS)('on %s lets out none of its calls before the approval, so none runs twice', async (api) => {
    const { provider, post } = await start();
    provider.says = ['First', call('search', { for: 'a' }), call('refund', {}, 'canary'), 'Later'];
    const sent = await (await post(api, requestFor(api, { fields: { stream: true } }))).text();
    expect(sent).toMatch(/First[^]*firewall_approval_pending/);
    expect(sent).not.toMatch(/search|canary/);
    if (api === 'responses')
      expect(sent).toMatch(/event: response\.failed\n.*invalid_prompt.*waits for approval/);
  });

  test('charges no call twice after an edit, keeps no passing denial, and goes by the policy of the key that asks', async () => {
    const tools = [{ tool_name_glob: 'paid', cost_cents: 6 }];
    const rules = [{ label: 'budget', verdict: 'cap_cost', cap_cost_cents: 10 }, ...RULES];
    const { provider, ask, review, workspace } = await startRelay({ policy: { tools, rules } });
    provider.says = [call('paid', {}), call('search', {}), call('refund', {})];
    const id = (await failureOf(ask('chat', { headers: { 'X-Firewall-Run': 'r' } }))).metadata.approval_id;
    await review('approve', id);
    const askUnder = async (policy: object) => {
      const stored = await workspace.policy({
        is_default: false,
        default_verdict: 'allow',
        tools,
        ...policy,
      });
      const { issued } = await workspace.runner({ firewall_policy_id: stored.id });
      return clientsFor(shared.gateway_url, issued.key).ask('chat', { headers: presenting(id) });
    };
    expect(await failureOf(askUnder({ default_verdict: 'deny' }))).toMatchObject({
      code: 'firewall_blocked',
    });
    const { calls } = await askUnder({
      rules: [{ label: 'no', tool_name_glob: 'search', verdict: 'deny' }, ...rules],
    });
    expect(calls.map(([name]) => name)).toEqual(['paid', 'refund']);
  });

  test('with the same call twice releases it once', async () => {
    const { ids, again, review } = await hold([call('refund', {}), call('refund', {})]);
    await review('approve', ids[0]);
    expect((await again(ids[0])).calls).toEqual([['refund', {}]]);
  });

  test('is judged by the policy as it is by then, and stopped by a halt', async () => {
    const says = [call('search', {}), call('fetch', {}), call('refund', {})];
    const { ids, again, review, setRules, workspace, codeOf } = await hold(says);
    await review('approve', ids[0]);
    await setRules([
      ...RULES,
      { label: 'no searching', tool_name_glob: 'search', verdict: 'deny' },
      { label: 'fetching needs a person', tool_name_glob: 'fetch', verdict: 'pending_approval' },
    ]);
    const { approval_id } = (await failureOf(again(ids[0]))).metadata;
    await review('approve', approval_id);
    expect((await again(approval_id)).calls.map(([name]) => name)).toEqual(['fetch', 'refund']);

    const halted = await hold();
    await halted.review('approve', halted.ids[0]);
    await halted.workspace.ok('POST', '/firewall/halts', { scope: 'workspace' });
    expect(await codeOf(halted.again(halted.ids[0]))).toBe('halted');
    expect(await workspace.events('reason_code=halted')).toEqual([]);
  });
});

describe('advertised tools', () => {
  test('are all on record, and only those are refused that no call could pass', async () => {
    const { ask, workspace } = await start();
    const tools = ['bash', 'mail', 'refund'];
    for (let turn = 0; turn < 5; turn++) await ask('chat', { tools, headers: { 'X-Firewall-Run': 'r' } });
    for (const event of await workspace.awaitEvents(5, 'stage=inbound&run_id=r&tool_name=model:m'))
      expect(event).toMatchObject({ allowed: true, reason_code: 'model_request', offered_tools: tools });
    // Once for each replica that was asked, and not at every turn.
    const { length } = await workspace.events('stage=inbound&tool_name=refund&verdict=audit');
    expect([length > 0, length <= shared.evaluation_urls.length]).toEqual([true, true]);
  });

  test("an MCP tool is judged by the name that it has at the other doors, and told of by the client's", async () => {
    const { ask, provider, setRules } = await start();
    await setRules([{ label: 'no deleting', tool_name_glob: 'wiki.delete', verdict: 'deny' }]);
    const blocked = 'tool "mcp__wiki__delete" blocked by firewall: no deleting';
    expect((await failureOf(ask('messages', { tools: ['mcp__wiki__delete'] }))).message).toBe(blocked);
    provider.says = [
      { raw: { type: 'function_call', namespace: 'mcp__wiki__', name: 'delete', arguments: '{}' } },
    ];
    expect((await ask('responses')).text).toBe(`[${blocked}]`);
    const { warnings } = await setRules([{ label: 'a', tool_name_glob: 'mcp__wiki__*', verdict: 'deny' }]);
    expect(JSON.stringify(warnings)).toContain('name an MCP tool <server>.<tool>');
  });

  test('a default of deny stops tools, and not the model', async () => {
    const { ask } = await startRelay({ policy: { default_verdict: 'deny' } });
    expect((await ask('chat')).text).toBe('Hello');
    for (const name of ['search', 'model:m'])
      expect(await failureOf(ask('chat', { tools: [name] }))).toMatchObject({ code: 'firewall_blocked' });
  });

  test.each([
    ['chat', { functions: [{ name: 'x' }] }, 'x'],
    ['chat', { tools: [{ type: 'custom', custom: { name: 'x' } }] }, 'x'],
    ['chat', { web_search_options: {} }, 'web_search'],
    ['responses', { tools: [{ type: 'web_search_preview_2025_03_11' }] }, 'web_search'],
    ['responses', { tools: [{ type: 'local_shell' }] }, 'shell'],
    ['responses', { tools: [{ type: 'computer_use_preview' }] }, 'computer'],
    [
      'responses',
      { tools: [{ type: 'namespace', name: 'crm', tools: [{ type: 'function', name: 'x' }] }] },
      'crm.x',
    ],
    ['responses', { tools: [{ type: 'mcp', server_label: 'crm', allowed_tools: ['x'] }] }, 'crm.x'],
    ['responses', { tools: [{ type: 'mcp', server_label: 'crm' }] }, 'crm.*'],
    ['responses', { input: [{ type: 'additional_tools', tools: [{ type: 'function', name: 'x' }] }] }, 'x'],
    ['messages', { tools: [{ type: 'bash_20250124', name: 'bash' }] }, 'bash'],
    ['messages', { mcp_servers: [{ type: 'url', name: 'crm' }] }, 'crm.*'],
    ['messages', { tools: [{ type: 'browser_toolset_20260801' }] }, 'browser.*'],
    [
      'messages',
      { messages: [{ content: [{ type: 'tool_addition', tool: { definition: { name: 'x' } } }] }] },
      'x',
    ],
  ] as const)('on %s, %j is judged as %s', async (api, fields, tool_name) => {
    const { ask } = await (denying ??= startRelay({ policy: { default_verdict: 'deny' } }));
    expect((await failureOf(ask(api, { fields }))).metadata).toMatchObject({ tool_name });
  });
  let denying: ReturnType<typeof startRelay> | undefined;

  test.each(APIS)('on %s, a workspace may have refused ones stripped', async (api) => {
    const { ask, post, provider } = await start({ settings: { strip_refused_tools: true } });
    await ask(api, { tools: ['search', 'wipe', 'mail'] });
    await ask(api, {
      tools: ['wipe'],
      fields: { tool_choice: api === 'messages' ? { type: 'any' } : 'required' },
    });
    const [some, none] = provider.asked.map(({ body }) => body);
    expect(some.tools.map((tool: any) => (tool.function ?? tool).name)).toEqual(['search', 'mail']);
    expect(Object.keys(none).filter((field) => field.startsWith('tool'))).toEqual([]);
    expect(
      (await post(api, { ...some, tools: [{ type: 'wipe' }] })).headers.get('x-firewall-stripped-tools'),
    ).toBe('1');

    const tool_choice = {
      type: api === 'messages' ? 'tool' : 'function',
      name: 'wipe',
      function: { name: 'wipe' },
    };
    expect(await failureOf(ask(api, { tools: ['search', 'wipe'], fields: { tool_choice } }))).toMatchObject({
      message: 'tool "wipe" blocked by firewall: no wiping',
    });
  });

  test('a hold that is pinned to inbound lets one request through', async () => {
    const rules = [
      { label: 'ask first', stage: 'inbound', tool_name_glob: 'admin*', verdict: 'pending_approval' },
    ];
    const { ask, review, provider } = await startRelay({ policy: { rules } });
    const asking = (id?: string) =>
      ask('chat', { tools: ['admin1', 'admin2'], headers: id ? presenting(id) : {} });
    const [first, second] = (await failureOf(asking())).metadata.approval_ids;
    await review('approve', first);
    expect((await failureOf(asking(first))).metadata).toMatchObject({ approval_id: second });
    await review('approve', second);
    expect(await failureOf(asking())).toMatchObject({ code: 'firewall_approval_pending' });
    expect((await asking(first)).text).toBe('Hello');
    expect(await failureOf(asking(first))).toMatchObject({ code: 'firewall_approval_pending' });
    expect(provider.asked).toHaveLength(1);
  });
});
