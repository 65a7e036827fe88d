import { Injectable } from '@nestjs/common';
import { readEnvironment } from '@toolwarden/contracts';
import { z } from 'zod';

const settingsSchema = z.object({
  TOOLWARDEN_DRAIN_DELAY_SECONDS: z.coerce.number().min(0).max(600).default(0),
  TOOLWARDEN_DRAIN_LIMIT_SECONDS: z.coerce.number().min(3).max(3_600).default(8),
});

/** Tells requests that wait a long time to answer now, because the replica is about to drain. */
@Injectable()
export class Closing {
  private readonly listeners = new Set<() => void>();
  private readonly settings = readEnvironment(settingsSchema);
  /** How long it goes on as before once it was told to stop, for balancers to notice. */
  readonly delayMs = this.settings.TOOLWARDEN_DRAIN_DELAY_SECONDS * 1000;
  /** How long it then has to finish. */
  readonly limitMs = this.settings.TOOLWARDEN_DRAIN_LIMIT_SECONDS * 1000;
  /** Set from the signal on, and so before it has begun. */
  isAnnounced = false;
  hasBegun = false;

  /** Gives the function that takes the listener off again. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  begin(): void {
    this.hasBegun = true;
    for (const listener of this.listeners) listener();
  }
}
