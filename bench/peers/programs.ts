import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import which from 'which';

const HOME = resolve('node_modules/.cache/peers');
const CERBOS = 'cerbos@0.51.0';

const install = (command: string, args: string[]) => execFileSync(command, args, { stdio: ['ignore', 2, 2] });

export function opaProgram(): string {
  const installed = join(HOME, 'opa/bin/opa');
  const found = which.sync('opa', { nothrow: true }) ?? (existsSync(installed) ? installed : undefined);
  if (found) return found;
  if (!which.sync('micromamba', { nothrow: true }))
    throw new Error('This part needs "opa" on PATH, or micromamba to install it with.');
  install('micromamba', [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    join(HOME, 'opa'),
    '-c',
    'conda-forge',
    'opa',
  ]);
  return installed;
}

/** The binary itself, since the package's own command would stand between it and our signals. */
export function cerbosProgram(): string {
  const [home, name] = [join(HOME, 'cerbos'), `cerbos-${process.platform}-${process.arch}`];
  const binary = join(home, 'node_modules/@cerbos', name, name);
  if (!existsSync(binary)) install('npm', ['install', '--prefix', home, '--no-audit', '--no-fund', CERBOS]);
  return binary;
}
