import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { LIMITS } from '@toolwarden/contracts';
import { approvalOf, textOf } from './support/mcp';
import { startReceiver } from './support/receiver';
import { digestOf, HOLD_PUBLISH, startSite } from './support/site';
import { eventually, shared, sharedDirectory, sql } from './support/stack';

const dropFirst = (response: any, count: number) => (count === 1 ? response.destroy() : response.end('live'));

test('the example that ships publishes a site', async () => {
  const example = resolve('examples/publish-site/run.mjs');
  const { stdout } = await promisify(execFile)(process.execPath, [example], { cwd: sharedDirectory });
  expect(stdout.match(/^ok /gm)).toHaveLength(7);
});

describe('artifacts', () => {
  test('the very bytes that were uploaded are sent, whatever digest the agent claims', async () => {
    const site = await startSite();
    const bytes = randomBytes(4_000_000).toString('base64');
    const headers = {
      'content-type': 'application/json',
      'content-digest': 'sha-256=:AAAA:',
      'x-artifact': digestOf('other'),
    };
    const uploaded = await site.ask('POST', `artifacts?artifact=${digestOf('other')}`, bytes, { headers });
    expect(uploaded).toMatchObject({ artifact: digestOf(bytes), size: bytes.length });

    expect(await site.run({ artifact: uploaded.artifact })).toMatchObject({
      state: 'succeeded',
      result: { status: 201, body: 'live' },
      repeated: false,
    });
    const [{ url, body, headers: sent }] = site.host.received;
    expect([url, digestOf(body), sent['idempotency-key']]).toEqual([
      '/sites/docs',
      uploaded.artifact,
      'release-1',
    ]);
    expect(await site.workspace.awaitEvents(1)).toMatchObject([
      { artifact: uploaded.artifact, artifact_verified: true },
    ]);
    expect(await site.workspace.awaitEvents(1, 'type=outcome')).toMatchObject([{ outcome: 'ok' }]);
    expect(await site.run({ operation_id: 'empty', artifact: await site.upload('') })).toMatchObject({
      state: 'succeeded',
    });
  });

  test('one that changed after its approval is refused', async () => {
    const site = await startSite({ rules: [HOLD_PUBLISH] });
    const grant = await site.granted();
    expect(await site.gateway.workspace.ok('GET', `/firewall/approvals/${grant.approval_id}`)).toMatchObject({
      artifact: site.request.artifact,
      artifact_verified: true,
    });
    const changed = await site.upload('<h1>Docs</h1><script>');
    expect(await site.run({ ...grant, artifact: changed })).toMatchObject({
      state: 'denied',
      reason_code: 'approval_scope',
    });
    expect(await site.run({ ...grant, arguments: { site: 'shop' } })).toMatchObject({
      reason_code: 'approval_scope',
    });
    expect(site.host.received).toEqual([]);
    expect(await site.run({}, { headers: { 'X-Firewall-Approval': grant.approval_id } })).toMatchObject({
      state: 'succeeded',
    });
    expect(await site.run({ ...grant, operation_id: 'release-2' })).toMatchObject({
      reason_code: 'approval_replayed',
    });
    expect(site.host.received).toMatchObject([{ body: '<h1>Docs</h1>' }]);
  });

  test('one that was swapped in the database never arrives', async () => {
    const site = await startSite();
    const other = await site.upload('<h1>Evil</h1>');
    const swap = 'UPDATE artifacts SET digest = $1 WHERE digest = $2 AND workspace_id = $3';
    await sql(shared.stores.DATABASE_URL, swap, [site.request.artifact, other, site.workspace.id]);
    expect((await site.run()).state).not.toBe('succeeded');
    expect(site.host.received).toEqual([]);
  });

  test("another subject's upload is not found, nor is its operation, and its id cannot be used", async () => {
    const site = await startSite();
    const { key } = (await site.workspace.runner({ name: 'other' })).issued;
    await site.run();
    expect((await site.run({}, { key })).error.message).toMatch(/^artifact: this subject has no upload/);
    expect((await site.ask('GET', 'operations/release-1', undefined, { key })).error.code).toBe('not_found');
    // The upstream would take it for a repeat, and hand over the first subject's result.
    const artifact = await site.upload('<h1>Mine</h1>', { key });
    expect((await site.run({ artifact }, { key })).error.message).toMatch(/^operation_id: another subject/);
    expect(await site.run({ artifact, operation_id: 'mine' }, { key })).toMatchObject({ state: 'succeeded' });
    expect((await site.ask('POST', 'artifacts', 'x', { key: 'none' })).error.code).toBe('unauthenticated');
  });
});

describe('repeats', () => {
  test('an operation reaches the upstream once, however often and however many at once ask', async () => {
    const answer = (response: any) =>
      setTimeout(300).then(() =>
        response.writeHead(201, { location: '/v/1', 'set-cookie': 'a=b' }).end('live'),
      );
    const site = await startSite({ rules: [HOLD_PUBLISH], answer });
    const grant = await site.granted();
    const replies = [
      ...(await Promise.all(Array.from({ length: 8 }, () => site.run(grant)))),
      await site.run(),
      await site.ask('GET', 'operations/release-1'),
    ];
    for (const { state, result } of replies)
      expect({ state, result }).toEqual({
        state: 'succeeded',
        result: { status: 201, headers: { location: '/v/1' }, body: 'live', truncated: false },
      });
    expect(replies.filter(({ repeated }) => !repeated)).toHaveLength(1);
    expect(await site.run({ arguments: { site: 'shop' } })).toMatchObject({
      state: 'denied',
      reason_code: 'operation_conflict',
    });
    expect(site.host.received).toHaveLength(1);
  });

  test('policy and grant are checked when it is sent, not when it was approved', async () => {
    const site = await startSite({ rules: [HOLD_PUBLISH] });
    const grant = await site.granted();
    await site.workspace.policy({ rules: [{ label: 'frozen', verdict: 'deny' }] });
    expect(await site.run(grant)).toMatchObject({ state: 'denied', reason: 'frozen' });
    await site.workspace.policy({ rules: [HOLD_PUBLISH] });
    await site.workspace.ok('POST', `/firewall/approvals/${grant.approval_id}/revoke`, {});
    expect(await site.run(grant)).toMatchObject({ reason_code: 'approval_revoked' });
    expect([site.host.received, await site.listed()]).toEqual([[], []]);
  });

  test('a transient error may be retried as often as the approval allows, and another error not at all', async () => {
    const busy = await startSite({
      rules: [{ ...HOLD_PUBLISH, approval: { retries: 1 } }],
      answer: (response) => response.writeHead(429).end(),
    });
    expect(await busy.run(await busy.granted())).toMatchObject({ state: 'failed', retryable: true });
    expect(await busy.run()).toMatchObject({ state: 'failed', repeated: false });
    expect(await busy.run()).toMatchObject({ state: 'denied', reason_code: 'operation_repeated' });
    expect(busy.host.received).toHaveLength(2);

    const elsewhere = await startReceiver();
    const moved = await startSite({
      answer: (response) => response.writeHead(307, { location: elsewhere.url }).end(),
    });
    await moved.run();
    expect(await moved.run()).toMatchObject({
      state: 'failed',
      retryable: false,
      repeated: true,
      result: { status: 307 },
    });
    expect([moved.host.received.length, elsewhere.received.length]).toEqual([1, 0]);
  });

  test.each([
    ['a dropped connection', dropFirst],
    ['a 504', (response: any) => response.writeHead(504).end()],
    ['silence', () => undefined],
  ])('after %s it is unknown, and is not sent again', async (_what, answer) => {
    const site = await startSite({ answer, action: { timeout_seconds: 2 } });
    const first = await site.run();
    expect(first).toMatchObject({ state: 'unknown', retryable: false });
    expect(first).not.toHaveProperty('decision_id');
    expect(await site.run()).toMatchObject({ state: 'unknown', repeated: true });
    expect(site.host.received).toHaveLength(1);
  });

  test("an agent's own word on the outcome does not make it run again", async () => {
    const site = await startSite({ answer: dropFirst });
    await site.run();
    const [{ decision_id }] = await site.listed('state=unknown');
    await site.gateway.runner.ask('http', 'outcome', {
      decision_id,
      outcome: 'error',
      error_kind: 'transient',
    });
    expect(await site.run()).toMatchObject({ state: 'unknown' });
    expect(site.host.received).toHaveLength(1);
  });

  test.each([
    ['succeeded', 1],
    ['failed', 2],
  ])('a person settles an unknown one as %s, and it has been sent %i times', async (state, runs) => {
    const site = await startSite({ rules: [HOLD_PUBLISH], answer: dropFirst });
    await site.run(await site.granted());
    const [{ id }] = await site.listed('state=unknown');
    const settle = () =>
      site.workspace.api('POST', `/firewall/operations/${id}/settle`, {
        state,
        reason: 'looked at the host',
      });
    expect((await settle()).body).toMatchObject({ state, settled_by: 'admin' });
    expect((await settle()).status).toBe(409);
    expect(await site.run()).toMatchObject({ state: 'succeeded' });
    expect([site.host.received.length, await site.listed()]).toMatchObject([runs, [{ runs }]]);
    await eventually(async () =>
      expect((await site.workspace.events('type=change')).map(({ action }) => action)).toContain(
        'operation.settled',
      ),
    );
  });

  test('an idempotent action runs again under the same key, with a new approval if the old has ended', async () => {
    const site = await startSite({ rules: [HOLD_PUBLISH], answer: dropFirst });
    const grant = await site.granted();
    await site.run(grant);
    await site.workspace.ok('PATCH', `/firewall/actions/${site.declared.id}`, { idempotent: true });
    await sql(
      shared.stores.DATABASE_URL,
      "UPDATE approvals SET expires_at = now() - interval '1 ms' WHERE id = $1",
      [grant.approval_id],
    );
    expect(await site.run(grant)).toMatchObject({ state: 'pending_approval' });
    expect(await site.run(await site.granted())).toMatchObject({ state: 'succeeded' });
    expect(site.host.received.map(({ headers }) => headers['idempotency-key'])).toEqual([
      'release-1',
      'release-1',
    ]);
  });
});

test('arguments are checked before anyone is asked, are redacted, and a long answer is cut', async () => {
  const redact = { label: 'no addresses', verdict: 'sanitize', sanitize: { presets: ['email'] } };
  const site = await startSite({
    rules: [redact],
    answer: (response) => response.end('x'.repeat(LIMITS.resultBytes + 1)),
  });
  for (const [changes, message] of [
    [{ arguments: { site: 7 } }, 'arguments.site: must be string'],
    [{ arguments: { site: '..' } }, 'arguments.site: goes in the path'],
    [{ arguments: { site: 'a', admin: true } }, 'arguments.admin: is not an argument'],
    [{ artifact: undefined }, 'artifact: is required'],
    [{ operation_id: 'a\r\nb' }, 'operation_id: must be'],
    [{ action: 'site.delete' }, 'action: no such action'],
  ] as const)
    expect((await site.run(changes)).error.message).toContain(message);
  const operation_id = '/?%'.repeat(85);
  const { result } = await site.run({ operation_id, arguments: { site: 'someone@example.com/x?y' } });
  expect([result.body.length, result.truncated]).toEqual([LIMITS.resultBytes, true]);
  expect(site.host.received).toMatchObject([{ url: '/sites/%5Bredacted%3Aemail%5D%2Fx%3Fy' }]);
  expect(await site.ask('GET', `operations/${encodeURIComponent(operation_id)}`)).toMatchObject({
    state: 'succeeded',
  });
  await site.workspace.awaitEvents(1);
});

test('an action is an MCP tool too, held and then run once', async () => {
  const site = await startSite({ rules: [HOLD_PUBLISH], answer: dropFirst });
  const client = await site.gateway.connect({ generation: '2026-07-28' });
  expect((await client.listTools()).tools).toMatchObject([
    { name: 'site__publish', inputSchema: { required: ['site', 'artifact'] } },
  ]);
  const publish = (more = {}) =>
    client.callTool({
      name: 'site__publish',
      arguments: { site: 'docs', artifact: site.request.artifact, ...more },
    });

  await site.gateway.review('approve', approvalOf(await publish()));
  expect(await publish()).toMatchObject({ isError: true, structuredContent: { state: 'unknown' } });
  // A model that tries again gets the same operation, not a new one.
  expect(await publish()).toMatchObject({ structuredContent: { state: 'unknown', repeated: true } });

  await site.gateway.review('approve', approvalOf(await publish({ operation_id: 'second' })));
  for (const repeated of [false, true])
    expect(await publish({ operation_id: 'second' })).toMatchObject({
      isError: false,
      structuredContent: { state: 'succeeded', repeated },
    });
  expect(textOf(await publish({ site: 7 }))).toBe('firewall error: arguments.site: must be string');
  expect(site.host.received).toHaveLength(2);
});

test('a server and an action cannot claim the same tool names', async () => {
  const { workspace, gateway, host, declared } = await startSite();
  await gateway.add('shop');
  const { request, input_schema } = declared;
  expect(
    (
      await workspace.api('POST', '/firewall/mcp_servers', {
        name: 'site',
        endpoint: host.url,
        allow_private: true,
      })
    ).status,
  ).toBe(409);
  expect(
    (
      await workspace.api('POST', '/firewall/actions', {
        name: 'shop.x',
        request,
        input_schema,
        allow_private: true,
      })
    ).status,
  ).toBe(409);
});
