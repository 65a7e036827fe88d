import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import which from 'which';
import { confirm, hasTerminal } from '../terminal/confirm';
import { EXIT, Failure } from '../terminal/failure';
import { note } from '../terminal/output';

export interface Programs {
  nats: string;
  redis: string;
  postgres: string;
  initdb: string;
}

const PACKAGES = {
  nats: { apt: 'nats-server', brew: 'nats-server' },
  redis: { apt: 'redis-server', brew: 'redis' },
  postgres: { apt: 'postgresql', brew: 'postgresql@17' },
};
type Store = keyof typeof PACKAGES;

/** `postgresMajor` is the version that wrote the existing data, if there is any. */
export async function ensurePrograms(postgresMajor?: string): Promise<Programs> {
  const missingFrom = (found: Partial<Programs>) =>
    (Object.keys(PACKAGES) as Store[]).filter((store) => !found[store]);
  let found = findPrograms(postgresMajor);
  if (missingFrom(found).length > 0) {
    await install(missingFrom(found));
    found = findPrograms(postgresMajor);
  }
  const { nats, redis, postgres } = found;
  if (nats && redis && postgres) return { nats, redis, postgres, initdb: join(dirname(postgres), 'initdb') };
  throw new Failure(
    `Still cannot find ${missingFrom(found).join(', ')}; add its folder to PATH.`,
    EXIT.failed,
  );
}

function findPrograms(postgresMajor: string | undefined): Partial<Programs> {
  const { TOOLWARDEN_STORES_PATH: only, PATH = '' } = process.env;
  const usual = ['/usr/sbin', '/usr/local/sbin', '/opt/homebrew/bin', ...versionedPostgresFolders()];
  const path = only || [PATH, ...usual].join(delimiter);
  const all = (program: string) => which.sync(program, { path, all: true, nothrow: true }) ?? [];

  const servers = all('postgres').map((program) => realpathSync(program));
  const fitsData = (program: string) =>
    spawnSync(program, ['--version'], { encoding: 'utf8' }).stdout.includes(`) ${postgresMajor}.`);
  return {
    nats: all('nats-server')[0],
    redis: all('redis-server')[0] ?? all('valkey-server')[0],
    postgres: (postgresMajor && servers.find(fitsData)) || servers[0],
  };
}

/** Packages keep PostgreSQL's server off PATH, in a folder for each version. Newest first. */
function versionedPostgresFolders(): string[] {
  const within = (parent: string, name: RegExp) =>
    (existsSync(parent) ? readdirSync(parent) : [])
      .filter((entry) => name.test(entry))
      .sort((left, right) => right.localeCompare(left, 'en', { numeric: true }))
      .map((entry) => join(parent, entry, 'bin'));
  const homebrews = ['/opt/homebrew/opt', '/usr/local/opt', '/home/linuxbrew/.linuxbrew/opt'];
  return [
    ...within('/usr/lib/postgresql', /^\d/),
    ...within('/usr', /^pgsql-/),
    ...homebrews.flatMap((parent) => within(parent, /^postgresql/)),
  ];
}

async function install(missing: Store[]): Promise<void> {
  const problem = `Toolwarden needs ${missing.map((store) => PACKAGES[store].apt).join(', ')}, which it did not find.`;
  const commands = installCommands(missing);
  if (!commands)
    throw new Failure(
      [problem, "Install that with your system's package manager, and run this again."],
      EXIT.failed,
    );

  const shown = commands.map((command) => command.join(' ')).join(' && ');
  note(problem);
  const isAgreed =
    process.env.TOOLWARDEN_INSTALL === 'yes' || (hasTerminal() && (await confirm(`Run "${shown}"?`)));
  if (!isAgreed)
    throw new Failure(
      [`Install with: ${shown}`, 'Or set TOOLWARDEN_INSTALL=yes, and run this again.'],
      EXIT.failed,
    );

  for (const [program = '', ...rest] of commands) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    if (spawnSync(program, rest, { env, stdio: ['inherit', 2, 2] }).status !== 0) {
      throw new Failure(`"${[program, ...rest].join(' ')}" failed.`, EXIT.failed);
    }
  }
}

function installCommands(missing: Store[]): string[][] | undefined {
  const has = (program: string) => which.sync(program, { nothrow: true }) !== null;
  if (has('apt-get')) {
    const apt = process.getuid?.() === 0 ? ['apt-get'] : ['sudo', 'apt-get'];
    return [
      [...apt, 'update'],
      [...apt, 'install', '-y', ...missing.map((store) => PACKAGES[store].apt)],
    ];
  }
  return has('brew') ? [['brew', 'install', ...missing.map((store) => PACKAGES[store].brew)]] : undefined;
}
