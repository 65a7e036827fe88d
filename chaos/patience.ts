import { setTimeout as sleep } from 'node:timers/promises';
import { now } from './history';

/** Tries until `attempt` no longer throws. Past the deadline, its last error is thrown. */
export async function keepTrying<Result>(deadline: number, attempt: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (now() >= deadline) throw error;
      await sleep(200);
    }
  }
}

export const sleepUntil = (time: number): Promise<void> => sleep(Math.max(0, time - now()));
