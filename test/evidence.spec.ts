import { randomUUID } from 'node:crypto';
import { entryLine, GENESIS, nextLink, Signer, Verifier } from '@toolwarden/chain';
import { parse } from 'csv-parse/sync';
import { keyAmong, markOf } from '../apps/audit/src/storage/terms';
import { putOnStream, tamperWithEntries } from './support/chain';
import { scratchFile, toolwarden } from './support/cli';
import { eventually, shared, sql } from './support/stack';
import { Workspace } from './support/workspace';

const { publicKeys } = new Signer(shared.stores.TOOLWARDEN_AUDIT_KEY);

/** Three changes, then seven decisions. */
async function recorded() {
  const workspace = await Workspace.create();
  const runner = await workspace.runner();
  await workspace.awaitEvents(3, '');
  for (let step = 1; step <= 7; step++) await runner.evaluate({ tool_name: `step${step}`, run_id: 'r' });
  await workspace.awaitEvents(10, '');
  const tamper = (statement: string, ...values: unknown[]) =>
    tamperWithEntries(workspace, statement, ...values);
  return { workspace, runner, tamper };
}

const exported = (workspace: Workspace, query = ''): Promise<string> =>
  workspace.ok('GET', `/firewall/audit/export?${query}`);

/** What `audit verify` does, without a process for each case. */
async function verifyLive(workspace: Workspace, query = '') {
  const verifier = new Verifier({ publicKeys, workspaceId: workspace.id });
  for (const line of (await exported(workspace, `inspect=true&${query}`)).split('\n')) verifier.add(line);
  return verifier.finish();
}

const OURS = 'WHERE workspace_id = $1';
const copyOf = (seq: number, as: number) => `
  INSERT INTO events SELECT workspace_id, week, ${as}, hash, replace(body, 'step', 'forged')
  FROM events ${OURS} AND seq = ${seq}`;

describe('in the database', () => {
  test.each([
    [
      'an edited entry',
      'changed',
      5,
      [`UPDATE events SET body = replace(body, 'step', 'stop') ${OURS} AND seq IN (5, 8)`],
    ],
    [
      'an entry that is no longer JSON',
      'changed',
      5,
      [`UPDATE events SET body = E'x\\ny' ${OURS} AND seq = 5`],
    ],
    ['an edited hash', 'changed', 10, [`UPDATE events SET hash = repeat('0', 64) ${OURS} AND seq = 10`]],
    [
      'an entry hidden from searches',
      'changed',
      6,
      [`DELETE FROM event_terms ${OURS} AND key = ${keyAmong('tool_name', markOf('step3'), 1)}`],
    ],
    ['a deleted entry', 'removed', 5, [`DELETE FROM events ${OURS} AND seq = 5`]],
    ['a deleted beginning', 'removed', 1, [`DELETE FROM events ${OURS} AND seq < 4`]],
    [
      'a beginning passed off as expired',
      'removed',
      1,
      [`UPDATE chains SET floor_seq = 4, floor = head ${OURS}`],
    ],
    [
      'an entry inserted before the others',
      'inserted',
      5,
      [`UPDATE events SET seq = seq + 1 ${OURS} AND seq >= 5`, copyOf(8, 5)],
    ],
    ['an entry inserted beside another', 'inserted', 5, [copyOf(8, 5)]],
    ['an entry inserted at the end', 'inserted', 11, [copyOf(8, 11)]],
    ['two entries reordered', 'reordered', 4, [`UPDATE events SET seq = 11 - seq ${OURS} AND seq IN (4, 7)`]],
    ['a truncated tail', 'tail_cut', 8, [`DELETE FROM events ${OURS} AND seq > 7`]],
  ])('%s is caught', async (_name, kind, seq, statements) => {
    const { workspace, tamper } = await recorded();
    expect(await verifyLive(workspace)).toMatchObject({ ok: true, verified_through: 10 });
    for (const statement of statements) await tamper(statement);
    expect((await verifyLive(workspace)).fault).toMatchObject({ kind, seq });
    expect((await workspace.api('GET', '/firewall/events')).status).toBe(200);
  });

  test.each([5, 1e9])(
    "an entry %d in another week's partition is caught, whatever the spans say",
    async (seq) => {
      const { workspace, tamper } = await recorded();
      await sql(
        shared.stores.DATABASE_URL,
        `CREATE TABLE IF NOT EXISTS event_blocks_2099_01_05 PARTITION OF event_blocks FOR VALUES FROM ('2099-01-05') TO ('2099-01-12')`,
      );
      await tamper(copyOf(8, seq).replace('week', `'2099-01-05'`));
      await tamper(`INSERT INTO event_spans VALUES ($1, 1e6, '2999-01-07', 0, 0, now(), now())`);
      expect((await verifyLive(workspace)).fault).toMatchObject({ kind: 'inserted' });
    },
  );

  test('a line that was added to a block is caught', async () => {
    const { workspace } = await recorded();
    const append = `UPDATE event_blocks SET entries = entries || E'\\n' || entries ${OURS} AND last_seq = 10`;
    await sql(shared.stores.DATABASE_URL, append, [workspace.id]);
    expect((await verifyLive(workspace)).fault).toMatchObject({ kind: 'changed', seq: 10 });
  });

  test('a chain that was made anew is never signed for, and the record goes on', async () => {
    const { workspace, runner, tamper } = await recorded();
    let link = GENESIS;
    for (const { body } of await tamper(
      `SELECT replace(body, '"gap":true', '"gap":false') AS body FROM events ${OURS} ORDER BY seq`,
    )) {
      link = nextLink(link, body);
      await tamper(`UPDATE events SET body = $3, hash = $4 ${OURS} AND seq = $2`, link.seq, body, link.hash);
    }
    const forged = new Signer('00'.repeat(32)).sign('head', workspace.id, link, Date.now());
    await tamper(`UPDATE chains SET head = $2 ${OURS}`, JSON.stringify(forged));
    await tamper(`DELETE FROM checkpoints ${OURS}`);

    await runner.evaluate({ tool_name: 'later' });
    await workspace.awaitEvents(1, 'tool_name=later');
    expect((await verifyLive(workspace)).fault).toMatchObject({
      kind: 'rewritten',
      message: expect.stringContaining('to 10'),
    });
    expect(await verifyLive(workspace, 'after=11')).toMatchObject({
      ok: true,
      after: 11,
      verified_through: 12,
    });
  });

  test('a chain that was put back to an earlier signed head is caught', async () => {
    const { workspace, runner, tamper } = await recorded();
    const [{ head }] = await tamper(`SELECT head FROM chains ${OURS}`);
    await runner.evaluate({ tool_name: 'to hide' });
    await workspace.awaitEvents(11, '');
    await tamper(`UPDATE chains SET head = $2, seq = 10 ${OURS}`, head);
    await tamper(`DELETE FROM events ${OURS} AND seq > 10 AND body LIKE '%to hide%'`);
    expect((await verifyLive(workspace)).fault).toMatchObject({ kind: 'tail_cut', seq: 11 });
  });

  test('a second rollback, to a head further on, does not take the note of the first away', async () => {
    const { workspace, runner, tamper } = await recorded();
    const [{ head: early }] = await tamper(`SELECT head FROM chains ${OURS}`);
    for (const tool_name of ['a', 'b', 'c']) await runner.evaluate({ tool_name });
    await workspace.awaitEvents(13, '');
    const [{ head: later }] = await tamper(`SELECT head FROM chains ${OURS}`);
    await tamper(`UPDATE chains SET head = $2, seq = 10 ${OURS}`, early);
    expect(await workspace.ok('GET', '/firewall/audit/checkpoint')).toMatchObject({ seq: 11, breaks: 1 });

    await tamper(`DELETE FROM events ${OURS} AND body LIKE '%record.broken%'`);
    await tamper(`UPDATE chains SET head = $2, seq = 13 ${OURS}`, later);
    await tamper(`DELETE FROM checkpoints ${OURS}`);
    expect((await verifyLive(workspace)).fault).toMatchObject({ kind: 'tail_cut', seq: 14 });
    expect((await workspace.ok('GET', '/firewall/audit/checkpoint')).breaks).toBe(2);
  });

  test('the command names the entry, and exits with 1', async () => {
    const { workspace, tamper } = await recorded();
    const verify = () => toolwarden(['audit', 'verify'], { env: workspace.env });
    expect(await verify()).toMatchObject({
      code: 0,
      stderr: '',
      stdout: expect.stringContaining('Verified 10 entries'),
    });
    await tamper(`UPDATE events SET body = replace(body, 'step', 'stop') ${OURS} AND seq = 5`);
    expect(await verify()).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('FAILED: entry 5 was changed.'),
    });
  });
});

test('an export is verified with no server, against a key or a kept checkpoint', async () => {
  const { workspace, runner } = await recorded();
  const run = async (...args: string[]) =>
    (await toolwarden(['audit', ...args], { env: workspace.env })).stdout;
  const [key, whole] = await Promise.all([run('key'), run('export')]);
  const all = whole.trimEnd().split('\n');
  const end = all.at(-1) as string;
  expect(JSON.parse(end)).toMatchObject({ type: 'checkpoint', purpose: 'export_end', seq: 10 });
  const lines = all.filter((line) => line.startsWith('{"seq"') || line === end);
  const line = (seq: number) => lines[seq - 1] as string;
  const verify = (text: string[], ...args: string[]) =>
    toolwarden(['audit', 'verify', scratchFile(randomUUID(), text.join('\n')), '--json', ...args]);
  const faultIn = async (text: string[]) => {
    const { code, lines } = await verify(text, '--public-key', scratchFile(randomUUID(), key));
    return [code, lines()[0].fault?.kind, lines()[0].fault?.seq];
  };

  expect(await faultIn(all)).toEqual([0, undefined, undefined]);
  expect(await faultIn(lines.with(4, line(5).replace('"allow"', '"deny"')))).toEqual([1, 'changed', 5]);
  expect(await faultIn(lines.toSpliced(4, 1))).toEqual([1, 'removed', 5]);
  expect(await faultIn(lines.toSpliced(4, 0, entryLine({ ...GENESIS, seq: 5, body: '{"a":1}' })))).toEqual([
    1,
    'inserted',
    5,
  ]);
  expect(await faultIn(lines.with(4, line(6)).with(5, line(5)))).toEqual([1, 'reordered', 5]);
  expect(await faultIn(lines.slice(0, 7))).toEqual([1, 'tail_cut', 8]);
  expect(await verify(all)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('from the export itself'),
  });

  await runner.evaluate({ tool_name: 'later' });
  await workspace.awaitEvents(11, '');
  const kept = scratchFile('kept.json', JSON.stringify(JSON.parse(await run('checkpoint')), null, 2));
  expect((await verify(all, '--checkpoint', kept)).lines()[0].fault).toMatchObject({
    kind: 'tail_cut',
    seq: 11,
  });
  const joined = await verify([...all, await run('export', '--after', '10')], '--checkpoint', kept);
  expect(joined.lines()).toMatchObject([
    { ok: true, keys_trusted: true, verified_through: 11, kept_checkpoints_matched: 1 },
  ]);
  expect(await verify([await run('export', '--run-id', 'r')])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('was filtered'),
  });
});

test('watchers are given checkpoints, which are listed too', async () => {
  const workspace = await Workspace.create();
  const connection = await (await workspace.runner({ scope: 'watch' })).connection();
  const heard: any[] = [];
  connection.subscribe(`firewall.v1.events.${workspace.id}.checkpoint.>`, {
    callback: (_error, message) => heard.push(message.json()),
  });
  await connection.flush();
  await workspace.runner();
  const [last] = (await workspace.awaitEvents(4, '')).slice(-1);

  await eventually(() =>
    expect(heard.at(-1)).toMatchObject({
      type: 'toolwarden.checkpoint.signed',
      data: { seq: 4, hash: last.hash },
    }),
  );
  expect((await workspace.ok('GET', '/firewall/audit/checkpoints')).items[0]).toEqual(heard.at(-1).data);
  const kept = scratchFile('heard.jsonl', heard.map((event) => JSON.stringify(event)).join('\n'));
  expect(
    (await toolwarden(['audit', 'verify', '--checkpoint', kept], { env: workspace.env })).stdout,
  ).toContain('It passes through');
});

test('an export of many parts has each entry once, and checkpoints among them', async () => {
  const { workspace } = await recorded();
  const [{ seq: _seq, hash: _hash, ...event }] = await workspace.events('tool_name=step1');
  for (let message = 0; message < 5; message++)
    await putOnStream(
      workspace,
      Array.from({ length: 900 }, () => JSON.stringify({ ...event, id: randomUUID() })),
    );
  await eventually(async () =>
    expect((await workspace.ok('GET', '/firewall/audit/checkpoint')).seq).toBe(4_510),
  );

  expect(await verifyLive(workspace)).toMatchObject({ ok: true, verified_through: 4_510 });
  expect((await exported(workspace)).match(/"purpose":"head"/g)?.length).toBeGreaterThan(1);
  expect(
    parse(await exported(workspace, 'format=csv&tool_name=step2'), { columns: true }).map(
      ({ type }: any) => type,
    ),
  ).toEqual(['checkpoint', 'decision', 'checkpoint']);
});

test("in CSV an agent's text never starts a formula or a row, wherever a spreadsheet splits it", async () => {
  const workspace = await Workspace.create();
  const runner = await workspace.runner();
  const texts = [
    '=1+1',
    '+1',
    '-1',
    '@SUM(1)',
    '\t=1',
    '\r\n=1',
    '  =1',
    '＝1',
    'a;=1;',
    'a",=1,"',
    'a;"=1',
    'plain, "text"',
  ];
  for (const text of texts)
    await runner.evaluate({ tool_name: text, target: text, run_id: text, arguments: { text } });
  await workspace.awaitEvents(texts.length);

  const csv = await exported(workspace, 'format=csv');
  const rows: any[] = parse(csv, { columns: true });
  const cells = [...rows.flatMap((row) => Object.values<string>(row)), ...csv.split(/[;\t\n]/)];
  expect(cells.filter((cell) => /^[\s"]*[=+\-@＝]/.test(cell))).toEqual([]);
  expect(csv.trimEnd().split('\n')).toHaveLength(rows.length + 1);
  const decisions = rows.filter(({ type }) => type === 'decision');
  expect([decisions[0].tool_name, decisions.at(-1).target]).toEqual(["'=1+1", 'plain, "text"']);
  expect(JSON.parse(rows.at(-1).details).purpose).toBe('export_end');
});
