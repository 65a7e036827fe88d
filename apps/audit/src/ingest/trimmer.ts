import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Bus, RecordStream, trimStream } from '@toolwarden/bus';
import { Closing, RecurringJob } from '@toolwarden/service';

const INTERVAL_MS = 500;

/** Makes room in the stream, which drops nothing by itself. */
@Injectable()
export class Trimmer implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly job = new RecurringJob('events that were read stay in the stream', () => this.trim());

  constructor(
    private readonly bus: Bus,
    private readonly stream: RecordStream,
    private readonly closing: Closing,
  ) {}

  onApplicationBootstrap(): void {
    this.job.start(INTERVAL_MS);
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.job.stop();
  }

  private async trim(): Promise<void> {
    if ((await trimStream(this.bus, this.stream)) && !this.closing.hasBegun) this.job.wake();
  }
}
