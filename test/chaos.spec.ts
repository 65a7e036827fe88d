import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';

async function node(...args: string[]) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code: child.exitCode, stdout, stderr };
}

const chaos = (...args: string[]) => node('dist/chaos/main.js', ...args);

test('a fleet keeps its promises through a short run of faults', async () => {
  const { code, stdout, stderr } = await chaos('--seconds', '15', '--json');
  expect(stderr).toBe('');
  const { violations, error, faults, directory } = JSON.parse(stdout);
  expect({ code, violations, error, directory }).toEqual({ code: 0, violations: [] });
  expect(faults).toHaveLength(6);
}, 240_000);

test('the patches that take defences out apply to the compiled code, and one that does not is an error', async () => {
  const script = `
    const { DEFENCES, environmentWithout, patched } = require(process.argv[1]);
    for (const name in DEFENCES) console.log(environmentWithout(name).CHAOS_WITHOUT);
    patched(DEFENCES.confirmation.patch, 'other code');`;
  const { stdout, stderr } = await node('-e', script, resolve('dist/chaos/defences/defences.js'));
  expect({ stdout, stderr }).toEqual({
    stdout: 'confirmation\nacknowledgement\nrevision-read\nknown-ids\n',
    stderr: expect.stringContaining('grants.js no longer applies'),
  });
});

test.each([
  ['--seeds', '3-1'],
  ['--seconds', '1'],
  ['--without', 'luck'],
])('%s %s is refused as bad usage', async (option, value) => {
  expect(await chaos(option, value)).toMatchObject({ code: 2, stderr: expect.stringContaining(option) });
});
