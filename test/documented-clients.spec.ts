import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import which from 'which';
import { Publishing } from './support/approvals';
import { eventually, shared } from './support/stack';

const page = readFileSync('docs/sdk.md', 'utf8');
const blocksOf = (language: string) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(
    ([, code]) => code as string,
  );

// Toolwarden itself needs neither program, so only a CI run insists on them.
const testWith = (program: string) =>
  process.env.CI || which.sync(program, { nothrow: true }) ? test : test.skip;

let site: Publishing;
beforeEach(async () => void (site = await Publishing.create()));

async function run(program: string, ...args: string[]) {
  const env = {
    PATH: process.env.PATH,
    TOOLWARDEN_URL: shared.gateway_url,
    TOOLWARDEN_KEY: site.runner.issued.key,
  };
  return (await promisify(execFile)(program, args, { env })).stdout;
}

const reviewNext = (decision: string) =>
  eventually(async () => site.review(decision, (await site.list('state=pending'))[0].id, 'as you wish'));

test('the JavaScript example waits for its approval, runs and reports', async () => {
  const script = `const deploy = (site) => console.log('deployed', site);\n${blocksOf('js')[0]}`;
  const [output] = await Promise.all([
    run(process.execPath, '--input-type=module', '-e', script),
    reviewNext('approve'),
  ]);
  expect(output).toBe('deployed demo\n');
  expect(await site.workspace.awaitEvents(1, 'type=outcome')).toMatchObject([{ outcome: 'ok' }]);
});

testWith('curl')('the curl example is held, waits and is allowed', async () => {
  const [output] = await Promise.all([run('sh', '-ec', blocksOf('sh')[0] as string), reviewNext('approve')]);
  expect(output).toMatch(/^{"id":.*"state":"approved".*"allowed":true.*"reason_code":"approved"/);
});

testWith('python3')('the Python guard waits, runs, reports, and tells a denial from an outage', async () => {
  const trials = `
def attempt(call):
    try:
        call()
    except Exception as error:
        print(type(error).__name__, error)

def refused():
    raise PermissionError("locked")

attempt(lambda: publish(site="demo"))
attempt(lambda: publish(site="other"))
attempt(guard("publish", describe=lambda: {"target": "site:demo"})(print))
attempt(guard("read", describe=lambda: {"target": "repo:demo"})(refused))
attempt(guard("read", describe=lambda: {"tagret": "repo:demo"})(print))

import socket
with socket.socket() as deaf:
    deaf.bind(("127.0.0.1", 0))
    os.environ["TOOLWARDEN_URL"] = f"http://127.0.0.1:{deaf.getsockname()[1]}"
    attempt(lambda: publish(site="demo"))
`;
  const [output] = await Promise.all([
    run('python3', '-I', '-c', [...blocksOf('python'), trials].join('\n')),
    reviewNext('approve').then(() => reviewNext('reject')),
  ]);
  expect(output.trimEnd().split('\n')).toEqual([
    'published demo',
    'Denied a reviewer rejected this call: as you wish',
    'Denied no rule matched, and the default is deny',
    'Pending publishing needs a person',
    'PermissionError locked',
    'FirewallError tagret: unknown field',
    expect.stringMatching(/^Unavailable /),
  ]);
  expect(await site.workspace.awaitEvents(2, 'type=outcome')).toMatchObject([
    { outcome: 'ok' },
    { outcome: 'error', error_kind: 'permission' },
  ]);
});
