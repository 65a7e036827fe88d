import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { RecordStream } from '@toolwarden/bus';
import { Refusal } from '@toolwarden/contracts';
import { countShed, RecurringJob } from '@toolwarden/service';

const LOOK_MS = 500;
// Between two looks a replica adds no more than this share of the stream, however fast it writes.
const UNWATCHED_SHARE = 1 / 50;

const OVER_SHARE = new Refusal(
  'unavailable',
  'the decision could not be recorded: the event stream is full for this workspace, which holds more than its share',
);

/** Keeps one workspace from filling the stream for all. It asks only NATS, since a stream fills when its readers are down. */
@Injectable()
export class StreamWatch implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private overShare = new Set<string>();
  private nextLookAtBytes = 0;
  private readonly job = new RecurringJob("cannot see the workspaces' shares of the stream", async () => {
    this.overShare = await this.stream.workspacesOverShare();
  });

  constructor(private readonly stream: RecordStream) {}

  onApplicationBootstrap(): void {
    this.job.start(LOOK_MS);
  }

  beforeApplicationShutdown(): void {
    void this.job.stop();
  }

  refuseIfOverShare(workspaceId: string): void {
    const { appendedBytes, settings } = this.stream;
    if (appendedBytes >= this.nextLookAtBytes) {
      this.nextLookAtBytes = appendedBytes + settings.maxBytes * UNWATCHED_SHARE;
      this.job.wake();
    }
    if (!this.overShare.has(workspaceId)) return;
    countShed('stream_share');
    throw OVER_SHARE;
  }
}
