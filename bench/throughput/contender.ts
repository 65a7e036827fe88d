import { drive, type Load } from '../load';
import { processorMicroseconds } from './processor-time';

export const IN_FLIGHT = 64;

/** Something that decides the calls of a workload. */
export interface Contender {
  /** Throws on a wrong answer. */
  ask: (index: number) => Promise<void>;
  /** Resolves when nothing is left to do for the calls so far, and throws if its log lacks one. */
  settle: () => Promise<void>;
  pids: Record<string, number[]>;
}

export interface Heat extends Load {
  perSecond: number;
  catchUpSeconds: number;
  /** For each decision, by process, catching up included. */
  microseconds: Record<string, number>;
}

export async function runHeat(contender: Contender, inFlight: number, seconds: number): Promise<Heat> {
  const before = timesOf(contender);
  const load = await drive(inFlight, seconds, contender.ask);
  const endedAt = performance.now();
  await contender.settle();
  const catchUpSeconds = (performance.now() - endedAt) / 1000;
  const spent = Object.entries(timesOf(contender)).map(
    ([name, time]) => [name, (time - (before[name] ?? 0)) / load.count] as const,
  );
  return {
    ...load,
    perSecond: load.count / load.seconds,
    catchUpSeconds,
    microseconds: Object.fromEntries(spent),
  };
}

function timesOf({ pids }: Contender): Record<string, number> {
  const times: Record<string, number> = {
    client: processorMicroseconds(process.pid, { withChildren: false }),
  };
  for (const [name, own] of Object.entries(pids))
    times[name] = own.reduce((sum, pid) => sum + processorMicroseconds(pid), 0);
  return times;
}
