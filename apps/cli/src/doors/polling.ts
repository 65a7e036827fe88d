import { setTimeout } from 'node:timers/promises';
import { Refusal } from '@toolwarden/contracts';
import { note } from '../terminal/output';

const INTERVAL_MS = 500;

/** Until the command is stopped, and through outages. */
export async function keepPolling(poll: () => Promise<void>): Promise<never> {
  note('Watching for changes. Ctrl-C stops.');
  for (let isReachable = true; ; await setTimeout(INTERVAL_MS)) {
    try {
      await poll();
      isReachable = true;
    } catch (error) {
      if (!(error instanceof Refusal && error.retryable)) throw error;
      if (isReachable) note(`Still trying: ${error.message}`);
      isReachable = false;
    }
  }
}
