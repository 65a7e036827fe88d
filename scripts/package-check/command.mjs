import { execFile } from 'node:child_process';
import { delimiter, dirname } from 'node:path';
import { promisify } from 'node:util';
import { cleanEnvironment } from '../../dist/libs/harness/src/index.js';

// npm and the installed command take the first Node on PATH, which must be the one that is being tried.
process.env.PATH = [dirname(process.execPath), process.env.PATH].join(delimiter);

/** Gives the standard output. `npm run` passes the checkout's settings on, which a user's project would not have. */
export async function run(program, args, { cwd, env, input } = {}) {
  const { NODE_EXTRA_CA_CERTS } = process.env;
  const inherited = Object.entries(cleanEnvironment()).filter(
    ([name]) => !/^npm_(?:package|lifecycle|config_(?:local_prefix|engine_strict))/.test(name),
  );
  const running = promisify(execFile)(program, args, {
    cwd,
    env: { ...Object.fromEntries(inherited), NODE_EXTRA_CA_CERTS, SCARF_ANALYTICS: 'false', ...env },
    maxBuffer: 2 ** 26,
  });
  running.child.stdin.end(input);
  return (await running).stdout;
}
