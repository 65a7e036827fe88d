import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { inputRequired } from '@modelcontextprotocol/server';
import { cleanEnvironment, CLI } from '@toolwarden/harness';
import { scratch, toolwarden } from './support/cli';
import { asAdmin, said, startMcpServer, tool } from './support/cli-registry';
import { SECRETS } from './support/made-up-secrets';
import { startReceiver } from './support/receiver';
import { eventually, shared, sharedDirectory } from './support/stack';

const endings: (() => unknown)[] = [];
afterEach(() => Promise.all(endings.splice(0).map((end) => end())));

const MODERN = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientInfo': { name: 'test', version: '1' },
  'io.modelcontextprotocol/clientCapabilities': {},
};
const HELLO = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
const regional = (header: string) =>
  tool('echo', {
    inputSchema: { type: 'object', properties: { region: { type: 'string', 'x-mcp-header': header } } },
  });

async function behindGateway(...server: Parameters<typeof startMcpServer>) {
  const admin = await asAdmin();
  const upstream = await startMcpServer(...server);
  const { id } = await admin.register('shop', upstream.url);
  const { issued } = await admin.workspace.runner();
  return { ...admin, upstream, id, env: { TOOLWARDEN_URL: shared.gateway_url, TOOLWARDEN_KEY: issued.key } };
}

/** The bridge, spoken to line by line. */
function startBridge(env: Record<string, string>, cwd = scratch) {
  const child = spawn(process.execPath, [CLI, 'mcp'], { cwd, env: { ...cleanEnvironment(), ...env } });
  const closed = once(child, 'close');
  const messages: any[] = [];
  createInterface(child.stdout).on('line', (line) => messages.push(JSON.parse(line)));
  const end = async () => (child.stdin.end(), (await closed)[0]);
  endings.push(end);
  const write = (line: string) => child.stdin.write(`${line}\n`);
  const send = (message: object) => write(JSON.stringify({ jsonrpc: '2.0', ...message }));
  const next = (wanted: (message: any) => boolean) =>
    eventually(() => {
      expect(messages.filter(wanted)).not.toEqual([]);
      return messages.find(wanted);
    });
  const answerTo = (id: unknown) => next((message) => message.id === id);
  const ask = (id: number, method: string, params?: object) => (send({ id, method, params }), answerTo(id));
  return { write, send, ask, answerTo, next, messages, end };
}

describe.each([
  ['2025-11-25', 'legacy'],
  ['2026-07-28', { pin: '2026-07-28' }],
] as const)('a client of %s', (version, mode) => {
  async function connect(env: Record<string, string>, args: string[] = [], options = {}) {
    const client = new Client(
      { name: 'test', version: '1' },
      { versionNegotiation: { mode }, capabilities: { elicitation: { form: {} } }, ...options },
    );
    endings.push(() => client.close());
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp', ...args], env, cwd: scratch }),
    );
    expect(client.getNegotiatedProtocolVersion()).toBe(version);
    return client;
  }

  it('lists and calls tools, under the policy and in the run that the options name', async () => {
    const { env, workspace, upstream } = await behindGateway([regional('Region'), tool('wipe')]);
    await workspace.policy({
      default_verdict: 'allow',
      rules: [{ label: 'no wiping', tool_name_glob: 'shop.wipe', verdict: 'deny' }],
    });
    const client = await connect(env, ['--names', 'dotted', '--run', 'r1', '--session', 's1']);

    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['shop.echo']);
    expect(await client.callTool({ name: 'shop.echo', arguments: { region: 'Zürich\u2028' } })).toMatchObject(
      said('{"region":"Zürich\u2028"}'),
    );
    expect(await client.callTool({ name: 'shop.wipe', arguments: {} })).toMatchObject({ isError: true });
    expect(upstream.received.filter(({ body }) => body.includes('wipe'))).toEqual([]);
    await workspace.awaitEvents(1, 'type=decision&run_id=r1&session_id=s1&tool_name=shop.echo');
  });

  it('gets progress, and its cancellation reaches the server', async () => {
    let wasCancelled = false;
    const { env } = await behindGateway([tool('slow')], async (_params, { _meta, notify, signal }) => {
      await notify({
        method: 'notifications/progress',
        params: { progressToken: _meta.progressToken, progress: 1 },
      });
      await once(signal, 'abort');
      wasCancelled = true;
      return said('too late');
    });
    const client = await connect(env, ['--server', 'shop']);
    const cancellation = new AbortController();
    const options = { signal: cancellation.signal, onprogress: () => cancellation.abort('seen enough') };

    await expect(client.callTool({ name: 'slow', arguments: {} }, options)).rejects.toThrow('seen enough');
    await eventually(() => expect(wasCancelled).toBe(true));
    expect((await client.listTools()).tools).toHaveLength(1);
  });

  it("answers a server's question", async () => {
    const requestedSchema = { type: 'object', properties: { size: { type: 'string' } } } as const;
    const { env } = await behindGateway([tool('order')], (_params, { inputResponses }) =>
      inputResponses
        ? said(inputResponses.size.content.size)
        : inputRequired({
            inputRequests: { size: inputRequired.elicit({ message: 'Which size?', requestedSchema }) },
          }),
    );
    const client = await connect(env);
    client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: { size: 'large' } }));

    expect(await client.callTool({ name: 'shop__order', arguments: {} })).toMatchObject(said('large'));
  });

  it('hears that the list has changed', async () => {
    const { env, workspace, id } = await behindGateway();
    let changes = 0;
    await connect(env, [], {
      listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged: () => changes++ } },
    });

    // A legacy client is not told when its stream is open, so the list changes until it hears.
    for (let enabled = false; changes === 0; enabled = !enabled) {
      await workspace.ok('PATCH', `/firewall/mcp_servers/${id}`, { enabled });
      await eventually(() => expect(changes).toBeGreaterThan(0), 5_000).catch(() => undefined);
    }
    expect(changes).toBeGreaterThan(0);
  });
});

it('adds the headers of a tool that the client never listed, and calls it once', async () => {
  const { env, upstream } = await behindGateway([regional('Region')]);
  const params = { name: 'shop__echo', arguments: { region: 'eu' }, _meta: MODERN };

  expect((await startBridge(env).ask(1, 'tools/call', params)).result).toMatchObject(said('{"region":"eu"}'));
  expect(upstream.received.filter(({ body }) => body.includes('tools/call'))).toHaveLength(1);
});

it('lets the gateway see a repeated key or an inexact number, and answers every bad line', async () => {
  const { env, upstream } = await behindGateway();
  const bridge = startBridge(env);
  const call = (id: number, written: string) =>
    `{"jsonrpc":"2.0","id":${id},"method":"tools/call","params":{"name":"shop__echo","arguments":${written}}}`;
  bridge.write(`\ufeff${JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'initialize', params: HELLO })}\r\n`);
  bridge.write(call(1, '{"account":12345678901234567891}'));
  bridge.write(call(2, '{"to":"a","to":"b"}'));
  bridge.write('{"id":3,"method":"ping"}');
  bridge.write('hello');

  expect((await bridge.answerTo(0)).result.protocolVersion).toBe('2025-11-25');
  expect((await bridge.answerTo(1)).error.message).toContain('too large to be kept exactly');
  expect((await bridge.answerTo(2)).error.message).toContain('duplicate key');
  expect((await bridge.answerTo(3)).error.code).toBe(-32600);
  expect((await bridge.answerTo(null)).error.code).toBe(-32700);
  expect(await bridge.end()).toBe(0);
  expect(bridge.messages).toHaveLength(5);
  expect(upstream.received.filter(({ body }) => body.includes('tools/call'))).toEqual([]);
});

it('finds the local stack, and says so when there is none', async () => {
  expect(
    (await startBridge({}, sharedDirectory).ask(1, 'initialize', HELLO)).result.capabilities,
  ).toHaveProperty('tools');
  expect((await startBridge({}).ask(1, 'initialize', HELLO)).error.message).toContain('No stack is running');
});

it('names the cause when the key is refused, or the address is not a gateway', async () => {
  const [gone, other] = [
    await startMcpServer(),
    await startReceiver((response) => response.writeHead(502).end('<html>')),
  ];
  gone.stop();
  const errorAt = async (TOOLWARDEN_URL: string) =>
    (
      await startBridge({ TOOLWARDEN_URL, TOOLWARDEN_KEY: SECRETS.toolwarden_key }).ask(
        1,
        'initialize',
        HELLO,
      )
    ).error.message;

  expect(await errorAt(shared.gateway_url)).toContain('the gateway refused the key');
  expect(await errorAt(gone.url)).toMatch(/cannot reach http:\/\/127\.0\.0\.1:\d+: .*ECONNREFUSED/);
  expect(await errorAt(other.url)).toContain('answered HTTP 502');
  expect(
    await toolwarden(['mcp'], { env: { TOOLWARDEN_URL: shared.nats_url, TOOLWARDEN_KEY: 'k' } }),
  ).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining("the gateway's HTTP address"),
  });
});

it('fails each request whose stream breaks, repeats none, and ends with its input while one is open', async () => {
  const gateway = await startReceiver((response, _count, { body }) => {
    const { id } = JSON.parse(body);
    if (id === 1) return response.destroy();
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    return response.write(': open\n\n', () => (id === 2 ? response.destroy() : id === 3 && response.end()));
  });
  const bridge = startBridge({ TOOLWARDEN_URL: gateway.url, TOOLWARDEN_KEY: 'k' });
  for (const id of [1, 2, 3, 4]) bridge.send({ id, method: 'tools/call', params: { name: 'pay' } });

  for (const id of [1, 2, 3])
    expect((await bridge.answerTo(id)).error.message).toContain('broke before the answer');
  await eventually(() => expect(gateway.received).toHaveLength(4));
  expect(await bridge.end()).toBe(0);
  expect(gateway.received).toHaveLength(4);
});

it('listens again when its stream of changes ends, and has the client list anew', async () => {
  let streams = 0;
  const gateway = await startReceiver((response, _count, { body, headers }) => {
    if (body.includes('"initialize"')) {
      response.writeHead(200, { 'content-type': 'application/json', 'mcp-session-id': 'one' });
      return response.end(JSON.stringify({ jsonrpc: '2.0', id: 1, result: HELLO }));
    }
    if (body || !headers.accept.includes('event-stream')) return response.writeHead(202).end();
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    return response.write(': open\n\n', () => ++streams === 1 && response.destroy());
  });
  const bridge = startBridge({ TOOLWARDEN_URL: gateway.url, TOOLWARDEN_KEY: 'k' });
  bridge.send({ id: 1, method: 'initialize', params: HELLO });
  bridge.send({ method: 'notifications/initialized' });

  await bridge.next(({ method }) => method === 'notifications/tools/list_changed');
  expect(await bridge.end()).toBe(0);
  expect(
    gateway.received
      .slice(1)
      .map(({ headers }) => [headers['mcp-session-id'], headers['mcp-protocol-version']]),
  ).toEqual(Array(4).fill(['one', '2025-11-25']));
});
