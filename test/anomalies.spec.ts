import { findingEventSchema, weekSchema } from '@toolwarden/contracts';
import {
  ANOMALIES,
  fail,
  findings,
  recordedFailure,
  stream,
  total,
  watcher,
  weekOf,
} from './support/anomalies';
import { eventually, metric, shared } from './support/stack';
import { DAY, HOUR, hourly } from './support/usage';
import { type Runner, Workspace } from './support/workspace';

const calls = (runner: Runner, count: number, call: object) =>
  Promise.all(Array.from({ length: count }, () => runner.evaluate(call)));

function seed(workspace: Workspace, tool: string, countAt: (at: number) => number, cost_cents = 0) {
  const thisHour = Math.floor(Date.now() / HOUR) * HOUR;
  const counts = hourly(tool, thisHour - 15 * DAY, thisHour, countAt).map((row) => ({ ...row, cost_cents }));
  return workspace.ok('POST', `${ANOMALIES}/import`, { counts });
}

test('with two replicas, a plain watcher hears a loop open once and end once', async () => {
  const workspace = await Workspace.create();
  const [runner, { heard }] = [await workspace.runner(), await watcher(workspace)];
  await fail(runner, 12);
  const [finding, ...others] = await findings(workspace);
  expect(others).toEqual([]);
  expect(finding).toMatchObject({
    kind: 'retry_loop',
    state: 'opened',
    tool_name: 'db.query',
    observed: 12,
    run_ids: ['run-1'],
    key_ids: [`${runner.issued.id.slice(0, 8)}…`],
  });
  expect(await workspace.events(`decision_id=${finding.decision_ids[0]}&type=decision`)).toHaveLength(1);

  const mended = {
    tool_name: 'db.query',
    run_id: 'run-1',
    arguments: { query: 'SELECT secret_plan FROM t' },
  };
  await runner.ask('nats', 'outcome', {
    decision_id: (await runner.evaluate(mended)).decision_id,
    outcome: 'ok',
  });
  await eventually(() => expect(heard.map(({ data }) => data.state)).toEqual(['opened', 'resolved']));
  for (const event of heard) {
    expect(findingEventSchema.parse(event)).toMatchObject({
      type: 'toolwarden.anomaly.retry_loop',
      subject: finding.finding_id,
    });
    expect(event.heardOn).toBe(`firewall.v1.events.${workspace.id}.anomaly.retry_loop`);
  }
  expect(heard[0].id).not.toBe(heard[1].id);
  expect(JSON.stringify(heard)).not.toContain('secret_plan');
  expect(await findings(workspace, 'state=open')).toEqual([]);
  expect(await metric(shared.anomaly_urls, 'toolwarden_findings_total{kind="retry_loop"')).toContainEqual(
    expect.any(Number),
  );
});

test('successful batch work, polling, dry runs and advertised tools are no loop', async () => {
  const workspace = await Workspace.create();
  await workspace.policy({ rules: [{ label: 'no', tool_name_glob: 'drop', verdict: 'deny' }] });
  const runner = await workspace.runner();
  for (let index = 0; index < 70; index++) {
    const call =
      index < 40 ? { tool_name: 'read', arguments: { path: `${index}.md` } } : { tool_name: 'status' };
    const { decision_id } = await runner.evaluate({ ...call, run_id: 'run-1' });
    await runner.ask('nats', 'outcome', { decision_id, outcome: 'ok' });
  }
  await calls(runner, 12, { tool_name: 'drop', stage: 'inbound' });
  await calls(runner, 12, { tool_name: 'drop', dry_run: true });
  expect(await findings(workspace)).toEqual([]);
});

test('after an import, 100 calls are a spike for a tool that is quiet at this hour, and not for a busy one', async () => {
  const workspace = await Workspace.create();
  const runner = await workspace.runner();
  expect(await workspace.ok('GET', `${ANOMALIES}/status`)).toMatchObject({
    learning_rates: true,
    since: null,
  });
  const isOtherHalfOfDay = (at: number) => Math.abs(((Date.now() - at) % DAY) - 12 * HOUR) < 4 * HOUR;
  await seed(workspace, 'nightly', (at) => (isOtherHalfOfDay(at) ? 120 : 0));
  await seed(workspace, 'busy', () => 120);
  expect(await workspace.ok('GET', `${ANOMALIES}/status`)).toMatchObject({ learning_rates: false, tools: 2 });

  await calls(runner, 100, { tool_name: 'nightly' });
  await calls(runner, 100, { tool_name: 'busy' });
  expect(await findings(workspace, 'kind=rate_spike')).toMatchObject([{ tool_name: 'nightly', expected: 0 }]);

  const week = weekSchema.parse(await workspace.ok('GET', `${ANOMALIES}/week?tool_name=busy`));
  expect(week.hours).toHaveLength(168);
  expect(week.hours[100]).toMatchObject({ count: 120, expected: { low: 120, high: 120 }, watched: true });
  expect((await weekOf(workspace, 'nightly')).flatMap(({ reported }) => reported)).toContain('rate_spike');
  await eventually(async () =>
    expect((await workspace.events('type=change')).at(-1).action).toBe('baselines.imported'),
  );
});

test('a reported cost replaces its estimate, and can be a burn spike', async () => {
  const workspace = await Workspace.create();
  const runner = await workspace.runner();
  await seed(workspace, 'model', () => 10, 20);
  const { decision_id } = await runner.evaluate({ tool_name: 'model', cost_cents: 2 });
  await runner.ask('nats', 'outcome', { decision_id, outcome: 'ok', cost_cents: 5_000 });
  expect(await findings(workspace, 'kind=burn_spike')).toMatchObject([
    { observed: 5_000, severity: 'critical' },
  ]);
});

test('an import of the future, or only of the distant past, is refused', async () => {
  const workspace = await Workspace.create();
  const send = async (at: number) =>
    (await workspace.api('POST', `${ANOMALIES}/import`, { counts: hourly('t', at, at + HOUR, () => 1) })).body
      .error;
  expect((await send(Date.now() + DAY)).message).toContain('counts[0].at: is in the future');
  expect((await send(Date.now() - 40 * DAY)).message).toContain('more than 28 days old');
  expect((await workspace.api('GET', `${ANOMALIES}/week?tool_name=t`)).status).toBe(404);
});

test('paths are learned across replicas, and then a new one is found once', async () => {
  const workspace = await Workspace.create();
  const runner = await workspace.runner();
  const run = async (run_id: string, tools: string[]) => {
    for (const tool_name of tools) await runner.evaluate({ tool_name, run_id });
  };
  await Promise.all(
    Array.from({ length: 60 }, (_, index) => run(`usual-${index}`, ['search', 'read', 'reply'])),
  );
  expect(await findings(workspace)).toEqual([]);
  for (const id of ['odd', 'again']) {
    await run(id, ['search', 'read']);
    await findings(workspace);
    await run(id, ['files.upload']);
  }
  expect(await findings(workspace)).toMatchObject([
    { kind: 'novel_path', previous_tool_name: 'read', tool_name: 'files.upload', run_ids: ['odd'] },
  ]);
});

test('a denied call under another identity, and a replayed grant, are found', async () => {
  const workspace = await Workspace.create();
  await workspace.policy({
    rules: [
      { label: 'interns may not', subject_glob: 'intern', verdict: 'deny' },
      { label: 'review', tool_name_glob: 'pay', verdict: 'pending_approval' },
    ],
  });
  const [intern, lead] = [
    await workspace.runner({ name: 'intern' }),
    await workspace.runner({ name: 'lead' }),
  ];
  const merge = { tool_name: 'merge', arguments: { pr: 7 }, run_id: 'run-1' };
  await intern.evaluate(merge);
  await findings(workspace);
  await lead.evaluate(merge);

  const { approval } = await lead.evaluate({ tool_name: 'pay' });
  await workspace.ok('POST', `/firewall/approvals/${approval.id}/approve`);
  await calls(lead, 5, { tool_name: 'pay', approval_id: approval.id });
  expect(await findings(workspace)).toMatchObject([
    { kind: 'grant_misuse', observed: 4 },
    { kind: 'denial_workaround', subjects: ['intern', 'lead'], severity: 'critical' },
  ]);
  expect(await findings(workspace, 'severity=high')).toHaveLength(1);
});

test('events that come twice, late, from a wrong clock or unreadable change nothing else', async () => {
  const workspace = await Workspace.create();
  const now = Date.now();
  const loop = Array.from({ length: 7 }, (_, index) => recordedFailure(workspace, now - 9_000 + index));
  const first = recordedFailure(workspace, now - 5 * HOUR, { run_id: 'early' });
  await stream(workspace, first, ...loop, ...loop);
  expect(await findings(workspace)).toEqual([]);

  const late = recordedFailure(workspace, now - 3 * HOUR, { run_id: 'late' });
  const ahead = recordedFailure(workspace, now + 400 * DAY, { run_id: 'ahead', tool_name: 'other' });
  const ancient = recordedFailure(workspace, 1_000, { run_id: 'ancient' });
  const strange = { ...recordedFailure(workspace, now)[0], tool_name: 7 };
  await stream(workspace, loop.flat(), late, ahead, ancient, [strange, 'not JSON'], late);
  expect(await findings(workspace)).toEqual([]);
  const hours = await weekOf(workspace, 'api');
  expect(total(hours)).toBe(9);
  expect(hours.find(({ at }) => Date.parse(at) + HOUR > now - 3 * HOUR).count).toBe(1);
  expect(Date.parse((await weekOf(workspace, 'other')).at(-1).at)).toBeLessThan(now + 2 * HOUR);

  await stream(workspace, recordedFailure(workspace, now - 8_000));
  expect(await findings(workspace)).toMatchObject([{ kind: 'retry_loop', observed: 8 }]);
});

test('a finding that falls silent is resolved by the clock', async () => {
  const workspace = await Workspace.create();
  const { heard } = await watcher(workspace);
  const at = Date.now() - 10 * 60_000;
  await stream(workspace, Array.from({ length: 8 }, () => recordedFailure(workspace, at)).flat());
  await eventually(() => expect(heard.map(({ data }) => data.state)).toEqual(['opened', 'resolved']));
  expect(heard[1].data.resolved_at).toBe(new Date(at + 5 * 60_000).toISOString());
});

test('the longest and strangest names come through whole', async () => {
  const workspace = await Workspace.create();
  const name = `"'\\\t\n{},NULL ${'界'.repeat(490)}`;
  await fail(await workspace.runner(), 8, { tool_name: name, run_id: name });
  expect(await findings(workspace, `tool_name=${encodeURIComponent(name)}`)).toMatchObject([
    { run_ids: [name] },
  ]);
  expect(total(await weekOf(workspace, name))).toBe(8);
});
