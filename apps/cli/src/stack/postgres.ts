import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { Client } from 'pg';
import { EXIT, Failure } from '../terminal/failure';
import type { DataDirectory } from './data-directory';
import { LOOPBACK } from './ports';
import type { Programs } from './programs';
import type { ProcessSpec } from './supervisor';

interface Access {
  /** The folder, by the path that the server can follow. */
  home: string;
  options: ProcessSpec['options'];
  sharedDescriptor?: number;
}

export function postgresMajorOf(data: DataDirectory): string | undefined {
  const file = join(data.root, 'postgres/data/PG_VERSION');
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;
}

export async function preparePostgres(
  programs: Programs,
  data: DataDirectory,
  port: number,
): Promise<{ url: string; spec: ProcessSpec }> {
  const folder = data.folder('postgres');
  const access = await accessTo(folder);
  const password = data.state.secrets.postgres_password;
  if (!postgresMajorOf(data)) await initialise(programs.initdb, folder, access, password);

  const url = `postgres://toolwarden:${password}@${LOOPBACK}:${port}/postgres`;
  const settings = [
    `listen_addresses=${LOOPBACK}`,
    `port=${port}`,
    'unix_socket_directories=',
    'max_connections=300',
  ];
  const spec: ProcessSpec = {
    name: 'postgres',
    command: programs.postgres,
    args: ['-D', join(access.home, 'data'), ...settings.flatMap((setting) => ['-c', setting])],
    options: access.options,
    sharedDescriptor: access.sharedDescriptor,
    // SIGTERM would wait for every client to leave.
    stopSignal: 'SIGINT',
    isReady: () => takesConnections(url),
  };
  return { url, spec };
}

/**
 * PostgreSQL will not run as root, and the user that it runs as instead may not enter the parents
 * of its folder, such as /root. It is handed the open folder, so that no permission has to be loosened.
 */
async function accessTo(folder: string): Promise<Access> {
  const options = { cwd: '/', env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  if (process.getuid?.() !== 0) return { home: folder, options };

  const { uid, gid } = await idsOf('postgres').catch(() => idsOf('nobody'));
  chownSync(folder, uid, gid);
  const home = process.platform === 'linux' ? '/proc/self/fd/3' : folder;
  return { home, options: { ...options, uid, gid }, sharedDescriptor: openSync(folder, 'r') };
}

async function idsOf(user: string): Promise<{ uid: number; gid: number }> {
  const id = async (flag: string) => Number((await promisify(execFile)('id', [flag, user])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

/** Under another name until it is whole, so that an interrupted first run leaves nothing half made. */
async function initialise(initdb: string, folder: string, access: Access, password: string): Promise<void> {
  const { home, options, sharedDescriptor } = access;
  for (const leftover of ['new', 'password'])
    rmSync(join(folder, leftover), { recursive: true, force: true });
  // The folder itself is closed to other users.
  writeFileSync(join(folder, 'password'), password, { flag: 'wx' });
  if (options.uid !== undefined) chownSync(join(folder, 'password'), options.uid, options.gid ?? 0);

  const args = ['-D', join(home, 'new'), '-U', 'toolwarden', '--pwfile', join(home, 'password')];
  const child = spawn(initdb, [...args, '--auth=scram-sha-256', '--encoding=UTF8', '--locale=C'], {
    ...options,
    stdio: ['ignore', 'ignore', 'pipe', sharedDescriptor ?? 'ignore'],
  });
  const [complaints] = await Promise.all([child.stderr && text(child.stderr), once(child, 'close')]);
  rmSync(join(folder, 'password'));
  if (child.exitCode !== 0)
    throw new Failure(['initdb failed:', ...(complaints ?? '').trim().split('\n')], EXIT.failed);
  renameSync(join(folder, 'new'), join(folder, 'data'));
}

async function takesConnections(connectionString: string): Promise<boolean> {
  const client = new Client({ connectionString, connectionTimeoutMillis: 2_000 }).on(
    'error',
    () => undefined,
  );
  try {
    await client.connect();
    return true;
  } catch {
    return false;
  } finally {
    await client.end();
  }
}
