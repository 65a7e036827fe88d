import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { type KeyContext, KeyReader } from '@toolwarden/configuration';
import { type KeyScope, Refusal } from '@toolwarden/contracts';
import { log } from '@toolwarden/telemetry';

const PROBE_PAUSE_MS = 100;

/** Lets the workspaces that opted for it go on while PostgreSQL does not answer. */
@Injectable()
export class LastKnownKeys {
  private isOutage = false;

  constructor(private readonly keys: KeyReader) {}

  /** Only the calls that discover an outage wait for the timeout. */
  async authenticate(authorization: string | undefined, scopes: KeyScope[]): Promise<KeyContext> {
    try {
      const known = this.isOutage ? this.lastKnown(authorization, scopes) : undefined;
      return known ?? (await this.keys.authenticate(authorization, ...scopes));
    } catch (error) {
      const isUnanswered = error instanceof Refusal && error.code === 'unavailable';
      const known = isUnanswered && this.lastKnown(authorization, scopes);
      if (!known) throw error;
      if (!this.isOutage) void this.awaitRecovery();
      return known;
    }
  }

  private lastKnown(authorization: string | undefined, scopes: KeyScope[]): KeyContext | undefined {
    const key = this.keys.lastKnown(authorization);
    return key && scopes.includes(key.scope) ? key : undefined;
  }

  private async awaitRecovery(): Promise<void> {
    this.isOutage = true;
    log.warn('PostgreSQL does not answer; workspaces that opted for it go on with their last known policy');
    while (
      !(await this.keys.probe().then(
        () => true,
        () => false,
      ))
    )
      await setTimeout(PROBE_PAUSE_MS, undefined, { ref: false });
    this.isOutage = false;
    log.info('PostgreSQL answers again');
  }
}
