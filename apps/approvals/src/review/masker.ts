import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Injectable } from '@nestjs/common';
import { Refusal } from '@toolwarden/contracts';
import { maskJson } from './mask-json';

const SMALL_CHARACTERS = 32 * 1024;
const MOST_QUEUED_CHARACTERS = 24 * 1024 * 1024;

/** Masks large arguments one at a time on another thread, where the seconds that it can take hold up no decision. */
@Injectable()
export class Masker {
  private earlier: Promise<unknown> = Promise.resolve();
  private queuedCharacters = 0;

  /** Undefined if nothing had to be masked. */
  async mask(json: string): Promise<string | undefined> {
    if (json.length <= SMALL_CHARACTERS) return maskJson(json);
    if (this.queuedCharacters > MOST_QUEUED_CHARACTERS)
      throw new Refusal('unavailable', 'other large calls are being shown; try again');
    this.queuedCharacters += json.length;
    const masked = this.earlier.then(() => maskInWorker(json));
    this.earlier = masked.catch(() => undefined).then(() => (this.queuedCharacters -= json.length));
    return masked;
  }
}

async function maskInWorker(json: string): Promise<string | undefined> {
  const worker = new Worker(join(__dirname, 'masking-worker.js'), { workerData: json });
  return ((await once(worker, 'message')) as [string | undefined])[0];
}
