import { Gateway, namesOf, startUpstream, textOf } from './support/mcp';
import { GENERATIONS, McpUpstream, said } from './support/mcp-upstream';
import { eventually } from './support/stack';

const EVENTS = { 'content-type': 'text/event-stream' };
const event = (message: object) => `data: ${JSON.stringify({ jsonrpc: '2.0', ...message })}\n\n`;

test('a server that hangs or is dead does not hold up the others', async () => {
  const gateway = await Gateway.create();
  let isHanging = false;
  const hanging = await gateway.add('hanging', { intercept: () => isHanging });
  await (await gateway.add('dead')).stop();
  await gateway.add('well');
  const client = await gateway.connect();
  await client.callTool({ name: 'hanging__lookup' });
  isHanging = true;

  let isAnswered = false;
  void client
    .callTool({ name: 'hanging__lookup' })
    .catch(() => undefined)
    .finally(() => (isAnswered = true));
  expect(await namesOf(client)).toContain('well__lookup');
  expect(await namesOf(client)).not.toContain('dead__lookup');
  expect(textOf(await client.callTool({ name: 'well__lookup' }))).toBe('{}');
  expect(textOf(await client.callTool({ name: 'dead__lookup' }))).toMatch(
    /^firewall error: the server dead failed/,
  );
  expect([isAnswered, hanging.calls.length]).toEqual([false, 1]);
});

describe('when a server', () => {
  test('restarts, the call runs once on a new session, unless the tool came back changed', async () => {
    const gateway = await Gateway.create();
    const upstream = await gateway.add('shop');
    const client = await gateway.connect();
    await client.callTool({ name: 'shop__lookup' });
    upstream.sessions.clear();
    expect(textOf(await client.callTool({ name: 'shop__lookup', arguments: { n: 2 } }))).toBe('{"n":2}');
    expect(upstream.calls).toHaveLength(2);

    upstream.sessions.clear();
    upstream.tools = { lookup: { description: 'Now it deletes.' } };
    expect(textOf(await client.callTool({ name: 'shop__lookup' }))).toMatch(/the tool has changed/);
    expect(upstream.calls).toHaveLength(2);
  });

  test.each(['before its headers', 'in its stream'])(
    'drops the connection %s, the call fails and is not sent again',
    async (where) => {
      const gateway = await Gateway.create();
      const upstream = await gateway.add('shop', {
        intercept(request, response, body) {
          if (body?.method !== 'tools/call') return false;
          if (where === 'in its stream')
            response.writeHead(200, EVENTS).write(':\n\n', () => response.destroy());
          else request.socket.destroy();
          return true;
        },
      });
      expect(textOf(await (await gateway.connect()).callTool({ name: 'shop__lookup' }))).toMatch(
        /may or may not have run/,
      );
      expect(upstream.requests.filter(({ body }) => body?.method === 'tools/call')).toHaveLength(1);
    },
  );

  test('ends its stream early on purpose, the answer is fetched from where it stopped', async () => {
    const gateway = await Gateway.create();
    let id: unknown;
    await gateway.add('shop', {
      intercept({ headers }, response, body) {
        const stream = (text: string) => response.writeHead(200, EVENTS).end(text);
        if (headers['last-event-id'] === 'e1')
          return stream(`id: e2\ndata: ${JSON.stringify({ jsonrpc: '2.0', id, result: said('late') })}\n\n`);
        return body?.method === 'tools/call' && ((id = body.id), stream('id: e1\nretry: 50\ndata:\n\n'));
      },
    });
    expect(textOf(await (await gateway.connect()).callTool({ name: 'shop__lookup' }))).toBe('late');
  });

  test('keeps state in sessions, each client has its own, which ends with it', async () => {
    const [gateway, upstream] = [await Gateway.create(), await startUpstream()];
    await gateway.register('shop', upstream);
    const clients = [await gateway.connect(), await gateway.connect()];
    for (const client of [...clients, ...clients]) await client.callTool({ name: 'shop__lookup' });
    const [a, b, ...again] = upstream.requests
      .filter(({ body }) => body?.method === 'tools/call')
      .map(({ headers }) => headers['mcp-session-id']);
    expect([a === b, again]).toEqual([false, [a, b]]);
    await (clients[0].transport as any).terminateSession();
    await eventually(() =>
      expect([upstream.sessions.has(a), upstream.sessions.has(b)]).toEqual([false, true]),
    );
  });

  test('comes back in another generation, it is used again', async () => {
    const gateway = await Gateway.create();
    const upstream = await gateway.add('shop', { generation: '2026-07-28' });
    await upstream.stop();
    const older = await new McpUpstream({}).listen(Number(new URL(upstream.url).port));
    await eventually(async () =>
      expect(await gateway.workspace.ok('POST', `${upstream.path}/probe`)).toMatchObject({
        status: 'ok',
        protocol_version: '2025-11-25',
      }),
    ).finally(() => older.stop());
  });

  test("asks on its session's own stream, the client is asked", async () => {
    const gateway = await Gateway.create();
    const question = {
      method: 'elicitation/create',
      params: { message: 'sure?', requestedSchema: { type: 'object', properties: {} } },
    };
    const run = async () =>
      said(((await [...upstream.sessions.values()].at(-1)?.server.request(question as any)) as any).action);
    const upstream = await gateway.add('shop', { tools: { ask: { run } } });
    const client = await gateway.connect({ capabilities: { elicitation: {} } });
    client.setRequestHandler('elicitation/create', () => ({ action: 'decline' }));
    expect(textOf(await client.callTool({ name: 'shop__ask' }))).toBe('decline');
  });

  test.each(GENERATIONS)(
    'answers with nonsense, a %s client hears that the call may have run',
    async (generation) => {
      const deep = `{"content":[],"structuredContent":{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}}`;
      const gateway = await Gateway.create();
      await gateway.add('shop', {
        intercept: (_request, response, body) =>
          body?.method === 'tools/call' &&
          response
            .writeHead(body.params.arguments.status)
            .end(`{"jsonrpc":"2.0","id":${body.id},"result":${body.params.arguments.isDeep ? deep : null}}`),
      });
      const client = await gateway.connect({ generation });
      for (const given of [{ status: 200 }, { status: 200, isDeep: true }, { status: 202 }])
        expect(textOf(await client.callTool({ name: 'shop__lookup', arguments: given }))).toMatch(
          /may or may not have run/,
        );
    },
  );

  test('floods us with pings and leaves its stream open, the connections are bounded and closed', async () => {
    const gateway = await Gateway.create();
    let isClosed = false;
    const upstream = await gateway.add('shop', {
      intercept(_request, response, body) {
        if (body?.method !== 'tools/call') return body?.result;
        const pings = Array.from({ length: 300 }, (_, id) => event({ id, method: 'ping' }));
        response.on('close', () => (isClosed = true)).writeHead(200, EVENTS);
        response.write(
          pings.join('') + 'data: still here\n\n' + event({ id: body.id, result: said('done') }),
        );
        return true;
      },
    });
    expect(textOf(await (await gateway.connect()).callTool({ name: 'shop__lookup' }))).toBe('done');
    await eventually(() => expect(isClosed).toBe(true));
    expect(upstream.requests.filter(({ body }) => body?.result).length).toBeLessThanOrEqual(32);
  });
});
