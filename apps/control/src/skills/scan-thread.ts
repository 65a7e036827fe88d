import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Refusal } from '@toolwarden/contracts';
import type { Answer } from './scan-worker';

// Waiting and scanning together stay under the minute after which clients give up.
const LIMITS = { queued: 16, waitMs: 25_000, scanMs: 30_000 };
const IDLE_MS = 60_000;
const HEAP_MIB = 1_024;

const busy = () => new Refusal('unavailable', 'other large inputs are being checked; try again');

/** Runs scans one at a time on another thread, since crafted content can take many seconds. */
export class ScanThread<Job, Result> {
  private worker: Worker | undefined;
  private earlier: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private idleTimer: NodeJS.Timeout | undefined;

  /** `script` calls `serveScans`. */
  constructor(
    private readonly script: string,
    private readonly limits = LIMITS,
  ) {}

  run(job: Job): Promise<Result> {
    if (this.queued >= this.limits.queued) return Promise.reject(busy());
    this.queued++;
    return new Promise((resolve, reject) => {
      let hasGivenUp = false;
      const patience = setTimeout(() => {
        hasGivenUp = true;
        reject(busy());
      }, this.limits.waitMs);
      this.earlier = this.earlier.then(async () => {
        clearTimeout(patience);
        if (!hasGivenUp) await this.scan(job).then(resolve, reject);
        this.queued--;
      });
    });
  }

  private async scan(job: Job): Promise<Result> {
    clearTimeout(this.idleTimer);
    const answer = await this.ask(job).catch((error: NodeJS.ErrnoException) => {
      this.stop();
      throw this.explained(error);
    });
    this.idleTimer = setTimeout(() => this.stop(), IDLE_MS).unref();
    if ('result' in answer) return answer.result;
    throw new Refusal(answer.code, answer.message, { problems: answer.problems });
  }

  private async ask(job: Job): Promise<Answer<Result>> {
    const worker = (this.worker ??= this.start());
    worker.postMessage(job);
    const signal = AbortSignal.timeout(this.limits.scanMs);
    const [answer] = (await once(worker, 'message', { signal }).finally(() => worker.unref())) as [
      Answer<Result>,
    ];
    return answer;
  }

  private start(): Worker {
    const worker = new Worker(this.script, { resourceLimits: { maxOldGenerationSizeMb: HEAP_MIB } });
    // Unheard, an error between two scans would end the service.
    return worker.on('error', () => this.worker === worker && this.stop());
  }

  private stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private explained(error: NodeJS.ErrnoException): Error {
    const needed = {
      ABORT_ERR: `${this.limits.scanMs / 1_000} s`,
      ERR_WORKER_OUT_OF_MEMORY: `${HEAP_MIB} MiB of memory`,
    }[error.code ?? ''];
    return needed
      ? new Refusal(
          'too_large',
          `the check was stopped after ${needed}: the content is too large or too intricate`,
        )
      : error;
  }
}
