import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

export async function residentMb(pid: number | undefined): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]);
  return (Number(stdout) * 1024) / 1e6;
}

/** Without the pages of files, which Linux may take back while the rest grows. */
export async function allocatedMb(pid: number | undefined): Promise<number> {
  if (process.platform !== 'linux') return residentMb(pid);
  const status = await readFile(`/proc/${pid}/status`, 'utf8');
  return (Number(/^RssAnon:\s*(\d+)/m.exec(status)?.[1]) * 1024) / 1e6;
}
