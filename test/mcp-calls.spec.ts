import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { inputRequired } from '@modelcontextprotocol/server';
import { approvalOf, Gateway, textOf } from './support/mcp';
import { GENERATIONS, said } from './support/mcp-upstream';
import { eventually } from './support/stack';

const PAIRS = GENERATIONS.flatMap((client) => GENERATIONS.map((server) => [client, server] as const));
const HOLD = { label: 'ask first', tool_name_glob: 'shop.refund', verdict: 'pending_approval' };
const REFUND = { name: 'shop__refund', arguments: { order: 7 } };

describe.each(PAIRS)('a %s client and a %s server', (generation, serverGeneration) => {
  async function setUp(tools: any, rules: object[] = [], connection = {}) {
    const gateway = await Gateway.create({ rules });
    const upstream = await gateway.add('shop', { generation: serverGeneration, tools });
    return { gateway, upstream, client: await gateway.connect({ generation, ...connection }) };
  }

  test('a result arrives unchanged, and the call and its outcome are on record', async () => {
    const result = {
      ...said('found'),
      structuredContent: { ids: [1, 2], note: null },
      _meta: { 'example.com/cost': { cents: 3 } },
    };
    const headers = { 'X-Firewall-Run': 'run-1', 'X-Firewall-Session': 'chat-1' };
    const { gateway, upstream, client } = await setUp(
      { find: { run: () => result }, fail: { run: () => ({ ...said('no'), isError: true }) } },
      [],
      { headers },
    );

    expect(
      await client.callTool({ name: 'shop__find', arguments: { q: 'é' }, _meta: { smuggled: 1 } }),
    ).toMatchObject(result);
    expect(upstream.calls).toMatchObject([{ name: 'find', arguments: { q: 'é' } }]);
    expect(JSON.stringify(upstream.requests)).not.toContain('smuggled');
    expect(await client.callTool({ name: 'shop.fail' })).toMatchObject({ ...said('no'), isError: true });

    const decisions = await gateway.workspace.awaitEvents(2);
    expect(decisions[0]).toMatchObject({
      tool_name: 'shop.find',
      stage: 'mcp',
      run_id: 'run-1',
      session_id: 'chat-1',
    });
    const outcomes = await gateway.workspace.awaitEvents(2, 'type=outcome');
    expect(
      decisions.map(({ decision_id }) => outcomes.find((event) => event.decision_id === decision_id).outcome),
    ).toEqual(['ok', 'error']);
  });

  test('headers that repeat an argument follow its redaction', async () => {
    const inputSchema = { type: 'object', properties: { to: { type: 'string', 'x-mcp-header': 'To' } } };
    const sanitize = { label: 'no addresses', verdict: 'sanitize', sanitize: { presets: ['email'] } };
    const { upstream, client } = await setUp({ mail: { inputSchema } }, [sanitize]);
    await client.listTools();
    const result = await client.callTool({
      name: 'shop__mail',
      arguments: { to: 'Zoë <someone@example.com>' },
    });
    expect(JSON.parse(textOf(result))).toEqual({ to: 'Zoë <[redacted:email]>' });
    expect(JSON.stringify(upstream.requests)).not.toContain('someone');
  });

  test('progress and log messages reach the client whose call it is', async () => {
    const run = async ({ who }: any, context: any) => {
      await context.log('info', who);
      const params = { progressToken: context._meta.progressToken, progress: 1, total: 2, message: who };
      await context.notify({ method: 'notifications/progress', params });
      await setTimeout(100);
      return said(who);
    };
    const { gateway, client } = await setUp({ work: { run } });
    const heard = async (who: string, asker: typeof client) => {
      const messages: unknown[] = [];
      asker.setNotificationHandler('notifications/message', ({ params }) => void messages.push(params.data));
      const _meta = generation === '2026-07-28' ? { 'io.modelcontextprotocol/logLevel': 'info' } : {};
      await asker.callTool(
        { name: 'shop__work', arguments: { who }, _meta },
        { onprogress: (progress) => messages.push(progress) },
      );
      return messages;
    };
    expect(
      await Promise.all([heard('a', client), heard('b', await gateway.connect({ generation }))]),
    ).toEqual(['a', 'b'].map((who) => [who, { progress: 1, total: 2, message: who }]));
  });

  test.each(['cancels', 'leaves'])('a client that %s stops the call upstream', async (how) => {
    let stopped = false;
    const run = (_given: unknown, { signal }: any) =>
      once(signal, 'abort').then(() => ((stopped = true), said('')));
    const { upstream, client } = await setUp({ wait: { run } });
    const cancel = new AbortController();
    const call = client.callTool({ name: 'shop__wait' }, { signal: cancel.signal }).catch(() => 'ended');
    await eventually(() => expect(upstream.calls).toHaveLength(1));
    await (how === 'cancels' ? cancel.abort() : client.close());
    expect(await call).toBe('ended');
    await eventually(() => expect(stopped).toBe(true));
  });

  test('one grant covers a call that asks the user twice', async () => {
    const ask = (message: string, requestState: string) =>
      inputRequired({
        inputRequests: {
          answer: inputRequired.elicit({
            message,
            requestedSchema: { type: 'object', properties: { text: { type: 'string' } } },
          }),
        },
        requestState,
      });
    let effects = 0;
    const run = (_given: unknown, context: any) => {
      const [state, text] = [context.requestState(), context.inputResponses?.answer?.content.text];
      if (state === undefined) return ask('why', 'first');
      return state === 'first' ? ask('sure', text) : said(`${state}, ${text}, ${++effects}`);
    };
    const { gateway, client } = await setUp({ refund: { run } }, [HOLD], {
      capabilities: { elicitation: { form: {} } },
    });
    client.setRequestHandler('elicitation/create', ({ params }) => ({
      action: 'accept',
      content: { text: `${params.message}!` },
    }));

    await gateway.review('approve', approvalOf(await client.callTool(REFUND)));
    expect(textOf(await client.callTool(REFUND))).toBe('why!, sure!, 1');
    expect(textOf(await client.callTool(REFUND))).toMatch(/^firewall hold/);
  });

  test("a server's own error passes through", async () => {
    const run = () =>
      Promise.reject(Object.assign(new Error('bad order'), { code: -32602, data: { field: 'order' } }));
    const { client } = await setUp({ refund: { run } });
    await expect(client.callTool(REFUND)).rejects.toMatchObject({
      code: -32602,
      message: expect.stringContaining('bad order'),
      data: { field: 'order' },
    });
  });
});

describe.each(GENERATIONS)('holds, for a %s client', (generation) => {
  async function setUp() {
    const gateway = await Gateway.create({ rules: [HOLD] });
    const upstream = await gateway.add('shop', { tools: { refund: {} } });
    return { gateway, upstream, client: await gateway.connect({ generation }) };
  }

  test('a grant is for the identical call of the same subject, and one of many repeats runs', async () => {
    const { gateway, upstream, client } = await setUp();
    const held = await client.callTool(REFUND);
    const id = approvalOf(held);
    expect(held.isError).toBe(true);
    expect(textOf(held)).toContain(id);
    expect(approvalOf(await client.callTool(REFUND))).toBe(id);
    await gateway.review('approve', id);

    const stranger = await gateway.connect({
      generation,
      runner: await gateway.workspace.runner({ name: 'other' }),
    });
    expect(approvalOf(await stranger.callTool(REFUND))).not.toBe(id);
    expect(approvalOf(await client.callTool({ ...REFUND, arguments: { order: 8 } }))).not.toBe(id);
    expect(upstream.calls).toEqual([]);

    const repeats = await Promise.all(
      Array.from({ length: 6 }, () => client.callTool({ ...REFUND, name: 'shop.refund' })),
    );
    expect(repeats.filter(({ isError }) => !isError)).toHaveLength(1);
    expect(upstream.calls).toHaveLength(1);
  });

  test('after the client has left, an approval runs nothing until it asks again', async () => {
    const { gateway, upstream, client } = await setUp();
    const call = client.callTool(REFUND).catch(() => undefined);
    const { id } = await gateway.pendingApproval();
    await Promise.all([client.close(), call]);
    const again = await gateway.connect({ generation });
    await gateway.review('approve', id);
    await setTimeout(600);
    expect(upstream.calls).toEqual([]);
    expect((await again.callTool(REFUND)).isError).toBeFalsy();
    expect(upstream.calls).toHaveLength(1);
  });

  test('a rejection is a denial, and a grant is not spent while the server is down', async () => {
    const { gateway, upstream, client } = await setUp();
    const other = { ...REFUND, arguments: { order: 9 } };
    await gateway.review('reject', approvalOf(await client.callTool(other)));
    expect(textOf(await client.callTool(other))).toMatch(/^firewall deny: /);

    await gateway.review('approve', approvalOf(await client.callTool(REFUND)));
    await upstream.stop();
    expect(textOf(await client.callTool(REFUND))).toMatch(
      /^firewall error: the server shop failed: .* Nothing has run/,
    );
    await upstream.listen(Number(new URL(upstream.url).port));
    expect(textOf(await client.callTool(REFUND))).toBe('{"order":7}');
  });
});

test('an invented requestState starts nothing', async () => {
  const gateway = await Gateway.create({ rules: [HOLD] });
  const upstream = await gateway.add('shop', { generation: '2026-07-28', tools: { refund: {} } });
  const client = await gateway.connect({ generation: '2026-07-28' });
  for (const requestState of ['first', '00000000-0000-4000-8000-000000000000'])
    await expect(client.callTool({ ...REFUND, requestState } as any)).rejects.toThrow(
      'Invalid or expired requestState',
    );
  expect(upstream.calls).toEqual([]);
});

test('the trace in _meta goes on to the server and into the record', async () => {
  const gateway = await Gateway.create({});
  const upstream = await gateway.add('shop');
  const trace_id = '4bf92f3577b34da6a3ce929d0e0e4736';
  const _meta = { traceparent: `00-${trace_id}-00f067aa0ba902b7-01`, tracestate: 'vendor=1' };
  await (await gateway.connect()).callTool({ name: 'shop__lookup', _meta });
  expect(upstream.calls[0]._meta).toEqual({
    traceparent: expect.stringContaining(trace_id),
    tracestate: 'vendor=1',
  });
  expect(await gateway.workspace.awaitEvents(1)).toMatchObject([{ trace_id }]);
});

test('a revoked key, a halt and a new rule each bind the very next call', async () => {
  const gateway = await Gateway.create({});
  const upstream = await gateway.add('shop');
  const [{ workspace }, client] = [gateway, await gateway.connect()];
  const call = () => client.callTool({ name: 'shop__lookup' });
  await call();

  const halt = await workspace.ok('POST', '/firewall/halts', { scope: 'workspace' });
  expect(textOf(await call())).toBe('firewall deny: this workspace is halted');
  await workspace.ok('DELETE', `/firewall/halts/${halt.id}`);
  await workspace.ok('PATCH', upstream.path, { enabled: false });
  await expect(call()).rejects.toThrow('Unknown tool');
  await workspace.ok('PATCH', upstream.path, { enabled: true });
  await call();
  await workspace.policy({ rules: [{ label: 'closed', verdict: 'deny' }] });
  expect(textOf(await call())).toBe('firewall deny: closed');
  await workspace.ok('DELETE', `/keys/${gateway.runner.issued.id}`);
  await expect(call()).rejects.toMatchObject({ status: 401 });
  expect(upstream.calls).toHaveLength(2);
});
