import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { announce, Bus } from '@toolwarden/bus';
import { type FindingNotice, Refusal, type RunHalt, type Subject } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { Relay } from '@toolwarden/service';
import { counter, logFailure } from '@toolwarden/telemetry';

// Within NATS's default limit on a message, whatever names the findings carry.
const NOTICES_AT_ONCE = 20;
const TIMEOUT_MS = 3_000;

/** Each has its own queue, so that watchers hear of a finding while `approvals` or `control` is down. */
@Injectable()
export class Couriers implements OnApplicationBootstrap, BeforeApplicationShutdown {
  readonly announcements: Relay<FindingNotice>;
  readonly notices: Relay<FindingNotice>;
  readonly halts: Relay<RunHalt>;
  private readonly told = counter('toolwarden.findings', 'Events about findings that went out');

  constructor(
    private readonly bus: Bus,
    database: Database,
  ) {
    this.announcements = new Relay('anomaly_announcements', database, 200, (notices) =>
      this.announce(notices),
    );
    this.notices = new Relay('anomaly_notices', database, NOTICES_AT_ONCE, (notices) =>
      this.hand('internal.webhooks.notify', { notices }),
    );
    this.halts = new Relay('anomaly_halts', database, 5, async (halts) => {
      await Promise.all(halts.map((halt) => this.hand('internal.halts.run', halt)));
    });
  }

  onApplicationBootstrap(): void {
    for (const relay of this.all) relay.onApplicationBootstrap();
  }

  async beforeApplicationShutdown(): Promise<void> {
    await Promise.all(this.all.map((relay) => relay.beforeApplicationShutdown()));
  }

  wake(): void {
    for (const relay of this.all) relay.wake();
  }

  private get all() {
    return [this.announcements, this.notices, this.halts];
  }

  private async announce(notices: FindingNotice[]): Promise<void> {
    for (const { workspace_id, event } of notices) announce(this.bus, workspace_id, event);
    await this.bus.ping();
    for (const { event } of notices) {
      const { kind, severity, state } = event.data;
      this.told.record(1, { kind, severity, state });
    }
  }

  private async hand(subject: Subject, message: object): Promise<void> {
    try {
      await this.bus.ask(subject, message, {}, TIMEOUT_MS);
    } catch (error) {
      if (!(error instanceof Refusal) || error.retryable) throw error;
      // It would be refused for ever, and hold up all that come after it.
      logFailure(subject, 'error', { err: error }, `${subject} refused a message, which was dropped`);
    }
  }
}
