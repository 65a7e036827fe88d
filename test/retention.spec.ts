import { renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { StackProcess } from '@toolwarden/harness';
import { putOnStream, tamperWithEntries } from './support/chain';
import { scratch, scratchFile, toolwarden } from './support/cli';
import { eventually, sql } from './support/stack';
import { type Runner, Workspace } from './support/workspace';

const SHIFT_FILE = join(scratch, 'days');
const setDaysAgo = (days: number) => renameSync(join(scratch, scratchFile('next', String(days))), SHIFT_FILE);

let stack: StackProcess;
let brief: Workspace, patient: Workspace;
const runners = new Map<Workspace, Runner>();
const query = (text: string, ...values: unknown[]) => sql(stack.info.stores.DATABASE_URL, text, values);
const partitions = async () =>
  (await query(`SELECT FROM pg_inherits WHERE inhparent = 'event_blocks'::regclass`)).length;
const toolsOf = async (workspace: Workspace) =>
  (await workspace.events('type=decision')).map(({ tool_name }) => tool_name);
const verify = async ({ env }: Workspace, ...args: string[]) =>
  (await toolwarden(['audit', 'verify', '--json', ...args], { env })).lines()[0];

beforeAll(async () => {
  setDaysAgo(0);
  const NODE_OPTIONS = `${process.env.NODE_OPTIONS} --require ${resolve('test/support/shift-clock.cjs')}`;
  stack = await StackProcess.launch({
    env: {
      NODE_OPTIONS,
      SHIFT_FILE,
      TOOLWARDEN_RETENTION_SECONDS: '0.3',
      TOOLWARDEN_MIN_RETENTION_DAYS: '30',
    },
  });
  await new Workspace(stack.info, stack.info.workspace_id, stack.info.admin_token).awaitEvents(4, '');

  setDaysAgo(100);
  [brief, patient] = [await Workspace.create(stack.info), await Workspace.create(stack.info)];
  for (const workspace of [brief, patient]) runners.set(workspace, await workspace.runner());
  for (const days of [100, 50, 0]) {
    setDaysAgo(days);
    for (const [workspace, runner] of runners) {
      await runner.evaluate({ tool_name: `${days} days ago`, run_id: `run ${days}` });
      await workspace.awaitEvents(1, `run_id=run ${days}`);
      await workspace.ok('GET', '/firewall/events/aggregate');
    }
  }
});
afterAll(() => stack.destroy());

test('a chain over several partitions is searched, paged and verified as one', async () => {
  expect(await partitions()).toBe(3);
  const seqs: number[] = [];
  for (let cursor = ''; cursor !== '&cursor=null';) {
    const page = await brief.ok('GET', `/firewall/events?limit=2${cursor}`);
    seqs.push(...page.items.map(({ seq }: any) => seq));
    cursor = `&cursor=${page.next_cursor}`;
  }
  expect(seqs).toEqual([6, 5, 4, 3, 2, 1]);
  expect(await verify(brief)).toMatchObject({ ok: true, verified_through: 6 });
});

test('only an admin changes the retention, though a developer may send it back as it is', async () => {
  const developer = await patient.member('developer');
  expect((await developer.api('PATCH', '/firewall/settings', { retention_days: 1 })).status).toBe(403);
  await developer.ok('PUT', '/firewall/settings', await developer.ok('GET', '/firewall/settings'));
});

test('old weeks go, a partition once nobody keeps it, and the rest is verified', async () => {
  const kept = scratchFile('kept', JSON.stringify(await brief.ok('GET', '/firewall/audit/checkpoint')));
  expect((await toolwarden(['audit', 'retention', '2'], { env: brief.env })).stdout).toContain(
    'at least 2 days',
  );
  await eventually(async () =>
    expect(await query('SELECT FROM events WHERE workspace_id = $1 AND seq <= 5', brief.id)).toEqual([]),
  );
  expect(await query('SELECT FROM event_terms WHERE workspace_id = $1 AND first_seq <= 5', brief.id)).toEqual(
    [],
  );
  expect(await toolsOf(brief)).toEqual(['0 days ago']);
  expect(await toolsOf(patient)).toHaveLength(3);
  expect(await partitions()).toBe(3);
  expect((await brief.ok('GET', '/firewall/events/aggregate')).items).toMatchObject([{ run_id: 'run 0' }]);
  const pruned = (await brief.events('type=change')).filter(({ action }) => action === 'record.pruned');
  // The service's minimum outranks the workspace's setting.
  expect(pruned).toMatchObject([{ details: { through_seq: 5, retention_days: 30 } }]);
  expect(await verify(brief, '--checkpoint', kept)).toMatchObject({
    ok: true,
    after: 5,
    retention: { retention_days: 30 },
    kept_checkpoints_matched: 1,
  });
  expect((await verify(brief, '--min-retention', '31')).fault).toMatchObject({ kind: 'removed', seq: 1 });

  await patient.ok('PATCH', '/firewall/settings', { retention_days: 80 });
  await eventually(async () => expect(await partitions()).toBe(2));
  expect(await toolsOf(patient)).toEqual(['50 days ago', '0 days ago']);
  const file = scratchFile('export', await patient.ok('GET', '/firewall/audit/export'));
  expect(await verify(patient, file)).toMatchObject({ ok: true, after: 4 });

  await tamperWithEntries(patient, 'DELETE FROM events WHERE workspace_id = $1 AND seq = 5');
  expect((await verify(patient)).fault).toMatchObject({ kind: 'removed', seq: 5 });
});

test('entries that are only made to look old are not signed away', async () => {
  const workspace = await Workspace.create(stack.info);
  await workspace.ok('PATCH', '/firewall/settings', { retention_days: 1 });
  await workspace.awaitEvents(3, '');
  await query(
    `INSERT INTO checkpoints SELECT workspace_id, seq, '2001-01-01', head, true FROM chains WHERE workspace_id = $1
    ON CONFLICT (workspace_id, seq) DO UPDATE SET at = excluded.at`,
    workspace.id,
  );

  // Another workspace's pruning shows that a whole round has passed since.
  await patient.ok('PATCH', '/firewall/settings', { retention_days: 30 });
  await eventually(async () => expect(await partitions()).toBe(1));
  expect(await verify(workspace)).toMatchObject({ ok: true, after: 0 });
});

test('an event that comes again in a later week is still dropped', async () => {
  setDaysAgo(7);
  const workspace = await Workspace.create(stack.info);
  const [{ seq: _seq, hash: _hash, ...first }] = await workspace.awaitEvents(2, '');
  const old = JSON.stringify({
    ...first,
    id: crypto.randomUUID(),
    at: new Date(Date.now() - 7 * 86_400_000),
  });
  await putOnStream(workspace, [old]);
  await workspace.awaitEvents(3, '');
  setDaysAgo(0);
  await putOnStream(workspace, [old, JSON.stringify({ ...first, id: crypto.randomUUID(), action: 'last' })]);
  await eventually(async () =>
    expect((await workspace.events()).at(-1)).toMatchObject({ action: 'last', seq: 4 }),
  );
});
