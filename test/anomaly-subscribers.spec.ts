import { ANOMALIES, fail, findings, watcher } from './support/anomalies';
import { signature, startReceiver } from './support/receiver';
import { eventually, shared } from './support/stack';
import { DAY } from './support/usage';
import { DOORS, http, type Runner, Workspace } from './support/workspace';

const catchUp = async (key: Runner, door: string, query: Record<string, any>) =>
  door === 'nats'
    ? key.ask('nats', 'anomalies', query)
    : (
        await http(
          'GET',
          `${shared.gateway_url}/api/v1/firewall/anomalies?${new URLSearchParams(query)}`,
          key.issued.key,
        )
      ).body;

describe('a watch key', () => {
  test.each(DOORS)('catches up over %s on what it missed, in its own workspace only', async (door) => {
    const [workspace, other] = [await Workspace.create(), await Workspace.create()];
    const runner = await workspace.runner();
    for (const run_id of ['a', 'b', 'c']) {
      await fail(runner, 8, { run_id });
      await findings(workspace);
    }
    const key = await workspace.runner({ name: 'watcher', scope: 'watch' });
    const runs = async (query: object) =>
      (await catchUp(key, door, query)).items.map(({ data }) => data.run_ids[0]);

    const { items, next_cursor } = await catchUp(key, door, { limit: 1 });
    expect(await runs({})).toEqual(['a', 'b', 'c']);
    for (const after of [items[0].id, items[0].sequence, items[0].time])
      expect(await runs({ after })).toEqual(['b', 'c']);
    expect(await runs({ cursor: next_cursor })).toEqual(['b', 'c']);
    expect((await catchUp(key, door, { after: 'yesterday' })).error.code).toBe('invalid_request');

    const stranger = await other.runner({ scope: 'watch' });
    expect((await catchUp(stranger, door, {})).items).toEqual([]);
    expect((await catchUp(stranger, door, { after: items[0].id })).error.code).toBe('not_found');
    expect((await other.api('GET', `${ANOMALIES}/${items[0].subject}`)).status).toBe(404);
    expect((await catchUp(await workspace.runner({ scope: 'relay' }), door, {})).error.code).toBe(
      'forbidden',
    );
  });

  test('hears nothing of another workspace, and nothing once it is revoked', async () => {
    const [workspace, other] = [await Workspace.create(), await Workspace.create()];
    const [staying, leaving, stranger] = [
      await watcher(workspace),
      await watcher(workspace),
      await watcher(other),
    ];
    const overheard: unknown[] = [];
    for (const subject of [`firewall.v1.events.${workspace.id}.>`, 'firewall.v1.events.*.anomaly.*'])
      stranger.connection.subscribe(subject, {
        callback: (error, message) => error ?? overheard.push(message),
      });

    await workspace.ok('DELETE', `/keys/${leaving.key.issued.id}`);
    expect((await catchUp(leaving.key, 'http', {})).error.code).toBe('unauthenticated');
    await leaving.connection.closed();
    await fail(await workspace.runner(), 8);
    await eventually(() => expect(staying.heard).toHaveLength(1));
    await stranger.connection.flush();
    expect([...leaving.heard, ...stranger.heard, ...overheard]).toEqual([]);
  });
});

test('webhooks get signed findings by their topics and severities, and Slack gets them as text', async () => {
  const workspace = await Workspace.create();
  const { url, received } = await startReceiver();
  const add = (path: string, settings: object = {}) =>
    workspace.ok('POST', '/firewall/webhooks', { url: url + path, allow_private: true, ...settings });
  const all = await add('/all');
  await add('/slack', { format: 'slack', events: ['anomaly.retry_loop'] });
  const silent = [
    await add('/severe', { min_severity: 'high' }),
    await add('/spikes', { events: ['anomaly.rate_spike'] }),
  ];

  await fail(await workspace.runner(), 8, { tool_name: '<!channel> *now*' });
  await eventually(() => expect(received.map((request) => request.url).sort()).toEqual(['/all', '/slack']));
  const [standard, slack] = received.sort((left, right) => left.url.localeCompare(right.url));
  const { headers, body } = standard;
  expect(headers['webhook-signature']).toBe(
    signature(all.secret, headers['webhook-id'], headers['webhook-timestamp'], body),
  );
  const event = JSON.parse(body);
  expect(event).toMatchObject({
    specversion: '1.0',
    type: 'toolwarden.anomaly.retry_loop',
    timestamp: event.time,
  });
  expect(slack.body).toContain('&lt;!channel&gt;');
  expect(slack.body).not.toContain('<!channel>');

  const deliveries = async ({ id }) =>
    (await workspace.ok('GET', `/firewall/webhooks/${id}/deliveries`)).items;
  expect(await deliveries(all)).toMatchObject([{ finding_id: event.subject, approval_id: null }]);
  for (const webhook of silent) expect(await deliveries(webhook)).toEqual([]);
});

describe('a snooze', () => {
  const SNOOZE = `${ANOMALIES}/snooze`;

  test('keeps its findings from watchers but not from the feed, until it is ended', async () => {
    const workspace = await Workspace.create();
    const [runner, { heard }] = [await workspace.runner(), await watcher(workspace)];
    const snooze = await workspace.ok('POST', SNOOZE, {
      kind: 'retry_loop',
      tool_name: 'db.query',
      seconds: 600,
    });
    await fail(runner, 8);
    await fail(runner, 8, { tool_name: 'other', run_id: 'run-2' });
    const viewer = await workspace.member('viewer');
    expect(await findings(viewer)).toMatchObject([
      { snoozed: false },
      { tool_name: 'db.query', snoozed: true },
    ]);
    expect((await viewer.ok('GET', SNOOZE)).items).toEqual([snooze]);
    expect((await viewer.api('DELETE', `${SNOOZE}/${snooze.id}`)).status).toBe(403);
    expect((await (await Workspace.create()).api('DELETE', `${SNOOZE}/${snooze.id}`)).status).toBe(404);

    await workspace.ok('DELETE', `${SNOOZE}/${snooze.id}`);
    await fail(runner, 1);
    await eventually(() =>
      expect(heard.map(({ data }) => [data.tool_name, data.state, data.observed])).toEqual([
        ['other', 'opened', 8],
        ['db.query', 'opened', 9],
      ]),
    );
    await eventually(async () =>
      expect((await workspace.events('type=change')).map(({ action }) => action)).toEqual(
        expect.arrayContaining(['snooze.created', 'snooze.ended']),
      ),
    );
  });

  test('lasts at most 7 days, and lapses by itself', async () => {
    const workspace = await Workspace.create();
    const until = (days: number) => new Date(Date.now() + days * DAY).toISOString();
    for (const body of [{ seconds: 7 * 86_400 + 1 }, { until: until(7.1) }, { until: until(-1) }, {}])
      expect((await workspace.api('POST', SNOOZE, body)).status).toBe(400);
    await workspace.ok('POST', SNOOZE, { until: until(6.9), kind: 'rate_drop' });
    await workspace.ok('POST', SNOOZE, { seconds: 1 });
    await eventually(async () => expect((await workspace.ok('GET', SNOOZE)).items).toHaveLength(1));
    await fail(await workspace.runner(), 8);
    expect(await findings(workspace)).toMatchObject([{ snoozed: false }]);
  });
});

test('a finding blocks nothing, unless the workspace chose to halt on its kind', async () => {
  const workspace = await Workspace.create();
  const runner = await workspace.runner();
  const next = (run_id: string) => runner.evaluate({ tool_name: 'think', run_id });
  await fail(runner, 8, { run_id: 'before' });
  expect(await findings(workspace)).toHaveLength(1);

  await workspace.ok('PUT', '/firewall/settings', { halt_on_findings: ['retry_loop'] });
  await workspace.ok('POST', `${ANOMALIES}/snooze`, { seconds: 600 });
  await fail(runner, 8, { run_id: 'after' });
  await eventually(async () => expect((await next('after')).reason_code).toBe('halted'));
  expect((await next('before')).allowed).toBe(true);
  expect((await workspace.ok('GET', '/firewall/halts')).items).toMatchObject([
    { scope: 'run', value: 'after', created_by: 'anomaly' },
  ]);
  const secretLike = 'Bearer abcdefgh12345678';
  await fail(runner, 8, { run_id: secretLike });
  await eventually(async () => expect((await next(secretLike)).reason_code).toBe('halted'));
  for (const body of [{ halt_on_findings: ['rate_spike'] }, { time_zone: 'Mars/Olympus' }])
    expect((await workspace.api('PUT', '/firewall/settings', body)).status).toBe(400);
});
