import { randomUUID } from 'node:crypto';
import { PUBLISH, Publishing } from './support/approvals';
import { signature, startReceiver } from './support/receiver';
import { allLogs, eventually, shared, sharedDirectory, sql } from './support/stack';
import { http } from './support/workspace';

const WEBHOOKS = '/firewall/webhooks';

let site: Publishing;
beforeEach(async () => void (site = await Publishing.create()));
// So that no notice is left to be sent to a port that someone else has by then.
afterEach(async () => {
  for (const { id } of (await site.workspace.ok('GET', WEBHOOKS)).items)
    await site.workspace.ok('DELETE', `${WEBHOOKS}/${id}`);
});

const addWebhook = (url: string, fields = {}) =>
  site.workspace.ok('POST', WEBHOOKS, { url, allow_private: true, ...fields });
const deliveriesOf = async ({ id }: any) =>
  (await site.workspace.ok('GET', `${WEBHOOKS}/${id}/deliveries`)).items;
const awaitDeliveries = (webhook: any, expected: object[]) =>
  eventually(async () => expect(await deliveriesOf(webhook)).toMatchObject(expected));

describe('notices', () => {
  test('a call that is held five times gets one signed notice, without its arguments', async () => {
    const { url, received } = await startReceiver();
    const [token, path] = [randomUUID(), randomUUID()];
    const webhook = await addWebhook(`${url}/${path}`, { headers: { 'X-Receiver': token } });
    const ids = [];
    for (let sent = 0; sent < 5; sent++)
      ids.push(await site.hold({ arguments: { text: 'for reviewers only' } }));
    await site.review('approve', ids[0] as string);
    await awaitDeliveries(webhook, [{ state: 'delivered', attempts: 1, last_result: 'HTTP 200' }]);

    expect(received).toMatchObject([
      { url: `/${path}`, headers: { 'x-receiver': token, 'content-type': 'application/json' } },
    ]);
    const [{ headers, body }] = received as [any];
    expect(headers['webhook-signature']).toBe(
      signature(webhook.secret, headers['webhook-id'], headers['webhook-timestamp'], body),
    );
    expect(JSON.parse(body)).toMatchObject({
      type: 'approval.pending',
      data: { approval_id: ids[0], tool_name: 'publish', target: 'site:demo', subject: 'runner' },
    });
    expect(body).not.toMatch(/for reviewers only|arguments|digest/);

    const visible = [
      await site.workspace.ok('GET', WEBHOOKS),
      await site.workspace.awaitEvents(5, 'type=change'),
      await sql(shared.stores.DATABASE_URL, `SELECT webhooks::text, encode(sealed, 'escape') FROM webhooks`),
      allLogs(sharedDirectory),
    ];
    for (const secret of [token, path, webhook.secret]) expect(JSON.stringify(visible)).not.toContain(secret);
  });

  test('a failure or a redirect is tried again under the same id, with growing pauses', async () => {
    const elsewhere = await startReceiver();
    const { url, received } = await startReceiver((response, count) =>
      response.writeHead([503, 307][count - 1] ?? 204, { location: elsewhere.url }).end(),
    );
    const webhook = await addWebhook(url);
    await site.hold();
    await awaitDeliveries(webhook, [{ state: 'delivered', attempts: 3 }]);
    const [first, second, third] = received as any[];
    expect(new Set(received.map(({ headers, body }) => headers['webhook-id'] + body)).size).toBe(1);
    expect([second.at - first.at >= 1_000, third.at - second.at >= 3_000]).toEqual([true, true]);
    expect(elsewhere.received).toEqual([]);
  });

  test('Retry-After is kept, and the last failure gives up', async () => {
    const { url } = await startReceiver((response) =>
      response.writeHead(429, { 'retry-after': '600' }).end(),
    );
    const webhook = await addWebhook(url);
    await site.hold();
    await awaitDeliveries(webhook, [{ state: 'pending', last_result: 'HTTP 429' }]);
    expect(Date.parse((await deliveriesOf(webhook))[0].next_attempt_at) - Date.now()).toBeGreaterThan(
      500_000,
    );
    await sql(
      shared.stores.DATABASE_URL,
      'UPDATE webhook_deliveries SET attempts = 10, next_attempt_at = now() WHERE webhook_id = $1',
      [webhook.id],
    );
    await awaitDeliveries(webhook, [{ state: 'failed', attempts: 11, next_attempt_at: null }]);
  });

  test('410 disables the webhook until an admin enables it', async () => {
    const { url } = await startReceiver((response, count) =>
      response.writeHead(count === 1 ? 410 : 200).end(),
    );
    const webhook = await addWebhook(url);
    await site.hold();
    await awaitDeliveries(webhook, [{ state: 'failed' }]);
    await site.hold({ arguments: { n: 1 } });
    expect(await site.workspace.ok('GET', `${WEBHOOKS}/${webhook.id}`)).toMatchObject({ enabled: false });
    await site.workspace.ok('PATCH', `${WEBHOOKS}/${webhook.id}`, { enabled: true });
    await site.hold({ arguments: { n: 2 } });
    await awaitDeliveries(webhook, [{ state: 'delivered' }, { state: 'failed' }]);
  });

  test('a receiver that hangs holds up no other, and another workspace hears nothing', async () => {
    const [hanging, quick] = [await startReceiver(() => undefined), await startReceiver()];
    await addWebhook(hanging.url);
    const webhook = await addWebhook(quick.url, { events: ['approval.pending', 'approval.approved'] });
    const other = await Publishing.create();
    await other.hold();
    for (let n = 0; n < 15; n++) await site.granted({ arguments: { n } });
    await awaitDeliveries(webhook, Array(30).fill({ state: 'delivered' }));
    expect(hanging.received.length).toBeLessThan(15);
    for (const [method, path] of [
      ['GET', ''],
      ['PATCH', ''],
      ['DELETE', ''],
      ['GET', '/deliveries'],
    ])
      expect((await other.workspace.api(method as string, `${WEBHOOKS}/${webhook.id}${path}`)).status).toBe(
        404,
      );
  });

  test("in Slack's format, the agent's text is escaped and only in plain-text fields", async () => {
    const { url, received } = await startReceiver();
    const webhook = await addWebhook(url, { format: 'slack' });
    await site.setRules([{ label: 'all', verdict: 'pending_approval' }]);
    await site.hold({
      tool_name: '<!channel> *now*',
      target: `<https://example.org|a&b>\nRule: none${'&'.repeat(5_000)}`,
    });
    await awaitDeliveries(webhook, [{ state: 'delivered' }]);

    const body = received[0]?.body as string;
    const {
      text,
      blocks: [headline, { fields }],
    } = JSON.parse(body);
    expect(body).not.toMatch(/[<>]/);
    expect(text + JSON.stringify(headline)).not.toMatch(/channel|example/);
    expect(fields.slice(0, 2)).toMatchObject([
      { type: 'plain_text', text: 'Tool: &lt;!channel&gt; *now*' },
      {
        type: 'plain_text',
        text: expect.stringMatching(
          /^Target: &lt;https:\/\/example.org\|a&amp;b&gt;\\u000aRule.{1,1900}\(cut\)$/,
        ),
      },
    ]);
  });
});

describe('settings', () => {
  test('a private address needs allow_private, when it is saved and when it is dialled', async () => {
    const { url, received } = await startReceiver();
    const { port } = new URL(url);
    for (const host of ['127.0.0.1', 'localhost', '0x7f.1', '2130706433', '[::ffff:127.0.0.1]']) {
      const { body } = await site.workspace.api('POST', WEBHOOKS, { url: `http://${host}:${port}` });
      expect([host, body.error?.message]).toEqual([host, expect.stringContaining('allow_private')]);
    }
    const webhook = await addWebhook(url);
    expect(
      (await site.workspace.api('PATCH', `${WEBHOOKS}/${webhook.id}`, { allow_private: false })).status,
    ).toBe(400);

    await sql(shared.stores.DATABASE_URL, 'UPDATE webhooks SET allow_private = false WHERE id = $1', [
      webhook.id,
    ]);
    await site.hold();
    await awaitDeliveries(webhook, [{ last_result: expect.stringContaining('not public') }]);
    expect(received).toEqual([]);
  });

  test.each([
    [{ url: 'ftp://127.0.0.1' }, 'url: must be an http or https URL'],
    [{ headers: { 'Webhook-Signature': 'x' } }, 'is set by Toolwarden itself'],
    [{ headers: { 'X-A': 'a\r\nX-B: b' } }, 'must be one line'],
    [{ headers: { 'a b': 'x' } }, "is not a header's name"],
    [{ url: 'http://u:%zz@127.0.0.1' }, 'must have no user or password'],
    [{ secret: 'whsec_short' }, 'secret: must be whsec_'],
  ])('%j is refused', async (fields, message) => {
    const { url } = await startReceiver();
    expect(
      (await site.workspace.api('POST', WEBHOOKS, { url, allow_private: true, ...fields })).body.error
        .message,
    ).toContain(message);
  });

  test('sealed headers do not follow the URL to another host', async () => {
    const [first, second] = [await startReceiver(), await startReceiver()];
    const { id } = await addWebhook(first.url, { headers: { 'X-Receiver': 'sealed' } });
    const patch = (change: object) => site.workspace.api('PATCH', `${WEBHOOKS}/${id}`, change);
    expect((await patch({ url: `${first.url}/moved` })).body.header_names).toEqual(['X-Receiver']);
    expect((await patch({ url: second.url })).body.error.message).toContain('headers: must be given again');
    expect((await patch({ url: second.url, headers: {} })).body).toMatchObject({
      origin: second.url,
      header_names: [],
    });
  });
});

describe('callbacks', () => {
  let webhook: any;
  beforeEach(async () => void (webhook = await addWebhook((await startReceiver()).url)));

  function callBack(
    id: string,
    fields = {},
    { secret = webhook.secret, age = 0, sent = (body: string) => body } = {},
  ) {
    const body = JSON.stringify({ approval_id: id, decision: 'approve', reviewer: 'on call', ...fields });
    const timestamp = String(Math.floor(Date.now() / 1000) - age);
    return http(
      'POST',
      `${shared.gateway_url}/api/v1/firewall/approvals/${id}/callback`,
      undefined,
      sent(body),
      {
        'webhook-id': 'reply',
        'webhook-timestamp': timestamp,
        'webhook-signature': `v1,older ${signature(secret, 'reply', timestamp, body)}`,
      },
    );
  }

  test('a signed one approves or rejects, once', async () => {
    const [approved, rejected] = [await site.hold(), await site.hold({ arguments: {} })];
    for (let sent = 0; sent < 2; sent++)
      expect((await callBack(approved)).body).toMatchObject({ id: approved, state: 'approved' });
    expect((await callBack(approved, { decision: 'reject' })).status).toBe(409);
    expect((await site.read(approved)).reviews).toMatchObject([
      { reviewer: { name: 'on call', webhook_id: webhook.id } },
    ]);
    expect(await site.codeOf({ ...PUBLISH, approval_id: approved })).toBe('approved');
    expect((await callBack(rejected, { decision: 'reject', reason: 'não hoje' })).body).toMatchObject({
      state: 'rejected',
      reason: 'não hoje',
    });
  });

  test('one that is stale, forged, altered or meant for another approval changes nothing', async () => {
    const [id, another] = [await site.hold(), await site.hold({ arguments: {} })];
    const { url } = await startReceiver();
    const foreign = await (
      await Publishing.create()
    ).workspace.ok('POST', WEBHOOKS, { url, allow_private: true });
    const refused = await Promise.all([
      callBack(id, {}, { age: 310 }),
      callBack(id, {}, { age: -310 }),
      callBack(id, {}, { secret: foreign.secret }),
      callBack(id, {}, { secret: (await addWebhook(url, { allow_callbacks: false })).secret }),
      callBack(id, {}, { secret: (await addWebhook(url, { enabled: false })).secret }),
      callBack(id, { decision: 'reject' }, { sent: (body) => body.replace('reject', 'approve') }),
      callBack(id, { approval_id: another }),
      callBack(id, {}, { secret: (await addWebhook(url, { format: 'slack' })).secret }),
      callBack(randomUUID()),
      http('POST', `${shared.gateway_url}/api/v1/firewall/approvals/${id}/callback`, site.runner.issued.key, {
        approval_id: id,
        decision: 'approve',
        reviewer: 'admin',
      }),
    ]);
    expect(refused.map(({ status }) => status)).toEqual(Array(10).fill(401));
    expect((await callBack(id, { reason: 'x'.repeat(20_000) })).status).toBe(413);
    expect(await site.list('state=pending')).toHaveLength(2);
  });

  test('where two must approve, it counts as the member that it names', async () => {
    await site.setRules([{ label: 'two', verdict: 'pending_approval', approval: { reviewers: 2 } }]);
    for (const role of ['viewer', 'developer'])
      await site.workspace.ok('POST', '/members', { name: role, role });
    const id = await site.hold();
    await site.review('approve', id);
    for (const reviewer of ['no member', 'viewer'])
      expect((await callBack(id, { reviewer })).status).toBe(403);
    expect((await callBack(id, { reviewer: 'admin' })).body.state).toBe('pending');
    expect((await callBack(id, { reviewer: 'developer' })).body.state).toBe('approved');
  });
});
