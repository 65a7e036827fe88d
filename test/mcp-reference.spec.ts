import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { StackProcess } from '@toolwarden/harness';
import { stringify } from 'yaml';
import { approvalOf, Gateway, namesOf, textOf } from './support/mcp';
import { GENERATIONS } from './support/mcp-upstream';
import { serve } from './support/service-process';
import { eventually } from './support/stack';
import { http, Workspace } from './support/workspace';

const programOf = (name: string) =>
  resolve(`node_modules/@modelcontextprotocol/server-${name}/dist/index.js`);
const folder = realpathSync(mkdtempSync(join(tmpdir(), 'toolwarden-mcp-')));
const [files, configuration] = [join(folder, 'files'), join(folder, 'gateway.yaml')];

const RULES = [
  {
    label: 'keep addresses out',
    tool_name_glob: '*',
    verdict: 'sanitize',
    sanitize: { presets: ['email'] },
    continue: true,
  },
  { label: 'no environment', tool_name_glob: 'everything.get-env', verdict: 'deny' },
  { label: 'no moving', tool_name_glob: 'files.move_file', verdict: 'deny' },
  { label: 'sums need a person', tool_name_glob: 'everything.get-sum', verdict: 'pending_approval' },
  { label: 'edits need a person', tool_name_glob: 'files.edit_file', verdict: 'pending_approval' },
];

const HAIKU = { model: 'stand-in', role: 'assistant', content: { type: 'text', text: 'a haiku' } } as const;

let stack: StackProcess;
let everything: ChildProcess;
let everythingUrl: string;
let replica: Awaited<ReturnType<typeof serve>>;
let gateway: Gateway;

beforeAll(async () => {
  mkdirSync(files);
  writeFileSync(join(folder, 'token'), 'made-up-file-token\n');
  const local = { workspaces: ['reference'], command: process.execPath };
  const env = { GREETING: 'hello', SERVICE_TOKEN: { file: 'token' } };
  const servers = [
    { name: 'files', ...local, args: [programOf('filesystem'), files] },
    { name: 'local', ...local, args: [programOf('everything'), 'stdio'], env },
    { name: 'missing', ...local, command: './no-such-program' },
  ];
  writeFileSync(configuration, stringify({ servers }, { aliasDuplicateObjects: false }));
  everything = fork(resolve('test/support/everything-over-http.mjs'));
  [[everythingUrl], stack] = await Promise.all([
    once(everything, 'message'),
    StackProcess.launch({
      args: ['--gateway-config', configuration],
      env: { TOOLWARDEN_HOLD_SECONDS: '0.2' },
    }),
  ]);
  const { info } = stack;
  const { body } = await http('POST', `${info.control_url}/api/workspaces`, info.operator_token, {
    name: 'reference',
  });
  gateway = await Gateway.create({ rules: RULES }, info, new Workspace(info, body.id, body.admin_token));
  await gateway.register('everything', { url: everythingUrl });
});
afterAll(async () => {
  everything?.kill();
  await replica?.stop();
  await stack?.destroy();
  rmSync(folder, { recursive: true });
});

describe.each(GENERATIONS)('the official client, in %s,', (generation) => {
  test('uses server-everything: allowed, redacted, denied, and held until approved', async () => {
    const client = await gateway.connect({ generation });
    const call = (name: string, given = {}) =>
      client.callTool({ name: `everything__${name}`, arguments: given });
    const names = await eventually(async () => {
      const listed = await namesOf(client);
      expect(listed).toEqual(
        expect.arrayContaining(['everything__echo', 'everything__get-sum', 'files__edit_file']),
      );
      return listed;
    });
    expect(names).not.toContain('everything__get-env');
    expect(textOf(await call('echo', { message: 'hi' }))).toBe('Echo: hi');
    expect(textOf(await call('echo', { message: 'someone@example.com' }))).toBe('Echo: [redacted:email]');
    expect(await call('get-env')).toMatchObject({
      isError: true,
      content: [{ text: 'firewall deny: no environment' }],
    });
    expect((await call('get-structured-content', { location: 'Chicago' })).structuredContent).toHaveProperty(
      'temperature',
    );

    const sum = () => call('get-sum', { a: 2, b: 3 });
    const held = await sum();
    await gateway.review('approve', approvalOf(held));
    expect(textOf(await sum())).toContain('is 5');
    expect(approvalOf(await sum())).not.toBe(approvalOf(held));
  });

  test('uses server-filesystem, over stdio: allowed, redacted, denied, and held until approved', async () => {
    const [client, path] = [await gateway.connect({ generation }), join(files, `${generation}.txt`)];
    const call = (name: string, given: any) => client.callTool({ name: `files.${name}`, arguments: given });
    await call('write_file', { path, content: 'x, someone@example.com' });
    expect(readFileSync(path, 'utf8')).toBe('x, [redacted:email]');
    expect(textOf(await call('read_text_file', { path }))).toBe('x, [redacted:email]');
    expect(textOf(await call('move_file', { source: path, destination: `${path}.old` }))).toBe(
      'firewall deny: no moving',
    );
    expect(existsSync(`${path}.old`)).toBe(false);

    const edit = () => call('edit_file', { path, edits: [{ oldText: 'x,', newText: 'xx,' }] });
    await gateway.review('approve', approvalOf(await edit()));
    expect(readFileSync(path, 'utf8')).toMatch(/^x,/);
    await edit();
    expect(textOf(await edit())).toMatch(/^firewall hold: edits need a person/);
    expect(readFileSync(path, 'utf8')).toMatch(/^xx,/);
  });

  test('gets progress, resources and prompts', async () => {
    const [client, onprogress] = [await gateway.connect({ generation }), jest.fn()];
    await client.callTool(
      { name: 'local__trigger-long-running-operation', arguments: { duration: 0.3, steps: 3 } },
      { onprogress },
    );
    expect(onprogress).toHaveBeenCalledWith({ progress: 1, total: 3 });
    const [{ uri }] = (await client.listResources()).resources;
    expect((await client.readResource({ uri })).contents).toHaveLength(1);
    expect((await client.getPrompt({ name: 'everything__simple-prompt' })).messages).toHaveLength(1);
  });
});

test('a stdio server gets only the environment in the file, and shows in the registry of its workspace alone', async () => {
  const result = await (await gateway.connect()).callTool({ name: 'local__get-env' });
  // macOS adds a variable of its own to every process.
  const { __CF_USER_TEXT_ENCODING: _added, ...env } = JSON.parse(textOf(result));
  expect(env).toEqual({ GREETING: 'hello', SERVICE_TOKEN: '[redacted:credential]' });

  const { items } = await gateway.workspace.ok('GET', '/firewall/mcp_servers');
  const byName = Object.fromEntries(items.map((server: any) => [server.name, server]));
  expect(byName).toMatchObject({
    files: { transport: 'stdio', status: 'ok' },
    missing: { status: 'unreachable', status_detail: expect.stringContaining('ENOENT') },
  });
  expect(
    (
      await gateway.workspace.api('PATCH', `/firewall/mcp_servers/${byName.files.id}`, {
        endpoint: everythingUrl,
      })
    ).status,
  ).toBe(400);
  expect(await namesOf(await (await Gateway.create(undefined, stack.info)).connect())).toEqual([]);
});

test("a stdio server's question goes to nobody once it has served two subjects", async () => {
  const sample = async (runner = gateway.runner) => {
    const client = await gateway.connect({ runner, capabilities: { sampling: {} } });
    client.setRequestHandler('sampling/createMessage', () => HAIKU);
    return textOf(
      await client.callTool({ name: 'local__trigger-sampling-request', arguments: { prompt: 'write' } }),
    );
  };
  expect(await sample()).toContain('a haiku');
  expect(await sample(await gateway.workspace.runner({ name: 'other' }))).toContain('no client can give it');
});

describe('with two replicas', () => {
  beforeAll(async () => {
    replica = await serve('gateway', { ...stack.info.stores, TOOLWARDEN_HOLD_SECONDS: '50' });
  });

  test.each(GENERATIONS)(
    'a %s call asks the model, and the answer may arrive at the other one',
    async (generation) => {
      let turn = 0;
      const alternating = (url: any, init: any) =>
        fetch(turn++ % 2 ? url : `${replica.url}${new URL(url).pathname}`, init);
      const client = await gateway.connect({
        generation,
        fetch: alternating,
        capabilities: { sampling: {} },
      });
      client.setRequestHandler('sampling/createMessage', () => HAIKU);
      const result = await client.callTool({
        name: 'everything__trigger-sampling-request',
        arguments: { prompt: 'write' },
      });
      expect(textOf(result)).toContain('a haiku');
    },
  );

  test('an approval within the brief wait lets the call go on, and a replica that stops answers those that wait', async () => {
    const own = await Gateway.create({ rules: RULES }, stack.info);
    await own.register('everything', { url: everythingUrl });
    const client = await own.connect({ gateway: replica.url });
    const sum = () => client.callTool({ name: 'everything__get-sum', arguments: { a: 1, b: 1 } });
    const [result] = await Promise.all([
      sum(),
      own.pendingApproval().then(({ id }) => own.review('approve', id)),
    ]);
    expect(textOf(result)).toContain('is 2');

    const [held, exitCode] = await Promise.all([sum(), own.pendingApproval().then(() => replica.stop())]);
    expect([textOf(held), exitCode]).toEqual([expect.stringMatching(/^firewall hold/), 0]);
  });
});
