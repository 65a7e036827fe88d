import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readStdioServers } from './stdio-servers';

const folder = mkdtempSync(join(tmpdir(), 'toolwarden-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(text: string) {
  writeFileSync(join(folder, 'token'), '\ufefffrom-a-file\r\n');
  writeFileSync(join(folder, 'gateway.yaml'), text);
  return readStdioServers(join(folder, 'gateway.yaml'));
}
const server = (fields: string) => `\n  - { name: a, workspaces: [w], command: run, ${fields} }`;

test('values come from the text, a file or the environment, and those that are secret are known', () => {
  const fields =
    'args: [-v, { file: token }], env: { PATH: { from_env: PATH }, MODE: quiet, API_TOKEN: plain-text }';
  expect(read(`\ufeffservers:${server(fields)}\n`.replaceAll('\n', '\r\n'))).toMatchObject([
    {
      cwd: folder,
      args: ['-v', 'from-a-file'],
      env: { PATH: process.env.PATH, MODE: 'quiet' },
      secrets: ['from-a-file', 'plain-text'],
    },
  ]);
});

test.each([
  [server('env: { PORT: 0800 }'), 'servers[0].env.PORT'],
  [
    server('env: { A: { from_env: TOOLWARDEN_NOT_SET } }'),
    'from_env names TOOLWARDEN_NOT_SET, which is not set',
  ],
  [server('env: { A: { file: missing } }'), 'ENOENT'],
  [server('arg: []'), 'servers[0].arg'],
  [server('') + server(''), 'the server a in w is declared twice'],
  ['\n  - { name: a, command: run }', 'servers[0].workspaces'],
])('%s is refused', (servers, message) => {
  expect(() => read(`servers:${servers}`)).toThrow(message);
});
