import { StackProcess } from '@toolwarden/harness';
import { PUBLISH, Publishing } from './support/approvals';
import { expectWholeChain } from './support/chain';
import { PERSONAL_DATA } from './support/made-up-secrets';
import { requestFor } from './support/model-clients';
import { startRelay } from './support/relay';
import { serve } from './support/service-process';
import { connectAsService, eventually, metric, sql } from './support/stack';
import { http, Runner, Workspace } from './support/workspace';

const STREAM_BYTES = 2_000_000;
const SETTINGS = { TOOLWARDEN_STREAM_MAX_BYTES: String(STREAM_BYTES) };

let stack: StackProcess;
let workspace: Workspace;
let runner: Runner;

beforeAll(async () => void (stack = await StackProcess.launch({ env: SETTINGS })));
afterAll(() => stack?.destroy());
beforeEach(async () => {
  workspace = await eventually(async () => {
    const created = await Workspace.create(stack.info);
    await created.awaitEvents(2, '');
    return created;
  });
  runner = await workspace.runner();
});

const pidOf = (name: string) => stack.info.pids[name]?.[0] as number;
const ask = () => runner.evaluate({ tool_name: 't' }, 'http');
const UNAVAILABLE = { allowed: false, error: { code: 'unavailable', retryable: true } };

async function whilePaused(name: string, work: () => Promise<void>) {
  const pid = pidOf(name);
  process.kill(pid, 'SIGSTOP');
  await work().finally(() => process.kill(pid, 'SIGCONT'));
}

async function whileKeysAreLocked(work: () => Promise<void>) {
  const { DATABASE_URL } = stack.info.stores;
  const blocker = sql(DATABASE_URL, 'BEGIN; LOCK keys; SELECT pg_sleep(60)').catch(() => 'released');
  const sleeping = "SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
  await eventually(async () => expect(await sql(DATABASE_URL, sleeping)).toHaveLength(1));
  await work().finally(() =>
    sql(DATABASE_URL, `SELECT pg_cancel_backend(pid) FROM (${sleeping}) AS sleeper`),
  );
  await blocker;
}

async function expectRecordedOnce(decisions: any[]) {
  const ids = decisions.map(({ decision_id }) => decision_id);
  await eventually(async () => {
    const recorded = (await workspace.events('type=decision')).map(({ decision_id }) => decision_id);
    expect(recorded.filter((id) => ids.includes(id)).sort()).toEqual(ids.sort());
  });
  await expectWholeChain(workspace);
}

test.each(['evaluation', 'gateway', 'audit', 'control', 'nats', 'redis', 'postgres'])(
  'after %s is killed the stack recovers by itself, and every allow is on record once',
  async (name) => {
    const killed = pidOf(name);
    const allowed = await Promise.all(Array.from({ length: 20 }, ask));
    process.kill(killed, 'SIGKILL');

    await eventually(async () => {
      const decision = await ask();
      if (decision.allowed) allowed.push(decision);
      expect([killed, undefined]).not.toContain(pidOf(name));
      expect(
        await runner.ask('http', 'outcome', { decision_id: decision.decision_id, outcome: 'ok' }),
      ).toMatchObject({ recorded: true });
    });
    await expectRecordedOnce(allowed);
  },
);

test('while PostgreSQL does not answer, nothing is allowed', async () => {
  expect((await ask()).allowed).toBe(true);
  await whileKeysAreLocked(async () => {
    const url = `${stack.info.gateway_url}/api/v1/firewall/evaluate`;
    const overHttp = http('POST', url, runner.issued.key, { tool_name: 't' });
    expect(await runner.evaluate({ tool_name: 't' })).toMatchObject(UNAVAILABLE);
    expect((await overHttp).status).toBe(503);
  });
  await eventually(async () => expect((await ask()).allowed).toBe(true));
});

test('a workspace that opted for it goes on with its last known policy, marked, and spends no grant', async () => {
  const publishing = await Publishing.create({}, stack.info);
  const { workspace: opted, runner: agent } = publishing;
  const read = { tool_name: 'read', target: 'repo:demo' };
  const [unseen, revoked, halted] = [
    await opted.runner(),
    await opted.runner(),
    await opted.runner({ name: 'h' }),
  ];
  await opted.ok('PATCH', '/firewall/settings', { last_known_policy_seconds: 600 });
  await opted.ok('POST', '/firewall/halts', { scope: 'subject', value: 'h' });
  const granted = await publishing.granted();
  expect(await revoked.evaluate(read)).toMatchObject({ allowed: true });
  await opted.ok('DELETE', `/keys/${revoked.issued.id}`);
  for (const each of [agent, halted]) expect(await each.evaluate(read)).not.toHaveProperty('stale');

  const retried = { ...read, attempt_id: 'first tried while PostgreSQL answered' };
  await agent.evaluate(retried);

  await whileKeysAreLocked(async () => {
    const refused = Promise.all([unseen.evaluate(read), revoked.evaluate(read)]);
    const decision = await agent.evaluate(read);
    expect(decision).toMatchObject({ allowed: true, stale: true });
    expect(await agent.evaluate({ tool_name: 'other' }, 'http')).toMatchObject({
      verdict: 'deny',
      stale: true,
    });
    expect(await agent.evaluate(retried)).toMatchObject({ repeated: true, stale: true });
    expect(await halted.evaluate(read)).toMatchObject({ reason_code: 'halted', stale: true });
    expect((await agent.ask('nats', 'evaluate_plan', { steps: [read] })).decisions).toMatchObject([
      { stale: true },
    ]);
    const report = { decision_id: decision.decision_id, outcome: 'ok' };
    expect(await agent.ask('nats', 'outcome', report)).toMatchObject({ recorded: true });
    for (const call of [granted, { ...PUBLISH, arguments: {} }, { ...read, operation_id: 'once' }])
      expect(await agent.evaluate(call)).toMatchObject(UNAVAILABLE);
    expect(await refused).toMatchObject([UNAVAILABLE, UNAVAILABLE]);
  });

  await eventually(async () =>
    expect(await agent.evaluate(granted)).toMatchObject({ reason_code: 'approved' }),
  );
  expect(await publishing.list()).toHaveLength(1);
  await eventually(async () => expect((await opted.events()).filter(({ stale }) => stale)).toHaveLength(3));
  expect(await metric(stack.info.evaluation_urls, 'toolwarden_stale_decisions_total')).toEqual([4]);
});

test('a workspace gets half of the room for requests, and another is still answered', async () => {
  const [noisy, quiet] = [await Publishing.create({}, stack.info), await Publishing.create({}, stack.info)];
  const [id, quietId] = [await noisy.hold(), await quiet.hold()];
  await noisy.runner.poll('nats', id);
  const waiting = Buffer.from(JSON.stringify({ id, wait: 60 }).padEnd(4 * 2 ** 20));
  const polls = Array.from({ length: 17 }, () => noisy.runner.ask('nats', 'approval', waiting));

  expect(await Promise.race(polls)).toMatchObject({ error: { code: 'rate_limited', retryable: true } });
  expect(await quiet.runner.poll('nats', quietId)).toMatchObject({ state: 'pending' });
  await noisy.review('approve', id);
  expect((await Promise.all(polls)).filter(({ state }) => state === 'approved')).toHaveLength(16);
});

test("a workspace's heavy calls wait behind each other, and not in front of another's", async () => {
  const noisy = await Workspace.create(stack.info);
  await noisy.policy({ rules: [{ label: 'no destruction', effects: ['destroy'], verdict: 'deny' }] });
  const agents = [await noisy.runner(), await noisy.runner()];
  const heavy = { tool_name: 'bash', arguments: { command: 'ls -l | wc;'.repeat(1_000) }, dry_run: true };
  await Promise.all([ask(), ...agents.map((agent) => agent.evaluate(heavy))]);

  let answered = 0;
  const flood = agents.flatMap((agent) =>
    Array.from({ length: 20 }, () => agent.evaluate(heavy).finally(() => answered++)),
  );
  await Promise.race(flood);
  expect((await runner.evaluate({ tool_name: 't' })).allowed).toBe(true);
  expect(answered).toBeLessThan(flood.length);
  await Promise.all(flood);
});

test('without Redis decisions go on, and an outcome that was refused can be sent again', async () => {
  const report = { decision_id: '', outcome: 'ok' };
  await whilePaused('redis', async () => {
    const { allowed, decision_id } = await ask();
    report.decision_id = decision_id;
    expect(allowed).toBe(true);
    expect(await runner.ask('http', 'outcome', report)).toMatchObject(UNAVAILABLE);
    expect((await http('GET', `${stack.info.evaluation_urls[0]}/readyz`)).status).toBe(200);
  });
  expect(await runner.ask('http', 'outcome', report)).toMatchObject({ recorded: true });
});

test('without Redis a call that needs run state is unavailable, and others under its policy go on', async () => {
  const other = await Workspace.create(stack.info);
  await other.policy({ after_denial: 'hold' });
  const agent = await other.runner();
  const run = (command: string) =>
    agent.evaluate({ tool_name: 'bash', arguments: { command }, run_id: 'run' });
  await whilePaused('redis', async () => {
    const hooked = http('POST', `${stack.info.gateway_url}/api/v1/firewall/hooks/gemini`, agent.issued.key, {
      tool_name: 'bash',
      tool_input: { command: 'git push' },
    });
    expect(await run('git push')).toMatchObject(UNAVAILABLE);
    expect((await run('ls')).allowed).toBe(true);
    expect(await hooked).toMatchObject({
      status: 200,
      body: { decision: 'deny', reason: expect.stringContaining('could not judge') },
    });
  });
  expect((await run('git push')).allowed).toBe(true);
});

test('an operation that approvals admitted too late is counted when its repeat is allowed', async () => {
  const other = await Workspace.create(stack.info);
  await other.policy({ rules: [{ label: 'budget', verdict: 'cap_cost', cap_cost_cents: 100 }] });
  const agent = await other.runner();
  const paid = { tool_name: 'pay', run_id: 'run', cost_cents: 100 };
  const call = { ...paid, operation_id: 'once', attempt_id: 'first' };
  await whilePaused('approvals', async () => expect(await agent.evaluate(call)).toMatchObject(UNAVAILABLE));
  await eventually(async () => {
    const started = await sql(
      stack.info.stores.DATABASE_URL,
      'SELECT FROM operations WHERE workspace_id = $1',
      [other.id],
    );
    expect(started).toHaveLength(1);
  });
  expect(await agent.evaluate(call)).toMatchObject({ allowed: true, repeated: true });
  expect((await agent.evaluate(paid)).reason_code).toBe('cost_cap');
});

test('a stream that NATS lost is made again, and no allow goes unrecorded meanwhile', async () => {
  await workspace.awaitEvents(3, '');
  const service = await connectAsService(stack.info);
  await (await service.jetstreamManager()).streams.delete('TOOLWARDEN_RECORD');
  await service.close();

  const allowed: any[] = [];
  await eventually(async () => {
    allowed.push(...(await Promise.all(Array.from({ length: 10 }, ask))).filter((reply) => reply.allowed));
    expect(allowed.length).toBeGreaterThan(30);
  });
  await expectRecordedOnce(allowed);
});

test('without audit a workspace is refused at its share of the stream, others go on, and no event is dropped', async () => {
  const relay = await startRelay({
    stack: stack.info,
    settings: { guardrails: { secrets: 'block', pii: 'block' } },
  });
  [workspace, runner] = [relay.workspace, await relay.workspace.runner()];
  const second = await Workspace.create(stack.info);
  const other = await second.runner();
  const fill = async (agent: Runner, call: object) => {
    const allowed: any[] = [];
    let reply = await agent.evaluate(call);
    for (; reply.allowed && allowed.length < 1_000; reply = await agent.evaluate(call)) allowed.push(reply);
    expect(reply).toMatchObject({
      error: { ...UNAVAILABLE.error, message: expect.stringContaining('stream is full') },
    });
    return { allowed, refusal: reply.error.message };
  };
  const large = { tool_name: 't', target: 'a b '.repeat(2_000), cwd: 'a b '.repeat(2_000) };
  let recorded: any[] = [];
  const changes = await eventually(async () => {
    const events = await workspace.events('type=change');
    expect(JSON.stringify(events.at(-1))).toContain(runner.issued.id);
    return events.length;
  });

  await whilePaused('audit', async () => {
    const blocked = { ...requestFor('chat'), messages: [{ role: 'user', content: PERSONAL_DATA.email }] };
    expect((await relay.post('chat', blocked)).status).toBe(400);
    // More messages than the noisy workspace will have, but far fewer bytes.
    for (let count = 0; count < 110; count++) await other.evaluate({ tool_name: 't' });
    const { allowed, refusal } = await fill(runner, large);
    recorded = allowed;
    expect([allowed.length > 50, refusal]).toEqual([true, expect.stringContaining('its share')]);
    expect((await other.evaluate({ tool_name: 't' })).allowed).toBe(true);
    const report = { decision_id: allowed[0].decision_id, outcome: 'ok' };
    expect(await runner.ask('nats', 'outcome', report)).toMatchObject({ recorded: true });

    await eventually(async () => expect((await relay.post('chat', blocked)).status).toBe(503));

    // It takes several workspaces to fill it.
    for (
      let tries = 0, agent = other;
      tries < 8 && !(await fill(agent, large)).refusal.endsWith('is full');
      tries++
    )
      agent = await (await Workspace.create(stack.info)).runner();
    // A change still commits, and its event waits in the outbox.
    for (let count = 0; count < 40; count++)
      await workspace.policy({ name: `${'long name '.repeat(50)}${count}`, is_default: false });
    expect(await sql(stack.info.stores.DATABASE_URL, 'SELECT FROM control_outbox')).not.toHaveLength(0);
  });
  await expectRecordedOnce(recorded);
  await workspace.awaitEvents(changes + 40, 'type=change');
  await eventually(async () => expect((await ask()).allowed).toBe(true));
});

test('two audit replicas keep one chain, and a replica that is told to stop loses no request', async () => {
  const env = { ...stack.info.stores, ...SETTINGS };
  const [audit, evaluation] = await Promise.all([serve('audit', env), serve('evaluation', env)]);
  const replies: any[] = [];
  let stopped: Promise<number> | undefined;
  try {
    const send = async () => {
      while (replies.length < 1_200) {
        if (replies.push(await runner.evaluate({ tool_name: 't' })) === 400) stopped = evaluation.stop();
      }
    };
    await Promise.all(Array.from({ length: 8 }, send));
    expect(replies.filter(({ allowed }) => !allowed)).toEqual([]);
    await expectRecordedOnce(replies);
  } finally {
    expect(await Promise.all([audit.stop(), stopped ?? evaluation.stop()])).toEqual([0, 0]);
  }
});

test('replicas that start together on an empty database migrate it once, under their own prefix and stream', async () => {
  const { stores } = stack.info;
  await sql(stores.DATABASE_URL, 'CREATE DATABASE fresh');
  const DATABASE_URL = stores.DATABASE_URL.replace(/postgres$/, 'fresh');
  const env = {
    ...stores,
    DATABASE_URL,
    TOOLWARDEN_SUBJECT_PREFIX: 'other.fw',
    TOOLWARDEN_STREAM_NAME: 'OTHER',
  };

  const started = await Promise.allSettled(
    ['audit', 'approvals', 'evaluation', 'control'].map((name) => serve(name, env)),
  );
  const exits = await Promise.all(
    started.map((result) => (result.status === 'fulfilled' ? result.value.stop() : result.reason)),
  );

  expect(exits).toEqual([0, 0, 0, 0]);
  const applied = (url: string) => sql(url, 'SELECT name FROM migrations ORDER BY id');
  expect(await applied(DATABASE_URL)).toEqual(await applied(stores.DATABASE_URL));
});

test('a policy with a condition that this version does not know allows nothing', async () => {
  const { revision } = await workspace.policy({
    rules: [{ label: 'from a newer release', verdict: 'allow' }],
  });
  const addCondition = `UPDATE policy_revisions SET document = jsonb_set(document::jsonb, '{rules,0,moon_phase}', '"full"') WHERE revision = $1`;
  await sql(stack.info.stores.DATABASE_URL, addCondition, [revision]);
  expect(await ask()).toMatchObject(UNAVAILABLE);
});
