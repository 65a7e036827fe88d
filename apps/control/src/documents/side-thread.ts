import { join } from 'node:path';
import { ScanThread } from '../skills/scan-thread';
import { type Job, type JobName, type JOBS, runJob } from './jobs';

const SMALL_BYTES = 32 * 1024;

const thread = new ScanThread<Job, unknown>(join(__dirname, 'worker.js'));

/** A large document takes seconds, in which nobody could halt or review. A small one must not queue behind it. */
export async function runAside<Name extends JobName>(
  name: Name,
  input: Parameters<(typeof JOBS)[Name]>[0],
  bytes: number,
): Promise<ReturnType<(typeof JOBS)[Name]>> {
  const job = { name, input };
  return (await (bytes > SMALL_BYTES ? thread.run(job) : runJob(job))) as ReturnType<(typeof JOBS)[Name]>;
}

/** With an anchor, a small file can stand for any amount. */
export const sizeOfYaml = (bytes: Uint8Array): number =>
  bytes.includes('&'.charCodeAt(0)) ? Infinity : bytes.length;
