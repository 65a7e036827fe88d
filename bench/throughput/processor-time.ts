import { readFileSync } from 'node:fs';

const MICROSECONDS_PER_TICK = 10_000;

/** Of a process and all that it started, as PostgreSQL does for each connection. Only Linux tells it finely enough. */
export function processorMicroseconds(pid: number, { withChildren } = { withChildren: true }): number {
  if (process.platform !== 'linux') return NaN;
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ') ?? [];
    const ticks = fields.slice(11, withChildren ? 15 : 13).reduce((sum, field) => sum + Number(field), 0);
    const children = withChildren && readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g);
    return (children || []).reduce(
      (sum, child) => sum + processorMicroseconds(Number(child)),
      ticks * MICROSECONDS_PER_TICK,
    );
  } catch {
    // It has just ended, and now counts with its parent.
    return 0;
  }
}
