import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { scratch, toolwarden } from './support/cli';
import { after, before, type Client, CLIENTS, PROJECT, refusalIn } from './support/hooks';

const PATHS = {
  'claude-code': '.claude/settings.json',
  codex: '.codex/hooks.json',
  gemini: '.gemini/settings.json',
  cursor: '.cursor/hooks.json',
};
const PRESET = ['--preset', 'coding-agent-offline'];

/** A home and a project of their own, so that no real settings are within reach. */
function machine() {
  const [home, project] = ['home-', 'project-'].map((name) => fs.mkdtempSync(join(scratch, name))) as [
    string,
    string,
  ];
  const env = { HOME: home, CLAUDE_CONFIG_DIR: '', CODEX_HOME: '', GEMINI_CLI_HOME: '' };
  const run = (args: string[], options: any = {}) =>
    toolwarden(['hook', ...args], { cwd: project, ...options, env: { ...env, ...options.env } });
  const write = (path: string, content: string) => {
    fs.mkdirSync(dirname(join(home, path)), { recursive: true });
    fs.writeFileSync(join(home, path), content);
    return join(home, path);
  };
  return { home, project, run, write };
}

const read = (file: string) => fs.readFileSync(file, 'utf8');

function installed(file: string, event: string) {
  const entry = JSON.parse(read(file)).hooks[event].at(-1);
  return entry.hooks?.[0] ?? entry;
}

/** As a client does it: through a shell, from another directory, and with next to no environment. */
function fire(file: string, event: any, edit = (command: string) => command) {
  const { command } = installed(file, event.hook_event_name);
  const options = { input: JSON.stringify(event), cwd: scratch, env: { CLAUDE_PROJECT_DIR: PROJECT } };
  return spawnSync('/bin/sh', ['-c', edit(command)], { ...options, encoding: 'utf8' });
}

const reasonFrom = (client: Client, file: string, command: string) =>
  refusalIn(client, JSON.parse(fire(file, before(client, command)).stdout));

test.each(CLIENTS)(
  '%s: what is installed refuses, fails closed, and goes without a trace',
  async (client) => {
    const { home, run } = machine();
    const file = join(home, PATHS[client]);
    expect((await run(['install', client, ...PRESET])).code).toBe(0);
    expect(reasonFrom(client, file, 'git push -f')).toContain('no going around a protection');

    const event = before(client, 'ls');
    expect(fire(file, event, (command) => `/gone${command}`).status).toBe(2);
    const closing = { 'claude-code': { onFailure: 'block' }, cursor: { failClosed: true } }[client as string];
    const timeout = client === 'gemini' ? 60_000 : 60;
    expect(installed(file, event.hook_event_name)).toMatchObject({ timeout, ...closing });

    expect((await run(['uninstall', client, '--yes'])).code).toBe(0);
    expect(fs.existsSync(file)).toBe(false);
  },
);

test.each(['codex', 'gemini'] as const)('%s: a refusal does not depend on a quiet shell', async (client) => {
  const { home, run } = machine();
  await run(['install', client, ...PRESET]);
  const answerTo = (command: string) => fire(join(home, PATHS[client]), before(client, command));
  expect(answerTo('git push -f')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^Toolwarden denied/),
  });
  expect(answerTo('ls')).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

test('a linked file keeps its link, mode, mark, comments and hooks, and comes back to the byte', async () => {
  const { home, run, write } = machine();
  const original =
    '\ufeff{\r\n\t"token": "sesame", // mine\r\n\t"hooks": {"BeforeTool": [{"hooks": [{"command": "lint"}]}]}\r\n}';
  const target = write('dotfiles/gemini.json', original);
  fs.chmodSync(target, 0o664);
  const link = join(home, 'settings.json');
  fs.symlinkSync(target, link);

  const install = () => run(['install', 'gemini', ...PRESET, '--settings', link]);
  const { stdout, stderr } = await install();
  expect(stdout + stderr).not.toContain('sesame');
  const once = read(target);
  expect(once).toMatch(/^\ufeff[^]*\/\/ mine[^]*"lint"[^]*hook gemini/);
  expect([(await install()).stdout, read(target)]).toEqual([expect.stringMatching(/up to date/), once]);

  await run(['uninstall', 'gemini', '--settings', link, '--yes']);
  expect([read(target), fs.statSync(target).mode & 0o777]).toEqual([original, 0o664]);
  expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
});

test('replacing or removing the hook takes a word from a person', async () => {
  const { run, write } = machine();
  const file = write(PATHS.codex, '{}\n');
  await run(['install', 'codex', ...PRESET, '--dry-run']);
  expect((await run(['install', 'codex', ...PRESET], { terminal: true, input: 'n\n' })).code).toBe(1);
  expect(read(file)).toBe('{}\n');

  await run(['install', 'codex', ...PRESET]);
  const weaker = ['install', 'codex', '--preset', 'secrets-in-arguments'];
  for (const args of [weaker, ['uninstall', 'codex']])
    expect(await run(args)).toMatchObject({ code: 2, stderr: expect.stringMatching(/needs a terminal/) });
  await run(weaker, { terminal: true, input: 'y\n' });
  expect(read(file).match(/--preset [\w-]+/g)).toEqual(['--preset secrets-in-arguments']);
  await run(['uninstall', 'codex'], { terminal: true, input: 'y\n' });
  expect(read(file)).toBe('{}\n');
});

test('a path with quotes and dollar signs stays a path', async () => {
  const { home, project, run } = machine();
  const name = 'it\'s $HOME `id` "x".yaml';
  fs.writeFileSync(join(project, name), 'name: closed\ndefault_verdict: deny\n');
  await run(['install', 'gemini', '--policy', name]);
  expect(reasonFrom('gemini', join(home, PATHS.gemini), 'ls')).toContain('Toolwarden denied');
  expect(read(join(home, PATHS.gemini))).not.toContain('$HOME');
});

test("for a server it pins the place and writes no key, and an after-event's failure stops nothing", async () => {
  const { home, project, run } = machine();
  const env = { TOOLWARDEN_URL: 'https://firewall.example/', TOOLWARDEN_KEY: 'twk_sesame' };
  await run(['install', 'cursor', '--scope', 'project'], { env });
  const shared = read(join(project, PATHS.cursor));
  expect(shared).toContain('--url https://firewall.example ');
  expect(shared).not.toContain('sesame');
  expect(Object.keys(JSON.parse(shared).hooks)).toEqual(['preToolUse', 'postToolUse', 'postToolUseFailure']);
  await run(['uninstall', 'cursor', '--yes']);
  expect(fs.existsSync(join(project, PATHS.cursor))).toBe(false);

  expect((await run(['install', 'gemini'])).stderr).toContain('no stack is running');
  const file = join(home, PATHS.gemini);
  expect(reasonFrom('gemini', file, 'ls')).toContain(join(fs.realpathSync(project), '.toolwarden'));
  const event = after('gemini', before('gemini', 'ls'));
  expect(fire(file, event, (command) => `/gone${command}`)).toMatchObject({ status: 0, stdout: '' });
});

test('a broken file or a policy that could not work changes nothing, and a switch is pointed out', async () => {
  const { run, write } = machine();
  const broken = '{\n  "a": 1\n  "b": 2\n}';
  const file = write(PATHS['claude-code'], broken);
  const install = (...flags: string[]) => run(['install', 'claude-code', ...flags]);
  expect(await install(...PRESET)).toMatchObject({ code: 2, stderr: expect.stringContaining(`${file}:3:3`) });
  expect(await install('--preset', 'coding-agent')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('needs run state'),
  });
  expect(read(file)).toBe(broken);

  write(PATHS['claude-code'], '{ "disableAllHooks": true /* for now */ }');
  expect((await install(...PRESET)).stderr).toMatch(/disableAllHooks[^]*a comment/);
});

test('a command that does more than run the hook is left alone, and a second preset is refused', async () => {
  const { run, write } = machine();
  const own = JSON.stringify({
    hooks: { BeforeTool: [{ hooks: [{ command: './guard.sh && toolwarden hook gemini' }] }] },
  });
  const file = write(PATHS.gemini, own);
  await run(['uninstall', 'gemini', '--yes']);
  expect(await run(['install', 'gemini', ...PRESET, ...PRESET])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('twice'),
  });
  expect(read(file)).toBe(own);
});
