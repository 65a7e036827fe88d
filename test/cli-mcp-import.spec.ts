import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { readStdioServers } from '../apps/gateway/src/directory/stdio-servers';
import { scratch, scratchFile, toolwarden } from './support/cli';
import { asAdmin, startMcpServer } from './support/cli-registry';
import { SECRETS } from './support/made-up-secrets';
import { shared, sharedDirectory } from './support/stack';

const fileOf = (content: object) => scratchFile('client.json', JSON.stringify(content, undefined, 2));
const remote = (name: string) => `https://${name}.example.com/mcp`;

async function dryRun(file: string, env: Record<string, string> = {}) {
  const { run, workspace } = await asAdmin();
  const ran = await run(['mcp', 'import', file, '--dry-run', '--json'], { env });
  expect((await workspace.ok('GET', '/firewall/mcp_servers')).items).toEqual([]);
  const lines = ran.lines();
  const summary = lines.slice(0, -1).map(({ name, result, detail }) => `${name} ${result}: ${detail}`);
  return { ...ran, summary, steps: lines.slice(0, -1), last: lines.at(-1) };
}

it('registers servers with their credentials, prints none, and can be repeated', async () => {
  const { run, workspace } = await asAdmin();
  const { url, received } = await startMcpServer();
  const file = fileOf({
    mcpServers: {
      'Issue Tracker (work)': {
        type: 'http',
        url: `${url}/a`,
        headers: { Authorization: 'Bearer ${TRACKER}' },
      },
      wiki: { httpUrl: `${url.replace('//', '//ann:hush%40two@')}/b` },
      search: { serverUrl: `${url}/c?apiKey=hush-three&tools=web`, headers: { 'X-Team': 'hush-four' } },
      wrapped: {
        command: 'npx',
        args: ['-y', 'mcp-remote@latest', `${url}/d`, '--header', 'Authorization:${AUTH}'],
        env: { AUTH: 'Bearer hush-five' },
      },
    },
  });
  const [written, env] = [
    readFileSync(join(scratch, file)),
    { TRACKER: 'hush-one', TOOLWARDEN_URL: shared.gateway_url },
  ];

  const refused = await run(['mcp', 'import', file], { env });
  expect(refused.code).toBe(2);
  expect(refused.stdout.match(/takes --allow-private/g)).toHaveLength(4);
  expect(received).toEqual([]);

  const first = await run(['mcp', 'import', file, '--allow-private'], { env });
  expect(first).toMatchObject({ code: 0, stderr: '' });
  expect(first.stdout).toContain('it is sent the value of TRACKER');
  expect(first.stdout).toContain(`"TOOLWARDEN_URL": "${shared.gateway_url}"`);
  const { items } = await workspace.ok('GET', '/firewall/mcp_servers');
  expect(items.map((each: any) => [each.name, each.endpoint, each.auth_mode, each.status])).toEqual([
    ['Issue-Tracker-work', `${url}/a`, 'bearer', 'ok'],
    ['wiki', `${url}/b`, 'basic', 'ok'],
    ['search', `${url}/c?tools=web`, 'custom', 'ok'],
    ['wrapped', `${url}/d`, 'bearer', 'ok'],
  ]);
  const sentTo = (path: string) => received.find((request) => request.url.startsWith(`/mcp/${path}`));
  expect(sentTo('a')?.headers.authorization).toBe('Bearer hush-one');
  expect(sentTo('b')?.headers.authorization).toBe(`Basic ${btoa('ann:hush@two')}`);
  expect(sentTo('c')).toMatchObject({
    url: '/mcp/c?tools=web&apiKey=hush-three',
    headers: { 'x-team': 'hush-four' },
  });
  expect(sentTo('d')?.headers.authorization).toBe('Bearer hush-five');

  const second = await run(['mcp', 'import', file, '--allow-private', '--json'], { env });
  expect(second.code).toBe(0);
  expect(
    second
      .lines()
      .slice(0, -1)
      .map(({ result }) => result),
  ).toEqual(Array(4).fill('exists'));
  expect(refused.stdout + first.stdout + second.stdout).not.toContain('hush');
  expect(readFileSync(join(scratch, file))).toEqual(written);

  const clash = await run(['mcp', 'import', fileOf({ servers: { wiki: { url } } }), '--allow-private']);
  expect(clash).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('another server is registered as "wiki"'),
  });
});

it("reads VS Code's file as it is saved: a byte-order mark, CRLF, comments and trailing commas", async () => {
  mkdirSync(join(scratch, '.vscode'));
  const text = `\ufeff// Shared with the team
    {
      "inputs": [{ "id": "api-key", "type": "promptString", "password": true }],
      "servers": {
        /* Hosted */ "docs": { "type": "http", "url": "${remote('docs')}", "headers": { "X-Key": "\${input:api-key}" }, },
        "files": { "command": "node", "args": ["\${workspaceFolder}/files.js", 8080], "envFile": ".env" },
      },
    }`;
  const { summary, steps, last, code } = await dryRun(
    scratchFile('.vscode/mcp.json', text.replaceAll('\n', '\r\n')),
    {
      INPUT_API_KEY: 'hush',
    },
  );

  expect([code, summary[0]]).toEqual([0, `docs new: ${remote('docs')}, credential custom`]);
  expect(parse(last.gateway_file).servers[0]).toMatchObject({
    args: [join(scratch, 'files.js'), '8080'],
    cwd: scratch,
  });
  expect(steps[1].notes).toEqual([
    expect.stringContaining('envFile is not read'),
    `\${workspaceFolder} was taken to be ${scratch}`,
  ]);
  expect(last.client_entry.servers.toolwarden.args.at(-1)).toBe('mcp');
});

it("gives every server of Claude Code's projects a legal name of its own", async () => {
  const { summary } = await dryRun(
    fileOf({
      mcpServers: {
        'db.main': { url: remote('a') },
        'db-main': { url: remote('b') },
        日本: { url: remote('c') },
      },
      projects: {
        '/one': {
          mcpServers: { api: { url: remote('d') }, off: { url: remote('x') } },
          disabledMcpServers: ['off'],
        },
        '/two': { mcpServers: { api: { url: remote('d') } } },
        '/three': {
          mcpServers: { api: { url: remote('e') }, [`@café/${'x'.repeat(40)}`]: { url: remote('f') } },
        },
      },
    }),
  );
  const planned = (name: string, host: string) => `${name} new: ${remote(host)}, credential none`;
  expect(summary).toEqual([
    planned('db-main-2', 'a'),
    planned('db-main', 'b'),
    planned('server', 'c'),
    planned('api', 'd'),
    'off skipped: it is switched off',
    planned('api-2', 'e'),
    planned(`cafe-${'x'.repeat(27)}`, 'f'),
  ]);
});

it('names the cause for each server that it cannot import, and goes on', async () => {
  const withKey = (value: string) => ({ url: remote('a'), headers: { 'X-Key': value } });
  const cases: [unknown, string][] = [
    [{ type: 'sse', url: remote('a') }, 'refused: the old SSE transport'],
    [{ url: 'https://a.example.com/v1/sse' }, 'refused: the old SSE transport'],
    [
      { command: 'npx', args: ['mcp-remote', remote('a'), '--transport', 'sse-only'] },
      'refused: the old SSE transport',
    ],
    [{ type: 'ws', url: 'wss://a.example.com' }, 'not an http or https URL'],
    [withKey('${env:NOT_THERE}'), 'the variable NOT_THERE, which is not set'],
    [withKey('$NOT_THERE'), 'the variable NOT_THERE, which is not set'],
    [withKey('${input:my-pat}'), 'the variable INPUT_MY_PAT, which is not set'],
    [withKey('${file:key.txt}'), '${file:…} cannot be expanded'],
    [withKey('${TOOLWARDEN_TOKEN}'), 'TOOLWARDEN_TOKEN, which is never given to a server'],
    [withKey('hush\nhush'), 'must be one line of ASCII text'],
    [{ url: 'https://a.example.com/s/hush9Zr9Kd4Xn8Bv3Tf6Hs1/mcp' }, 'its path seems to hold a secret'],
    [{ url: 'https://a.example.com/${PATH_TOKEN}/mcp' }, 'its path seems to hold a secret'],
    [{ command: 'node', args: 'server.js' }, 'args: must be a list'],
    [{}, 'neither a command nor a url'],
    [{ command: 'npx', args: ['toolwarden', 'mcp'] }, 'skipped: it is Toolwarden itself'],
    [{ url: remote('a'), disabled: true }, 'skipped: it is switched off'],
    [{ url: '${NOT_THERE:-https://b.example.com}/mcp?key=hush' }, `new: ${remote('b')}, credential custom`],
    [{ command: 'cmd', args: ['/c', `npx -y mcp-remote ${remote('c')}`] }, `new: ${remote('c')}`],
    [withKey('hu$H'), 'new: '],
  ];
  const mcpServers = Object.fromEntries(cases.map(([entry], index) => [`s${index}`, entry]));
  const { summary, code, stdout } = await dryRun(fileOf({ mcpServers }), { PATH_TOKEN: 'hush' });

  expect(summary).toEqual(cases.map(([, cause]) => expect.stringContaining(cause)));
  expect(code).toBe(2);
  expect(stdout).not.toContain('hush');
});

it('prints stdio servers as the gateway reads them, without their secrets', async () => {
  const args = [
    '-y',
    '@acme/db-server@1.2.0',
    '--api-key',
    'hush',
    '--token=hush',
    'postgres://ann:hush@db/app',
  ];
  const env = { LOG_LEVEL: 'debug', PORT: 8080, DB_PASSWORD: 'hush', ODD: 'hush+9', GH: '${env:MY_GH}' };
  const { last, steps, stdout } = await dryRun(
    fileOf({
      mcpServers: {
        db: {
          command: 'npx',
          args: [...args, SECRETS.github_token, '--header', 'X-Key: hush', '${DB_SECRET}'],
          env,
        },
        shell: { command: 'sh', args: ['-c', 'serve --password hush'] },
        line: { command: 'uvx time-server --utc' },
      },
    }),
    { DB_SECRET: 'hush' },
  );
  expect(stdout).not.toMatch(/hush|ghp_/);
  expect(steps[0].notes).toEqual([
    "set DB_PASSWORD, DB_ODD, MY_GH in the gateway's environment",
    expect.stringContaining('<secret>'),
  ]);

  const given = { PATH: '/bin', HOME: '/home/ann', DB_PASSWORD: 'a', DB_ODD: 'b', MY_GH: 'c' };
  const environment = jest.replaceProperty(process, 'env', given);
  const [db, shell, line] = readStdioServers(join(scratch, scratchFile('gateway.yaml', last.gateway_file)));
  environment.restore();
  expect(db?.env).toEqual({
    PATH: '/bin',
    HOME: '/home/ann',
    LOG_LEVEL: 'debug',
    PORT: '8080',
    DB_PASSWORD: 'a',
    ODD: 'b',
    GH: 'c',
  });
  expect(db?.args.join(' ')).toBe(
    '-y @acme/db-server@1.2.0 --api-key <secret> --token=<secret> <secret> <secret> --header <secret> <secret>',
  );
  expect(shell?.args).toEqual(['-c', '<secret>']);
  expect(line).toMatchObject({ command: 'uvx', args: ['time-server', '--utc'] });
});

it.each([
  ['[mcp_servers.docs]\nurl = "hush"', 'is TOML'],
  ['{\n  "mcpServers": { "a": hush }\n}', 'bad.json:2:24: not valid JSON'],
  ['{"theme": "dark"}', 'lists no MCP server'],
  ['```json\n{}\n```', 'a Markdown code fence'],
  ['', 'lists no MCP server'],
])('refuses the file %j', async (text, cause) => {
  const { code, stderr } = await toolwarden(['mcp', 'import', scratchFile('bad.json', text)]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(stderr).not.toContain('hush');
});

it("registers nothing with the local stack's token unless a person confirms", async () => {
  const { url, received } = await startMcpServer();
  const file = join(scratch, fileOf({ mcpServers: { unconfirmed: { url } } }));
  const args = ['mcp', 'import', file, '--allow-private'];

  expect(await toolwarden(args, { cwd: sharedDirectory })).toMatchObject({ code: 2, stdout: '' });
  expect(await toolwarden(args, { cwd: sharedDirectory, terminal: true, input: 'n\n' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(url),
  });
  expect(received).toEqual([]);
});
