import { randomBytes } from 'node:crypto';
import { StackProcess } from '@toolwarden/harness';
import { Collector } from './support/collector';
import { textOf } from './support/mcp';
import { GENERATIONS, said } from './support/mcp-upstream';
import { startReceiver } from './support/receiver';
import { PATHS, startRelay } from './support/relay';
import { serve } from './support/service-process';
import { HOLD_PUBLISH, startSite } from './support/site';
import { allLogs, eventually, sql } from './support/stack';

const collector = new Collector();
let stack: StackProcess;

beforeAll(async () => {
  stack = await StackProcess.launch({ env: { ...(await collector.start()), LOG_LEVEL: 'debug' } });
});
afterAll(async () => {
  await stack?.destroy();
  collector.stop();
});

/** Every row of every table. `bytea` comes out in hexadecimal. */
async function dumpOf(url: string) {
  const tables = await sql(
    url,
    "SELECT format('%I.%I', schemaname, relname) AS name FROM pg_stat_user_tables",
  );
  return JSON.stringify(
    await sql(url, tables.map(({ name }) => `SELECT row::text FROM ${name} row`).join(' UNION ALL ')),
  );
}

test('a planted credential is in no response, event, log, span or table, even when upstreams repeat it', async () => {
  const plant = () => `planted/${randomBytes(12).toString('hex')}`;
  const planted = {
    token: plant(),
    password: plant(),
    client_secret: plant(),
    access_token: plant(),
    key: plant(),
    api_key: plant(),
  };
  const issuer = await startReceiver((response) =>
    response.end(JSON.stringify({ access_token: planted.access_token })),
  );
  const credentials = {
    bearer: { token: planted.token },
    basic: { username: 'me', password: planted.password },
    oauth: { client_id: 'me', client_secret: planted.client_secret, token_url: issuer.url },
    custom: { query: { key: planted.key } },
  };
  const site = await startSite({
    stack: stack.info,
    answer: (response, _count, request) =>
      response.writeHead(500, { location: request.headers.authorization }).end(JSON.stringify(request)),
    action: { auth_mode: 'bearer', auth_json: credentials.bearer },
  });
  const { gateway, workspace } = site;
  const traceId = randomBytes(16).toString('hex');
  const seen: unknown[] = [site.declared, await site.run(), await site.run()];
  const keep = (work: Promise<unknown>) =>
    work.then(
      (result) => seen.push(result),
      ({ message, data }) => seen.push(message, data),
    );
  const received: unknown[] = [site.host.received, issuer.received];

  for (const [index, [auth_mode, auth_json]] of Object.entries(credentials).entries()) {
    let [shown, isBroken] = ['', false];
    const upstream = await gateway.add(
      auth_mode,
      {
        generation: GENERATIONS[index % 2],
        tools: {
          echo: {
            run: async (_given, context) => (
              await context.log('error', shown),
              { ...said(shown), structuredContent: { [shown]: btoa(`x${shown}`) } }
            ),
          },
          fail: { run: () => Promise.reject(Object.assign(new Error(shown), { data: shown })) },
        },
        intercept({ url, headers: { authorization = '' } }, response) {
          shown = `${url} ${authorization} ${auth_mode === 'basic' ? atob(authorization.slice(6)) : ''}`;
          return isBroken && response.writeHead(500, shown).end(shown);
        },
      },
      { auth_mode, auth_json },
    );
    const client = await gateway.connect();
    client.setNotificationHandler('notifications/message', (message) => void seen.push(message));
    const call = (name: string) =>
      client.callTool({
        name: `${auth_mode}.${name}`,
        _meta: { traceparent: `00-${traceId}-00f067aa0ba902b7-01` },
      });
    expect(textOf(await call('echo'))).toContain('[redacted:credential]');
    for (const name of ['echo', 'fail']) await keep(call(name));
    upstream.tools.late = { description: shown };
    await keep(workspace.ok('POST', `${upstream.path}/probe`));
    await keep(workspace.ok('GET', `${upstream.path}/tools`));
    isBroken = true;
    await keep(call('echo'));
    await keep(workspace.ok('POST', `${upstream.path}/probe`));
    await keep(workspace.ok('PATCH', upstream.path, { auth_json: { ...auth_json, extra: planted.token } }));
    received.push(upstream.requests);
  }
  const relay = await startRelay({ stack: stack.info, provider: { api_key: planted.api_key } });
  for (const status of [200, 401])
    for (const api of Object.keys(PATHS) as any[])
      for (const stream of [false, true]) {
        relay.provider.intercept = (response, { headers }) =>
          response
            .writeHead(status, { echo: JSON.stringify(headers) })
            .end(`${stream ? 'data: ' : ''}${JSON.stringify(headers)}`);
        const answer = await relay.post(api, { model: 'm', stream });
        seen.push([...answer.headers], await answer.text());
      }
  seen.push(relay.registered, await relay.workspace.ok('GET', '/providers'));
  received.push(relay.provider.asked);
  await relay.workspace.awaitEvents(12, 'type=outcome');

  for (const list of ['mcp_servers', 'actions', 'operations'])
    await keep(workspace.ok('GET', `/firewall/${list}`));

  await workspace.awaitEvents(17, 'type=outcome');
  const spans = await eventually(() => {
    const calls = collector.spansOf(traceId).filter(({ name }) => name.startsWith('tools/call'));
    expect(calls).toHaveLength(16);
    return calls;
  });
  expect(spans.find(({ name }) => name === 'tools/call bearer.echo')).toMatchObject({
    parentSpanId: '00f067aa0ba902b7',
    attributes: { 'mcp.method.name': 'tools/call', 'gen_ai.tool.name': 'bearer.echo' },
  });
  const places = {
    responses: JSON.stringify(seen),
    events: JSON.stringify([await workspace.events(), await relay.workspace.events()]),
    logs: allLogs(stack.directory),
    spans: JSON.stringify(collector.exported),
    database: await dumpOf(stack.info.stores.DATABASE_URL),
  };
  const secretsIn = (text: string) =>
    Object.entries(planted).flatMap(([name, secret]) => {
      const random = secret.split('/')[1];
      const inBase64 = [0, 1, 2].map((from) => btoa(random.slice(from, from + 21)));
      return [random, Buffer.from(random).toString('hex'), ...inBase64].some((form) => text.includes(form))
        ? [name]
        : [];
    });
  // The search finds each where it belongs.
  expect(secretsIn(JSON.stringify(received))).toEqual(Object.keys(planted));
  expect(places.database).toContain('site.publish');
  for (const [place, text] of Object.entries(places)) expect([place, secretsIn(text)]).toEqual([place, []]);
});

test('killing the gateway in mid-dispatch never publishes twice', async () => {
  const [held, open] = await Promise.all(
    [[HOLD_PUBLISH], []].map((rules) => startSite({ stack: stack.info, rules, answer: () => undefined })),
  );
  const replica = await serve('gateway', stack.info.stores);
  const grant = await held.granted();
  // Both artifacts were uploaded to the other replica.
  const sent = [held.run(grant, { base: replica.url }), open.run({}, { base: replica.url })].map((run) =>
    run.catch(() => 'lost'),
  );
  try {
    await eventually(() => expect([held, open].map(({ host }) => host.received.length)).toEqual([1, 1]));
    expect(await open.ask('GET', 'operations/release-1')).toMatchObject({ state: 'running' });
  } finally {
    await replica.stop('SIGKILL');
  }
  expect(await Promise.all(sent)).toEqual(['lost', 'lost']);

  const repeats = await Promise.all([held.run(grant), held.run(), open.run(), open.run()]);
  expect(repeats).toMatchObject(repeats.map(() => ({ state: 'unknown', retryable: false })));
  expect(await held.run({ ...grant, operation_id: 'release-2' })).toMatchObject({
    reason_code: 'approval_replayed',
  });
  const [{ id }] = await held.listed('state=unknown');
  await held.workspace.ok('POST', `/firewall/operations/${id}/settle`, { state: 'succeeded' });
  expect(await held.run(grant)).toMatchObject({ state: 'succeeded', repeated: true });
  expect([held, open].map(({ host }) => host.received.map(({ body }) => body))).toEqual([
    ['<h1>Docs</h1>'],
    ['<h1>Docs</h1>'],
  ]);
});
