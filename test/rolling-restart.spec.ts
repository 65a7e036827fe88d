import { setTimeout } from 'node:timers/promises';
import { SERVICES } from '@toolwarden/contracts';
import { StackProcess } from '@toolwarden/harness';
import { PUBLISH, Publishing } from './support/approvals';
import { unfinished } from './support/raw-request';
import { serve } from './support/service-process';
import { allLogs, eventually, isAlive } from './support/stack';
import { type Door, DOORS, http } from './support/workspace';

const READ = { tool_name: 'read', target: 'repo:demo' };
const MOST_ROUNDS = 2_000;

let stack: StackProcess;
const successors: Awaited<ReturnType<typeof serve>>[] = [];

beforeAll(async () => {
  const env = { TOOLWARDEN_DRAIN_DELAY_SECONDS: '6', TOOLWARDEN_DRAIN_LIMIT_SECONDS: '30' };
  stack = await StackProcess.launch({ env });
});
afterAll(async () => {
  await Promise.all(successors.map((replica) => replica.stop()));
  await stack.destroy();
});

test('no request fails while a replica of every service gives way to another', async () => {
  const old = stack.info;
  // What a balancer would hand out. No client here retries.
  const doors = { ...old };
  const site = await Publishing.create({}, doors);
  const { runner, workspace } = site;
  const allowed: string[] = [];
  const allows = async (call: object, door: Door) => {
    const decision = await runner.evaluate(call, door);
    expect(decision).toMatchObject({ allowed: true });
    allowed.push(decision.decision_id);
    return decision.decision_id;
  };
  const unreviewed = await site.hold();

  const rounds = DOORS.flatMap((door) => [
    async () => {
      const outcome = { decision_id: await allows(READ, door), outcome: 'ok' };
      expect(await runner.ask(door, 'outcome', outcome)).toMatchObject({ recorded: true });
    },
    async (round: number) => {
      const call = { ...PUBLISH, arguments: { door, round } };
      const held = await runner.evaluate(call, door);
      expect(held).toMatchObject({ verdict: 'pending_approval' });
      const { id } = held.approval;
      const [waited, reviewed] = await Promise.all([runner.poll(door, id, 15), site.review('approve', id)]);
      expect([waited, reviewed.body]).toMatchObject([{ id }, { state: 'approved' }]);
      await allows({ ...call, approval_id: id }, door);
    },
    async () => expect(await runner.poll(door, unreviewed, 10)).toMatchObject({ id: unreviewed }),
  ]);
  rounds.push(async () => {
    for (const list of ['events', 'anomalies']) await workspace.ok('GET', `/firewall/${list}?limit=1`);
  });

  const failures: unknown[] = [];
  const done = rounds.map(() => 0);
  let isOver = false;
  const startTraffic = () =>
    rounds.map(async (round, index) => {
      for (let count = 0; !isOver && count < MOST_ROUNDS; done[index] = ++count)
        await Promise.all([
          round(count).catch((error) => failures.push(`${index}: ${error.message} ${error.cause ?? ''}`)),
          setTimeout(50),
        ]);
    });

  // One that cannot reach a store in time exits, and an orchestrator would start it again.
  for (const service of SERVICES) successors.push(await eventually(() => serve(service, old.stores)));
  const urlOf = (service: string) => successors[SERVICES.indexOf(service as any)]?.url ?? '';
  const traffic = startTraffic();
  try {
    await eventually(() => expect(done[1]).toBeGreaterThan(2));
    const body = JSON.stringify(READ);
    const slow = unfinished(
      `${old.gateway_url}/api/v1/firewall/evaluate`,
      runner.issued.key,
      body.length,
      '{',
    );

    const pids = SERVICES.flatMap((service) => old.pids[service] ?? []);
    for (const pid of pids) process.kill(pid, 'SIGTERM');
    for (const url of [old.gateway_url, old.control_url])
      await eventually(async () => expect((await http('GET', `${url}/readyz`)).status).toBe(503));
    // The call takes its address before the balancer turns away.
    const late = allows(READ, 'http');
    Object.assign(doors, { gateway_url: urlOf('gateway'), control_url: urlOf('control') });
    await late;

    await eventually(() => expect(fetch(`${old.gateway_url}/healthz`)).rejects.toThrow());
    slow.sending.end(body.slice(1));
    const last = await slow.answer;
    expect(last).toMatchObject({ body: { allowed: true }, headers: { connection: 'close' } });
    allowed.push(last.body.decision_id);

    await eventually(() => expect(pids.filter(isAlive)).toEqual([]));
    const before = done[1] ?? 0;
    await eventually(() => expect(done[1]).toBeGreaterThan(before + 1));
  } finally {
    isOver = true;
    await site.review('reject', unreviewed);
    await Promise.all(traffic);
  }

  const logs = allLogs(stack.directory) + successors.map(({ log }) => log()).join('');
  const causes = logs.split('\n').filter((line) => line.includes('"level":"error"'));
  expect(failures.length > 0 ? [...failures, ...causes] : []).toEqual([]);
  expect(logs.match(/"msg":"stopped"/g)).toHaveLength(SERVICES.length);
  await eventually(async () => {
    const recorded = (await workspace.events('type=decision')).filter((event) => event.allowed);
    expect(recorded.map(({ decision_id }) => decision_id).sort()).toEqual(allowed.toSorted());
  });
}, 240_000);
