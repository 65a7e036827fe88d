import { Scanner, seenCall } from '@toolwarden/anomalies';
import { digestOf } from '@toolwarden/contracts';
import { ANOMALIES, findings, recordedFailure, stream, total, weekOf } from './support/anomalies';
import { eventually, shared, sql } from './support/stack';
import { HOUR } from './support/usage';
import { Workspace } from './support/workspace';

const RUNS = 300;
const DENIED = { allowed: false, verdict: 'deny', reason_code: 'rule' };

const database = (text: string, values?: unknown[]) => sql(shared.stores.DATABASE_URL, text, values);

async function packedShelves({ id }: Workspace) {
  const rows = await database('SELECT DISTINCT shelf FROM anomaly_packs WHERE workspace_id = $1 ORDER BY 1', [
    id,
  ]);
  return rows.map(({ shelf }) => shelf);
}

/** All in one hour, since a new one moves the tools to their rows. */
const startTime = () => Math.floor(Date.now() / HOUR) * HOUR;

/** One message in which each run makes one call, to a tool of its own. */
function round(workspace: Workspace, at: number, fieldsOf: (run: number) => object = () => ({})) {
  return Array.from({ length: RUNS }, (_, run): any[] => {
    const args = { order: run };
    const call = {
      tool_name: `t${run}`,
      run_id: `r${run}`,
      arguments: args,
      arguments_digest: digestOf(args),
    };
    return recordedFailure(workspace, at + (run >> 4), { ...call, ...fieldsOf(run) });
  });
}
const decisions = (pairs: any[][]) => pairs.map(([decision]) => decision);
const outcomes = (pairs: any[][]) => pairs.map(([, outcome]) => outcome);

test('busy turns, with late outcomes and repeats, find what one scan of the same events finds', async () => {
  const workspace = await Workspace.create();
  const start = startTime();
  const rounds = Array.from({ length: 8 }, (_, index) =>
    round(workspace, start + 20 * index, (run) => {
      const isSecondTry = index === 7 && run % 50 === 1;
      if (isSecondTry) return { subject: 'other' };
      if (run % 10 === 0) return {};
      // These never fail eight times alike.
      return { ...DENIED, arguments: { order: run, page: index } };
    }),
  );
  const [early, late] = [rounds.slice(0, 4), rounds.slice(4)];
  const turns = [
    early.map(decisions),
    [...early.map(outcomes), ...late.slice(0, 3).map(decisions)],
    [...rounds.map(decisions), ...rounds.map(outcomes)],
  ];
  for (const messages of turns) {
    await stream(workspace, messages.flat());
    await findings(workspace);
    expect(await packedShelves(workspace)).toEqual(expect.arrayContaining(['refusals', 'runs']));
  }

  const scanner = new Scanner('UTC');
  for (const [decision] of rounds.flat()) {
    const call = seenCall(decision, Date.parse(decision.at));
    scanner.call(call);
    scanner.outcome(call, { outcome: 'error', at: call.at });
  }
  const comparable = (list: any[]) =>
    list
      .map(({ finding_id: _id, ...finding }) => finding)
      .map(({ state: _state, resolved_at: _resolved, ...finding }) => finding)
      .sort((left, right) => left.decision_ids[0].localeCompare(right.decision_ids[0]));
  const expected = comparable(scanner.findings());
  expect(expected.filter(({ kind }) => kind === 'retry_loop')).toHaveLength(30);
  expect(expected.filter(({ kind }) => kind === 'denial_workaround')).toHaveLength(6);
  expect(comparable(await findings(workspace, 'limit=100'))).toEqual(expected);
  expect(total(await weekOf(workspace, 't7'))).toBe(8);
});

test('what is packed is seen by charts and imports, and goes back to its rows when calls are few', async () => {
  const workspace = await Workspace.create();
  const start = startTime();
  const send = async (events: unknown[]) => {
    await stream(workspace, events);
    await findings(workspace);
  };
  const toNext = (run: number) => ({ tool_name: `t${(run + 1) % RUNS}` });
  const expectCounts = async (calls: number) => {
    expect(total(await weekOf(workspace, 't7'))).toBe(calls);
    const { edges } = await workspace.ok('GET', `${ANOMALIES}/paths?tool_name=t7`);
    expect(edges.map(({ from, to, count }: any) => `${from} ${to} ${count}`).sort()).toEqual([
      't6 t7 2',
      't7 t6 1',
      't7 t8 2',
      't8 t7 1',
    ]);
  };
  await send(decisions([...round(workspace, start), ...round(workspace, start + 20, toNext)]));
  await send(decisions([...round(workspace, start + 40), ...round(workspace, start + 60, toNext)]));
  expect(await packedShelves(workspace)).toEqual(['paths', 'runs', 'tools']);
  await expectCounts(4);

  const counts = [{ tool_name: 't7', at: new Date(start - 5 * HOUR).toISOString(), count: 10 }];
  await workspace.ok('POST', `${ANOMALIES}/import`, { counts });
  expect(await packedShelves(workspace)).toEqual([]);
  await expectCounts(14);
  expect(total(await weekOf(workspace, 't8'))).toBe(4);
});

test("old findings and their events are deleted, and the events' sequence goes on", async () => {
  const workspace = await Workspace.create();
  const loop = (run_id: string, at: number) =>
    stream(workspace, Array.from({ length: 8 }, () => recordedFailure(workspace, at, { run_id })).flat());
  const sequences = async () =>
    (await workspace.ok('GET', `${ANOMALIES}/events`)).items.map(({ sequence }: any) => Number(sequence));
  await loop('over', Date.now() - HOUR);
  await loop('open', Date.now());
  await eventually(async () => expect(await sequences()).toEqual([1, 2, 3]));

  const age = (table: string, column: string) =>
    database(`UPDATE ${table} SET ${column} = now() - interval '401 days' WHERE workspace_id = $1`, [
      workspace.id,
    ]);
  await age('findings', 'changed_at');
  await age('finding_events', 'at');
  await eventually(async () => {
    expect(await sequences()).toEqual([3]);
    expect((await workspace.ok('GET', ANOMALIES)).items).toMatchObject([{ run_ids: ['open'] }]);
  });
  await loop('next', Date.now());
  await eventually(async () => expect((await sequences()).at(-1)).toBe(4));
});
