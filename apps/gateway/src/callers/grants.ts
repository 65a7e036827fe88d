import { Injectable } from '@nestjs/common';
import { type Decision, LIMITS, readEnvironment } from '@toolwarden/contracts';
import { Closing } from '@toolwarden/service';
import { z } from 'zod';
import { type Caller, Callers } from './callers';
import { Checkpoint } from './checkpoint';

const settingsSchema = z.object({
  // Well under the 60 seconds after which clients give up.
  TOOLWARDEN_HOLD_SECONDS: z.coerce.number().min(0).max(LIMITS.waitSeconds).default(10),
});

/** An MCP client or a hook cannot name an approval, so its call finds its own: the hold of an identical call is the same hold. */
@Injectable()
export class Grants {
  private readonly waitSeconds = readEnvironment(settingsSchema).TOOLWARDEN_HOLD_SECONDS;

  constructor(
    private readonly callers: Callers,
    private readonly checkpoint: Checkpoint,
    private readonly closing: Closing,
  ) {}

  /** Attempts once, and once more with the approval if that is decided within a short wait. */
  async obtain<Attempt>(
    caller: Caller,
    signal: AbortSignal,
    attempt: (approvalId?: string) => Promise<Attempt>,
    holdOf: (attempt: Attempt) => Decision['approval'] | false,
    mostSeconds = Infinity,
  ): Promise<Attempt> {
    const first = await attempt();
    const hold = holdOf(first);
    if (!hold) return first;
    if (hold.state === 'pending') {
      const seconds = Math.min(this.waitSeconds, mostSeconds);
      if (!(await this.isDecidedSoon(caller, hold.id, signal, seconds))) return first;
      await this.callers.renew(caller);
    }
    // A grant is not spent for a client that has left.
    return signal.aborted ? first : attempt(hold.id);
  }

  private isDecidedSoon(caller: Caller, id: string, signal: AbortSignal, seconds: number): Promise<boolean> {
    if (this.closing.hasBegun || signal.aborted) return Promise.resolve(false);
    return new Promise((resolve) => {
      signal.addEventListener('abort', () => resolve(false));
      const stopListening = this.closing.listen(() => resolve(false));
      void this.checkpoint
        .awaitApproval(caller, id, seconds)
        .then(
          ({ state }) => resolve(state !== 'pending'),
          () => resolve(false),
        )
        .finally(stopListening);
    });
  }
}
