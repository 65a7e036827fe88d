import { Calendar, Detectors, newProfile } from '@toolwarden/anomalies';
import { StackProcess } from '@toolwarden/harness';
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
import { startReceiver } from './support/receiver';
import { connectAsService, eventually, sql } from './support/stack';
import { DAY, HOUR, hourly } from './support/usage';
import { Workspace } from './support/workspace';

let stack: StackProcess;
beforeAll(async () => {
  stack = await StackProcess.launch({ args: ['--anomaly-replicas', '2'] });
});
afterAll(() => stack.destroy());

const database = (text: string, values?: unknown[]) => sql(stack.info.stores.DATABASE_URL, text, values);

async function whilePaused(service: string, work: () => Promise<unknown>) {
  const pids = stack.info.pids[service];
  for (const pid of pids) process.kill(pid, 'SIGSTOP');
  try {
    await work();
  } finally {
    // Killed, so that the stack starts them afresh.
    for (const pid of pids) process.kill(pid, 'SIGKILL');
  }
}

test('under steady traffic no message goes unheard and has to be delivered again', async () => {
  const runner = await (await Workspace.create(stack.info)).runner();
  const connection = await connectAsService(stack.info);
  const { consumers } = await connection.jetstreamManager();
  // One at a time, so that messages are many and one often arrives while others are being read.
  const lane = async () => {
    for (let sent = 0; sent < 800; sent++) await runner.evaluate({ tool_name: 't', stage: 'inbound' });
  };
  await Promise.all([lane(), lane(), lane()]);
  const { delivered } = await eventually(async () => {
    const info = await consumers.info('TOOLWARDEN_RECORD', 'anomaly');
    expect(info.num_pending + info.num_ack_pending).toBe(0);
    return info;
  }).finally(() => connection.close());
  expect(delivered.stream_seq).toBeGreaterThanOrEqual(800);
  expect(delivered.consumer_seq).toBe(delivered.stream_seq);
});

test('a loop that spans a restart of every replica is found once, and no call is counted twice', async () => {
  const workspace = await Workspace.create(stack.info);
  const [runner, { heard }] = [await workspace.runner(), await watcher(workspace)];
  await fail(runner, 5);
  expect(await findings(workspace)).toEqual([]);
  await whilePaused('anomaly', () => fail(runner, 5));
  expect(await findings(workspace)).toMatchObject([{ observed: 10 }]);
  expect(total(await weekOf(workspace, 'db.query'))).toBe(10);
  await eventually(() => expect(heard).toHaveLength(1));
});

test('messages that a dead replica took with it are read before later ones', async () => {
  const workspace = await Workspace.create(stack.info);
  const events = Array.from({ length: 8 }, () => recordedFailure(workspace, Date.now()));
  await whilePaused('anomaly', async () => {
    await stream(
      workspace,
      events.map(([decision]) => decision),
    );
    const connection = await connectAsService(stack.info);
    const consumer = await connection.jetstream().consumers.get('TOOLWARDEN_RECORD', 'anomaly');
    for await (const message of await consumer.fetch({ max_messages: 100, expires: 1_000 }))
      message.working();
    await connection.close();
    await stream(
      workspace,
      events.map(([, outcome]) => outcome),
    );
  });
  expect(await findings(workspace)).toMatchObject([{ kind: 'retry_loop', observed: 8 }]);
  expect(total(await weekOf(workspace, 'api'))).toBe(8);
});

test('watchers hear at once while approvals is down, and webhooks when it is back', async () => {
  const workspace = await Workspace.create(stack.info);
  const [{ url, received }, { heard }] = [await startReceiver(), await watcher(workspace)];
  const { id } = await workspace.ok('POST', '/firewall/webhooks', { url, allow_private: true });
  await whilePaused('approvals', async () => {
    await fail(await workspace.runner(), 8);
    await eventually(() => expect(heard).toHaveLength(1));
  });
  await eventually(() => expect(received).toHaveLength(1));
  expect((await workspace.ok('GET', `/firewall/webhooks/${id}/deliveries`)).items).toHaveLength(1);
});

describe('three silent hours of a busy tool', () => {
  /** Stores the tool as it would be had its last call been three hours ago. */
  async function fallSilent(workspace: Workspace) {
    const thisHour = Math.floor(Date.now() / HOUR) * HOUR;
    const counts = hourly('busy', thisHour - 15 * DAY, thisHour - 3 * HOUR, () => 500);
    await workspace.ok('POST', `${ANOMALIES}/import`, { counts });
    const tools = new Map();
    const memory = { profile: newProfile(), tools, runs: new Map(), paths: new Map(), refusals: new Map() };
    const detectors = new Detectors(memory, Calendar.of('UTC'), () => true);
    for (const { at, count } of counts)
      detectors.countUsage('busy', Date.parse(at), { calls: count, cents: 0 });
    const { meter, history } = tools.get('busy');
    return () =>
      database(
        `UPDATE anomaly_tools SET meter = $2, history = $3, due_at = now() - interval '3h' WHERE workspace_id = $1`,
        [workspace.id, JSON.stringify(meter), Buffer.from(history.bytes)],
      );
  }
  const swept = () =>
    eventually(async () =>
      expect(await database(`SELECT FROM anomaly_tools WHERE due_at < now() - interval '1h'`)).toEqual([]),
    );

  test('are a drop, found with no event to prompt it', async () => {
    const workspace = await Workspace.create(stack.info);
    await (
      await fallSilent(workspace)
    )();
    await swept();
    expect(await findings(workspace)).toMatchObject([{ kind: 'rate_drop', observed: 0, resolved_at: null }]);
  });

  test('are none if the service was down for them', async () => {
    const workspace = await Workspace.create(stack.info);
    const rewind = await fallSilent(workspace);
    await whilePaused('anomaly', async () => {
      await database(
        `UPDATE anomaly_progress SET alive_at = now() - interval '4h', read_through = now() - interval '4h'`,
      );
      await rewind();
    });
    await swept();
    expect(await findings(workspace)).toEqual([]);
    expect((await weekOf(workspace, 'busy')).at(-3)).toMatchObject({
      count: 0,
      watched: false,
      reported: [],
    });
  });
});

test('what is remembered of calls and runs is forgotten in time', async () => {
  const workspace = await Workspace.create(stack.info);
  const [old, recent] = [2 * DAY, HOUR].map((age) => recordedFailure(workspace, Date.now() - age));
  await stream(workspace, old, recent);
  await findings(workspace);
  const runs = `anomaly_memory WHERE workspace_id = '${workspace.id}'`;
  expect(await database(`SELECT FROM ${runs} AND expires_at < now() + interval '26h'`)).toHaveLength(1);
  await database(`UPDATE ${runs.replace('WHERE', `SET expires_at = now() - interval '1h' WHERE`)}`);
  await eventually(async () => {
    const kept = await database(
      'SELECT id FROM anomaly_calls, unnest($1::text[]) AS id WHERE strpos(calls, id) > 0',
      [[old[0].id, recent[0].id]],
    );
    expect(kept).toEqual([{ id: recent[0].id }]);
    expect(await database(`SELECT FROM ${runs}`)).toEqual([]);
  });
});
