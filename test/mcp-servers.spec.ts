import { Gateway, namesOf, startUpstream, textOf } from './support/mcp';
import { startReceiver } from './support/receiver';
import { shared, sql } from './support/stack';
import { http } from './support/workspace';

const SERVERS = '/firewall/mcp_servers';
const SECRET = 'made-up/credential+1';

const requiring = (isRight: (request: any) => boolean) => ({
  intercept: (request: any, response: any) => !isRight(request) && response.writeHead(401).end(),
});

describe('credentials', () => {
  test.each([
    ['bearer', { token: SECRET }, ({ headers }: any) => headers.authorization === `Bearer ${SECRET}`],
    [
      'basic',
      JSON.stringify({ username: 'me', password: SECRET }),
      ({ headers }: any) => headers.authorization === `Basic ${btoa(`me:${SECRET}`)}`,
    ],
    [
      'custom',
      { headers: { 'X-Api-Key': SECRET }, query: { key: SECRET } },
      ({ headers, url }: any) =>
        headers['x-api-key'] === SECRET && url === `/mcp?key=${encodeURIComponent(SECRET)}`,
    ],
  ])("%s goes to the server, and the agent's key does not", async (auth_mode, auth_json, isRight) => {
    const gateway = await Gateway.create();
    const upstream = await gateway.add('shop', requiring(isRight));
    expect(await gateway.workspace.ok('GET', upstream.path)).toMatchObject({
      status: 'unauthorized',
      status_detail: 'it answered HTTP 401',
    });
    await gateway.workspace.ok('PATCH', upstream.path, { auth_mode, auth_json });
    expect(await gateway.workspace.ok('POST', `${upstream.path}/probe`)).toMatchObject({
      auth_mode,
      status: 'ok',
      tool_count: 1,
      protocol_version: '2025-11-25',
    });
    expect(textOf(await (await gateway.connect()).callTool({ name: 'shop__lookup' }))).toBe('{}');
    expect(JSON.stringify(upstream.requests)).not.toContain(gateway.runner.issued.key);
  });

  test('an OAuth token is fetched once, and again when the server withdraws it', async () => {
    const issuer = await startReceiver((response, count) =>
      response.end(JSON.stringify({ access_token: `token-number-${count}`, expires_in: 600 })),
    );
    let valid = 'Bearer token-number-1';
    const gateway = await Gateway.create();
    const auth_json = {
      client_id: 'gateway',
      client_secret: SECRET,
      token_url: `${issuer.url}/token`,
      scope: 'read write',
    };
    const upstream = await gateway.add(
      'shop',
      { generation: '2026-07-28', ...requiring(({ headers }) => headers.authorization === valid) },
      { auth_mode: 'oauth', auth_json },
    );
    const client = await gateway.connect();
    await client.callTool({ name: 'shop__lookup' });
    expect(issuer.received).toMatchObject([
      {
        body: 'grant_type=client_credentials&scope=read+write',
        headers: { authorization: `Basic ${btoa(`gateway:${encodeURIComponent(SECRET)}`)}` },
      },
    ]);
    valid = 'Bearer token-number-2';
    expect(textOf(await client.callTool({ name: 'shop__lookup' }))).toBe('{}');
    expect([issuer.received.length, upstream.calls.length]).toEqual([2, 2]);
  });

  test('one cannot be turned on another host: by a developer, an admin, a redirect or the database', async () => {
    const [gateway, other] = [await Gateway.create(), await startUpstream()];
    let location: string | undefined = undefined;
    const redirecting = {
      intercept: ({ url }: any, response: any) =>
        url === '/mcp' && location && response.writeHead(307, { location }).end(),
    };
    const upstream = await gateway.add('shop', redirecting, {
      auth_mode: 'bearer',
      auth_json: { token: SECRET },
    });
    const { workspace } = gateway;
    const probe = () => workspace.ok('POST', `${upstream.path}/probe`);

    const developer = await workspace.member('developer');
    for (const change of [
      { endpoint: other.url },
      { endpoint: `${upstream.url}/other` },
      { auth_mode: 'none' },
    ])
      expect((await developer.api('PATCH', upstream.path, change)).status).toBe(403);
    expect((await workspace.api('PATCH', upstream.path, { endpoint: other.url })).body.error.message).toBe(
      'auth_json: must be given again for another host',
    );

    location = '/mcp/';
    expect(await probe()).toMatchObject({ status: 'ok' });
    location = other.url;
    expect(await probe()).toMatchObject({
      status: 'refused',
      status_detail: expect.stringContaining('another host'),
    });

    const moved =
      'UPDATE mcp_servers SET endpoint = $1, revision = gen_random_uuid() WHERE workspace_id = $2';
    await sql(shared.stores.DATABASE_URL, moved, [other.url, workspace.id]);
    expect(await probe()).toMatchObject({
      status: 'unauthorized',
      status_detail: expect.stringContaining('does not open'),
    });
    expect(other.requests).toEqual([]);
  });
});

test('a private address takes an admin and allow_private, and is checked again when it is dialled', async () => {
  const [gateway, upstream] = [await Gateway.create(), await startUpstream()];
  const { workspace } = gateway;
  const { port } = new URL(upstream.url);
  for (const host of ['127.0.0.1', 'localhost', '0x7f.1', '2130706433', '[::ffff:127.0.0.1]']) {
    const { body } = await workspace.api('POST', SERVERS, {
      name: 'shop',
      endpoint: `http://${host}:${port}/mcp`,
    });
    expect(body.error.message).toBe('endpoint: is a private address, which takes allow_private');
  }
  const developer = await workspace.member('developer');
  expect(
    (await developer.api('POST', SERVERS, { name: 'shop', endpoint: upstream.url, allow_private: true }))
      .status,
  ).toBe(403);
  expect(upstream.requests).toEqual([]);

  const { id } = await gateway.register('shop', upstream);
  await sql(
    shared.stores.DATABASE_URL,
    'UPDATE mcp_servers SET allow_private = false, revision = gen_random_uuid() WHERE id = $1',
    [id],
  );
  const before = upstream.requests.length;
  expect(await developer.ok('POST', `${SERVERS}/${id}/probe`)).toMatchObject({ status: 'refused' });
  expect(upstream.requests).toHaveLength(before);
});

test.each([
  [{ name: 'a.b' }, 'name: must be letters and digits'],
  [{ name: 'a__b' }, 'name: must be letters and digits'],
  [{ name: 'taken' }, 'name: it clashes with the server taken'],
  [{ endpoint: 'stdio:///bin/sh' }, 'endpoint: must be an http or https URL'],
  [{ command: 'sh' }, 'command'],
  [{ transport: 'stdio' }, 'transport'],
  [{ auth_mode: 'bearer' }, 'auth_json'],
  [{ auth_json: { token: SECRET } }, 'auth_mode: must say what kind'],
  [{ auth_mode: 'bearer', auth_json: { token: `${SECRET}\r\nX: 1` } }, 'auth_json.token: must be ASCII'],
  [{ auth_mode: 'bearer', auth_json: `{"token": ${SECRET}}` }, 'auth_json'],
  [{ query: `?api_key=${SECRET}` }, 'endpoint: seems to hold a secret'],
])('registering %j is refused', async ({ query = '', ...fields }: any, message) => {
  const gateway = await Gateway.create();
  const { url } = await gateway.add('taken');
  const { body } = await gateway.workspace.api('POST', SERVERS, {
    name: 'shop',
    endpoint: url + query,
    allow_private: true,
    ...fields,
  });
  expect(body.error.message).toContain(message);
  expect(JSON.stringify(body)).not.toContain('made-up');
});

test('what is not an MCP server is invalid, and its words are not repeated', async () => {
  const gateway = await Gateway.create();
  const site = await startReceiver((response) => response.end('<h1>Welcome</h1>'));
  expect(await gateway.register('site', site)).toMatchObject({
    status: 'invalid',
    status_detail: 'its answer could not be understood',
  });
});

test('only the definition that was read is accepted, and a pin outlasts its absence', async () => {
  const gateway = await Gateway.create();
  const upstream = await gateway.add('shop', { tools: { find: { description: 'one' } } });
  const { workspace } = gateway;
  const offer = async (tools: any) => {
    upstream.tools = tools;
    await workspace.ok('POST', `${upstream.path}/probe`);
    return (await workspace.ok('GET', `${upstream.path}/tools`)).items;
  };
  expect(await offer({})).toMatchObject([{ name: 'find', state: 'gone' }]);
  const [{ digest }] = await offer({ find: { description: 'two' } });
  expect(
    await offer({ find: { description: 'one', inputSchema: { type: 'object', required: ['\0'] } } }),
  ).toMatchObject([{ state: 'changed' }]);
  expect(
    (await workspace.api('POST', `${upstream.path}/accept`, { tools: [{ name: 'find', digest }] })).status,
  ).toBe(409);
  expect(await namesOf(await gateway.connect())).toEqual([]);
  expect(await offer({ find: { description: 'one' } })).toMatchObject([{ state: 'accepted', diff: null }]);
  expect(await namesOf(await gateway.connect())).toEqual(['shop__find']);

  const changes = (await workspace.awaitEvents(9, 'type=change')).filter(({ action }) =>
    action.startsWith('mcp_server'),
  );
  expect(changes.slice(1)).toMatchObject([
    { action: 'mcp_server.pinned', actor: { name: 'gateway' } },
    { details: { gone: ['find'] } },
    { details: { changed: ['find'] } },
    { details: { changed: ['find'] } },
    { details: { restored: ['find'] } },
  ]);
  expect((await (await Gateway.create()).workspace.api('GET', `${upstream.path}/tools`)).status).toBe(404);
});

describe('the door', () => {
  const call = (given: string) =>
    `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"shop__lookup","arguments":${given}}}`;
  const JSON_TYPE = { 'content-type': 'application/json' };

  test('refuses what is not a clear message from a known key, and nothing runs', async () => {
    const gateway = await Gateway.create();
    const upstream = await gateway.add('shop');
    const { key } = gateway.runner.issued;
    const statusOf = async (body: string, fields = {}, token = key) =>
      (await http('POST', gateway.url, token, body, { ...JSON_TYPE, ...fields })).status;
    expect(await statusOf(call('{}'), {}, gateway.workspace.token)).toBe(401);
    expect(await statusOf(call('{}'), { origin: 'https://elsewhere.example' })).toBe(403);
    expect(await statusOf(call('{}'), { 'content-type': 'text/plain' })).toBe(415);
    expect(await statusOf(call('{}'), { 'mcp-protocol-version': '1999-01-01' })).toBe(400);
    for (const body of ['', '{}', `[${call('{}')}]`, call('{"a":1,"a":2}'), call('{"a":9007199254740993}')])
      expect(await statusOf(body)).toBe(400);
    expect((await http('POST', gateway.url, key, call('"{}"'), JSON_TYPE)).body.error.code).toBe(-32602);
    expect(upstream.calls).toEqual([]);
    expect(await statusOf(call('{"__proto__":{"a":1}}'))).toBe(200);
    expect(JSON.stringify(upstream.requests.at(-1)?.body.params.arguments)).toBe('{"__proto__":{"a":1}}');
  });

  test.each(['mcp-method', 'mcp-name', 'mcp-param-region'])(
    'refuses a %s that disagrees with the body',
    async (header) => {
      const gateway = await Gateway.create();
      const inputSchema = {
        type: 'object',
        properties: { region: { type: 'string', 'x-mcp-header': 'Region' } },
      };
      const upstream = await gateway.add('shop', { tools: { lookup: { inputSchema } } });
      const statuses: number[] = [];
      const lying = async (url: any, init: any) => {
        const headers = new Headers(init.headers);
        if (!headers.has('mcp-name')) return fetch(url, init);
        headers.set(header, 'other');
        const response = await fetch(url, { ...init, headers });
        statuses.push(response.status);
        return response;
      };
      const client = await gateway.connect({ generation: '2026-07-28', fetch: lying });
      await client.listTools();
      await expect(
        client.callTool({ name: 'shop__lookup', arguments: { region: 'eu' } }),
      ).rejects.toMatchObject({ code: -32020 });
      expect([statuses[0], upstream.calls]).toEqual([400, []]);
    },
  );
});
