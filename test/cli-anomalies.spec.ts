import { spawn } from 'node:child_process';
import { cleanEnvironment, CLI } from '@toolwarden/harness';
import { DateTime } from 'luxon';
import { fail, findings, total, weekOf } from './support/anomalies';
import { scratchFile, toolwarden } from './support/cli';
import { eventually, shared } from './support/stack';
import { DAY, HOUR, hourly, officeCalls } from './support/usage';
import { Workspace } from './support/workspace';

const jsonLines = (values: object[]) => values.map((value) => JSON.stringify(value)).join('\n');
const scan = (input: string, ...flags: string[]) =>
  toolwarden(['anomalies', 'scan', '-', '--json', ...flags], { input });

describe('scan', () => {
  const MONDAY = Date.parse('2026-06-01T00:00:00Z');
  const withBurst = (days: number, hour: number) => {
    const at = MONDAY + days * DAY + hour * HOUR;
    return [...hourly('db.query', MONDAY, at, officeCalls), ...hourly('db.query', at, at + HOUR, () => 100)];
  };

  test('100 calls at 03:00 on a Sunday are one spike, and on a Tuesday morning none', async () => {
    expect((await scan(jsonLines(withBurst(20, 3)))).lines()).toMatchObject([
      { at: '2026-06-21T03:00:00.000Z', kind: 'rate_spike', tool_name: 'db.query' },
    ]);
    expect(await scan(jsonLines(withBurst(15, 10)))).toMatchObject({ code: 0, stdout: '' });
  });

  test("a spreadsheet's file, and lines in any order, give the same findings", async () => {
    const counts = withBurst(20, 3);
    const rows = counts.map(({ at, count }) => {
      return `${DateTime.fromISO(at, { zone: 'UTC' }).toFormat('dd.MM.yyyy HH:mm')};${count},0`;
    });
    const file = scratchFile('db.query.csv', `\ufeffTime;Count\r\n${rows.join('\r\n')}\r\n;\r\n`);
    const { stdout } = await scan(jsonLines(counts));
    expect(stdout).toContain('rate_spike');
    expect((await toolwarden(['anomalies', 'scan', file, '--json'])).stdout).toBe(stdout);
    expect((await scan(`\ufeff# newest first\r\n${jsonLines(counts.reverse())}`)).stdout).toBe(stdout);
  });

  test('calls are judged by their outcomes, and by a policy if one is given', async () => {
    const calls = (fields: object) =>
      jsonLines(Array(12).fill({ tool_name: 'deploy', run_id: 'a', ...fields }));
    const policy = scratchFile('deny.yaml', 'name: none\ndefault_verdict: deny\n');
    expect((await scan(calls({ outcome: 'error' }))).lines()).toMatchObject([
      { kind: 'retry_loop', observed: 12 },
    ]);
    expect((await scan(calls({}))).lines()).toEqual([]);
    expect((await scan(calls({}), '--policy', policy)).lines()).toMatchObject([{ kind: 'retry_loop' }]);
  });

  test.each([
    ['{"at":"2026-06-01T00:00:00Z","tool_name":"t","count":-1}', [], '<stdin>:1: count:'],
    ['{"at":"yesterday","tool_name":"t","count":1}', [], 'at: must be an ISO 8601 time'],
    ['{"at":"2026-06-01T00:00:00Z","tool_name":"t","cuont":1}', [], 'cuont'],
    ['{"at":"2026-06-01T00:00:00Z","tool_name":"t"}\n{"tool_name":"t"}', [], '<stdin>:2: at: is missing'],
    ['[{"tool_name":"t"}]', [], 'one JSON object on each line'],
    ['', [], '<stdin>'],
    ['time,count\n03/04/2026 10:00,5\n', ['--tool', 't'], '--date-order'],
    ['time,count\n2026-04-03 10:00,5\n', ['--time-zone', 'Berlin'], '--time-zone must be an IANA time zone'],
  ])('%s is refused with its cause', async (input, flags, cause) => {
    expect(await scan(input, ...flags)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});

describe('against a stack', () => {
  const envOf = ({ token }: Workspace) => ({
    TOOLWARDEN_CONTROL_URL: shared.control_url,
    TOOLWARDEN_TOKEN: token,
  });
  const anomalies = (workspace: Workspace, args: string[], input?: string) =>
    toolwarden(['anomalies', ...args], { env: envOf(workspace), input });

  test("import reads times in the workspace's zone, and twice is once", async () => {
    const workspace = await Workspace.create();
    await workspace.ok('PUT', '/firewall/settings', { time_zone: 'Asia/Kolkata' });
    const date = DateTime.now().minus({ days: 2 }).toISODate();
    const rows = Array.from(
      { length: 30 },
      (_, tool) => `${date} 09:10,t${tool},5\n${date} 09:50,t${tool},2\n`,
    );
    const table = `time,tool,count\n2001-01-01 09:00,t0,9\n${rows.join('')}`;
    for (let round = 0; round < 2; round++)
      expect((await anomalies(workspace, ['import', '-', '--json'], table)).lines()).toMatchObject([
        { tools: 30, too_old: 1 },
      ]);
    const hours = await weekOf(workspace, 't29');
    expect(total(hours)).toBe(7);
    expect(hours.find(({ count }) => count > 0)).toMatchObject({ at: `${date}T03:30:00.000Z`, hour: 9 });

    const refused = await anomalies(workspace, ['import', '-'], `${table}2099-01-01 09:00,new,1\n`);
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining(':63: 2099-01-01T03:30') });
  });

  test('list, show, snooze and unsnooze', async () => {
    const workspace = await Workspace.create();
    await fail(await workspace.runner(), 8, { tool_name: 'db\u001b[2J' });
    const [{ finding_id }] = await findings(workspace);
    const listed = await anomalies(workspace, ['list']);
    expect(listed.stdout).toContain(finding_id);
    expect(listed.stderr).toContain('Still learning');
    const shown = await anomalies(workspace, ['show', finding_id]);
    expect(shown.stdout).toContain('run-1');
    expect(listed.stdout + shown.stdout).not.toContain('\u001b');
    expect((await anomalies(workspace, ['list', '--kind', 'rate_drop', '--json'])).lines()).toEqual([]);

    expect((await anomalies(workspace, ['snooze', '--for', '8d'])).code).toBe(2);
    const [snooze] = (await anomalies(workspace, ['snooze', finding_id, '--for', '2h', '--json'])).lines();
    expect(snooze).toMatchObject({ kind: 'retry_loop', tool_name: 'db\u001b[2J' });
    expect(Date.parse(snooze.until) - Date.parse(snooze.created_at)).toBe(2 * HOUR);
    expect((await anomalies(workspace, ['snoozes', '--json'])).lines()).toEqual([snooze]);
    await anomalies(workspace, ['unsnooze', snooze.id]);
    expect((await anomalies(workspace, ['snoozes', '--json'])).lines()).toEqual([]);
  });

  test('watch shows what is open, then what comes', async () => {
    const workspace = await Workspace.create();
    const runner = await workspace.runner();
    await fail(runner, 8, { run_id: 'earlier' });
    await findings(workspace);
    const child = spawn(process.execPath, [CLI, 'anomalies', 'watch', '--json'], {
      env: { ...cleanEnvironment(), ...envOf(workspace) },
    });
    let printed = '';
    child.stdout.on('data', (chunk) => (printed += chunk));
    const runs = () => printed.match(/(?<="run_ids":\[")\w+/g);
    try {
      await eventually(() => expect(runs()).toEqual(['earlier']));
      await fail(runner, 8, { run_id: 'later' });
      await eventually(() => expect(runs()).toEqual(['earlier', 'later']));
    } finally {
      child.kill();
    }
  });
});
