import { Batcher } from '@toolwarden/batching';
import { logFailure } from '@toolwarden/telemetry';

/** Work that runs on a timer and on request, never twice at once, and is tried again after a failure. */
export class RecurringJob {
  private readonly runs: Batcher<void, void>;
  private timer: NodeJS.Timeout | undefined;

  constructor(failure: string, work: () => Promise<void>) {
    this.runs = new Batcher(() =>
      work().catch((error: unknown) => logFailure(failure, 'error', { err: error }, failure)),
    );
  }

  start(intervalMs: number): void {
    this.timer = setInterval(() => this.wake(), intervalMs);
    this.wake();
  }

  wake(): void {
    void this.runs.add();
  }

  stop(): Promise<void> {
    clearInterval(this.timer);
    return this.runs.idle();
  }
}
