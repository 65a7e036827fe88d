import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Bus, type Reading, RecordReader, RecordStream } from '@toolwarden/bus';
import { Database } from '@toolwarden/database';
import { RecurringJob } from '@toolwarden/service';
import { counter } from '@toolwarden/telemetry';
import { Couriers } from '../findings/couriers';
import { Reporter } from '../findings/reporter';
import { endTurn, readCoverage, takeTurn } from './progress';
import { Turn } from './turn';

const POLL_MS = 200;
const QUIET_MS = 150;
const HEARTBEAT_MS = 2_000;
const BUSY_EVENTS = 100;
// A run or a tool is read and written once in a turn, so the more work there is, the more it pays to let it gather.
const BUSY_INTERVAL_MS = { least: 750, most: 3_000, timesTheTurn: 10 };

/**
 * Follows the stream. Replicas take turns and keep nothing between them, so every run is seen
 * whole and in order, and what a turn changes commits before it is acknowledged.
 */
@Injectable()
export class Follower implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly job = new RecurringJob('events wait to be checked for anomalies', () => this.follow());
  private readonly observed = counter('toolwarden.anomaly.events', 'Calls and outcomes that were checked');
  private readonly reader: RecordReader;
  private lastTurnAt = 0;
  private restsUntil = 0;
  private head = { sequence: 0, movedAt: 0 };
  private isStopping = false;

  constructor(
    bus: Bus,
    stream: RecordStream,
    private readonly database: Database,
    private readonly reporter: Reporter,
    private readonly couriers: Couriers,
  ) {
    this.reader = new RecordReader(bus, stream);
  }

  onApplicationBootstrap(): void {
    this.job.start(POLL_MS);
  }

  beforeApplicationShutdown(): Promise<void> {
    this.isStopping = true;
    return this.job.stop();
  }

  private async follow(): Promise<void> {
    const now = Date.now();
    const backlog = await this.reader.backlog();
    if (backlog.head !== this.head.sequence) this.head = { sequence: backlog.head, movedAt: now };
    const hasGoneQuiet = now - this.head.movedAt >= QUIET_MS;
    if (now < this.restsUntil && !hasGoneQuiet) return;
    if (backlog.lag === 0 && now - this.lastTurnAt < HEARTBEAT_MS) return;
    this.lastTurnAt = now;

    let reading: Reading | undefined;
    let tally = { events: 0, hasNews: false };
    try {
      await this.database.transaction(async (manager) => {
        const cursor = await takeTurn(manager);
        if (cursor === undefined) return;
        if (backlog.lag === 0) return endTurn(manager, cursor, now);
        reading = await this.reader.read(backlog, cursor);
        const turn = new Turn(manager, await readCoverage(manager));
        for await (const message of reading.messages(() => turn.hasRoom && !this.isStopping))
          await turn.take(message);
        tally = await turn.finish(this.reporter);
        await endTurn(manager, reading.cursor, Math.min(now, turn.streamedThrough));
      });
    } catch (error) {
      reading?.giveBack();
      throw error;
    }
    reading?.acknowledge();
    this.observed.record(tally.events);
    if (tally.hasNews) this.couriers.wake();

    this.restsUntil =
      reading?.isWhole && tally.events >= BUSY_EVENTS ? now + busyInterval(Date.now() - now) : 0;
    if (reading && !reading.isWhole && !this.isStopping) this.job.wake();
  }
}

function busyInterval(turnMs: number): number {
  const { least, most, timesTheTurn } = BUSY_INTERVAL_MS;
  return Math.min(Math.max(timesTheTurn * turnMs, least), most);
}
