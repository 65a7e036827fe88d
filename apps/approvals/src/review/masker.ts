import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Injectable } from '@nestjs/common';
import { Refusal } from '@toolwarden/contracts';
import { maskJson } from './mask-json';

const SMALL_CHARACTERS = 32 * 1024;
const MOST_WORKERS = 2;

/** Masks large arguments on another thread, where the seconds that it can take hold up no decision. */
@Injectable()
export class Masker {
  private workers = 0;

  /** Undefined if nothing had to be masked. */
  async mask(json: string): Promise<string | undefined> {
    if (json.length <= SMALL_CHARACTERS) return maskJson(json);
    if (this.workers >= MOST_WORKERS)
      throw new Refusal('unavailable', 'other large calls are being shown; try again');
    this.workers++;
    try {
      const worker = new Worker(join(__dirname, 'masking-worker.js'), { workerData: json });
      return ((await once(worker, 'message')) as [string | undefined])[0];
    } finally {
      this.workers--;
    }
  }
}
