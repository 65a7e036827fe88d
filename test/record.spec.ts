import { randomUUID } from 'node:crypto';
import { chainedEventSchema, digestOfText } from '@toolwarden/contracts';
import { Redis } from 'ioredis';
import { expectWholeChain, putOnStream } from './support/chain';
import { eventually, shared, sql } from './support/stack';
import { DOORS, Workspace } from './support/workspace';

test('each workspace has its own unbroken chain', async () => {
  const workspaces = [await Workspace.create(), await Workspace.create()];
  await Promise.all(
    workspaces.map(async (workspace) => {
      const runner = await workspace.runner();
      await Promise.all(
        Array.from({ length: 300 }, (_, index) =>
          runner.evaluate({ tool_name: 'é\\t', arguments: { index, text: '"\n😀' } }),
        ),
      );
      (await workspace.awaitEvents(303, '')).forEach((event) => chainedEventSchema.parse(event));
      expect(await expectWholeChain(workspace)).toBe(303);
    }),
  );
});

test('every change of configuration is recorded, with who made it', async () => {
  const workspace = await Workspace.create();
  const first = await workspace.policy({ name: 'first' });
  await workspace.policy({ name: 'second' });
  const { id } = (await workspace.runner()).issued;
  await workspace.ok('PATCH', `/keys/${id}`, { firewall_policy_id: first.id });
  await workspace.api('DELETE', `/firewall/policies/${first.id}`);
  await workspace.ok('DELETE', `/keys/${id}`);
  await workspace.ok('PUT', '/firewall/settings', { observe_mode: false });

  const events = await workspace.awaitEvents(9, 'type=change');
  expect(
    events.map(
      ({ actor, action, resource }) =>
        `${actor.name} ${action} ${action === 'workspace.created' ? '' : resource.name}`,
    ),
  ).toEqual([
    'operator workspace.created ',
    'operator member.added admin',
    'admin policy.created first',
    'admin policy.demoted first',
    'admin policy.created second',
    'admin key.created runner',
    'admin key.updated runner',
    'admin key.revoked runner',
    'admin settings.updated settings',
  ]);
  expect(events.at(-1).workspace_revision).toBe((await workspace.ok('GET', '')).revision);
});

test('a redelivered event changes nothing, and an unreadable one is set aside and blocks nothing', async () => {
  const workspace = await Workspace.create();
  await (await workspace.runner()).evaluate({ tool_name: 't' });
  const [{ seq: _seq, hash: _hash, ...event }] = await workspace.awaitEvents(1);
  const variant = (changes: object) => JSON.stringify({ ...event, id: randomUUID(), ...changes });
  const fresh = variant({ tool_name: 'fresh' });
  const unreadable = [
    `not json ${workspace.id}`,
    variant({ run_id: '\0' }),
    variant({ at: 'soon' }),
    variant({ seq: 1 }),
    ` ${variant({})}`,
    variant({ workspace_id: randomUUID() }),
  ];

  await putOnStream(workspace, [JSON.stringify(event), ...unreadable, fresh, fresh]);

  expect((await workspace.awaitEvents(2)).map(({ tool_name }) => tool_name)).toEqual(['t', 'fresh']);
  await expectWholeChain(workspace);
  const kept = await sql(shared.stores.DATABASE_URL, 'SELECT line FROM unreadable_events');
  expect(kept.map(({ line }) => line.toString())).toEqual(expect.arrayContaining(unreadable));
  const notes = (await workspace.events('type=change')).filter(({ action }) => action === 'event.set_aside');
  expect(notes.map(({ details }) => details.digest)).toEqual(unreadable.map(digestOfText));
  expect(notes[1].details.cause).toBe('it has no usable run_id');
});

test('events are found by every filter', async () => {
  const workspace = await Workspace.create();
  await workspace.policy({ rules: [{ label: 'stop', tool_name_glob: 'wanted', verdict: 'deny' }] });
  await (await workspace.runner()).evaluate({ tool_name: 'other' });
  const call = {
    tool_name: 'wanted',
    stage: 'response',
    run_id: "r'1",
    session_id: 's',
    runner_id: 'pod',
    request_id: 'q',
  };
  const trace_id = 'ef'.repeat(16);
  const runner = await workspace.runner({ subject: 'bot' });
  const { decision_id } = await runner.evaluate(call, 'http', {
    traceparent: `00-${trace_id}-${'12'.repeat(8)}-00`,
  });
  const [other, wanted] = await workspace.awaitEvents(2);

  const filters = {
    ...call,
    decision_id,
    trace_id,
    verdict: 'deny',
    reason_code: 'rule',
    rule: 'stop',
    subject: 'bot',
    from: wanted.at,
  };
  for (const [name, value] of Object.entries(filters)) {
    expect([name, await workspace.events(`type=decision&${name}=${encodeURIComponent(value)}`)]).toEqual([
      name,
      [wanted],
    ]);
  }
  expect(await workspace.events(`type=decision&to=${wanted.at}`)).toEqual([other]);
  expect((await workspace.ok('GET', '/firewall/events?type=decision')).items).toEqual([wanted, other]);
  expect((await workspace.api('GET', '/firewall/events?tool=x')).body.error.message).toBe(
    'tool: unknown field',
  );
});

test('a page too large for one message ends early, and loses nothing', async () => {
  const workspace = await Workspace.create();
  const runner = await workspace.runner();
  const long = '\u9fa5'.repeat(8_000);
  const answers = await Promise.all(
    Array.from({ length: 130 }, () =>
      runner.evaluate({ tool_name: 't', target: long, cwd: long, destination: long }),
    ),
  );
  expect(answers.filter(({ allowed }) => !allowed)).toEqual([]);
  await workspace.awaitEvents(130);
  expect((await workspace.ok('GET', '/firewall/events?type=decision&limit=1000')).items.length).toBeLessThan(
    130,
  );
});

describe.each(DOORS)('an outcome over %s', (door) => {
  test('is taken once, and only from the subject that got the decision', async () => {
    const workspace = await Workspace.create();
    const [runner, sameSubject, stranger] = [
      await workspace.runner(),
      await workspace.runner(),
      await workspace.runner({ subject: 'x' }),
    ];
    const { decision_id } = await runner.evaluate({ tool_name: 't' }, door);
    const report = { decision_id, outcome: 'error', error_kind: 'transient', cost_cents: 2, duration_ms: 40 };

    expect((await stranger.ask(door, 'outcome', report)).error.code).toBe('not_found');
    const replies = await Promise.all(
      Array.from({ length: 10 }, () => sameSubject.ask(door, 'outcome', report)),
    );

    expect(replies.map(({ error }) => error?.code ?? 'taken').sort()).toEqual([
      ...Array(9).fill('conflict'),
      'taken',
    ]);
    expect(await workspace.awaitEvents(1, 'type=outcome')).toMatchObject([{ ...report, subject: 'runner' }]);
  });

  test('is refused when it is malformed or has no decision', async () => {
    const runner = await (await Workspace.create()).runner();
    const { decision_id } = await runner.evaluate({ tool_name: 't', dry_run: true });
    const messageFor = async (report: object) =>
      (await runner.ask(door, 'outcome', { decision_id, outcome: 'ok', ...report })).error.message;

    expect(await messageFor({})).toContain('a dry run has no outcome');
    expect(await messageFor({ decision_id: randomUUID() })).toContain('no such decision');
    expect(await messageFor({ outcome: 'fine' })).toBe('outcome: must be one of ok, error');
    expect(await messageFor({ error_kind: 'other' })).toContain('error_kind: goes only with');
  });
});

test('the record keeps the first outcome even if Redis forgets it', async () => {
  const workspace = await Workspace.create();
  const runner = await workspace.runner();
  const { decision_id } = await runner.evaluate({ tool_name: 't' });
  await runner.ask('nats', 'outcome', { decision_id, outcome: 'error' });
  const redis = new Redis(shared.stores.REDIS_URL);
  expect(await redis.del(`toolwarden:outcome:${decision_id}`).finally(() => redis.disconnect())).toBe(1);

  await runner.ask('nats', 'outcome', { decision_id, outcome: 'ok' });
  await runner.evaluate({ tool_name: 'later' });

  await eventually(async () => expect(await workspace.events('tool_name=later')).toHaveLength(1));
  expect(await workspace.events('type=outcome')).toMatchObject([{ outcome: 'error' }]);
});

test('an outcome of an unrecorded decision is taken and not recorded', async () => {
  const workspace = await Workspace.create();
  await workspace.ok('PUT', '/firewall/settings', { observe_mode: false });
  const runner = await workspace.runner();
  const { decision_id } = await runner.evaluate({ tool_name: 't' });
  expect(await runner.ask('nats', 'outcome', { decision_id, outcome: 'ok' })).toEqual({
    decision_id,
    recorded: false,
  });
});

test('with record_arguments none, only the digest is kept', async () => {
  const workspace = await Workspace.create();
  await workspace.ok('PUT', '/firewall/settings', { record_arguments: 'none' });
  await (await workspace.runner()).evaluate({ tool_name: 't', arguments: { note: 'private matter' } });
  const [event] = await workspace.awaitEvents(1);
  expect(event.arguments_digest).toMatch(/^sha256:[\da-f]{64}$/);
  expect(JSON.stringify(event)).not.toContain('private matter');
});
