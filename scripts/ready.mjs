// Installs the dependencies and builds, each only when its inputs changed. Runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function fingerprint(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

function whenChanged(stamp, inputs, notice, npmArguments) {
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  console.error(notice);
  // To standard error, so that standard output stays clean for --json.
  const { status } = spawnSync('npm', npmArguments, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, current);
}

const sources = ['apps', 'libs', 'bench', 'chaos']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => /\.\w+$/.test(file) && !file.endsWith('.spec.ts'))
  .sort();
const serverSources = sources.filter((file) => !file.startsWith(join('apps', 'console')));
const settings = [
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
  'nest-cli.json',
  'scripts/bundle-hook.mjs',
];

if (!process.argv.includes('--no-install')) {
  const install = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  whenChanged('node_modules/.installed', ['package-lock.json'], 'Installing dependencies…', install);
}
if (!process.argv.includes('--no-build')) {
  const run = (script) => ['run', '--silent', script];
  whenChanged('dist/.built', [...settings, ...serverSources], 'Building…', run('build:server'));
  whenChanged(
    'dist/console/.built',
    [...settings, ...sources],
    'Building the console…',
    run('build:console'),
  );
}
