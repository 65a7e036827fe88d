import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { type NumberedMessage, type Reading, RecordReader, RecordStream } from '@toolwarden/bus';
import { Database } from '@toolwarden/database';
import { RecurringJob } from '@toolwarden/service';
import { counter } from '@toolwarden/telemetry';
import type { EntityManager } from 'typeorm';
import { Couriers } from '../findings/couriers';
import { Reporter } from '../findings/reporter';
import { WorkspaceWatch } from '../memory/workspace-watch';
import { firstSightings } from './call-ledger';
import { observe } from './observe';
import { endTurn, readCoverage, takeTurn } from './progress';
import { readSighting, type Sighting } from './sightings';

const POLL_MS = 200;
// Under load, fewer and larger turns cost less for each event.
const BUSY_EVENTS = 100;
const BUSY_POLL_MS = 750;
const HEARTBEAT_MS = 2_000;
// A run or a tool is read and written once for a portion, however many of its events are in it.
const EVENTS_AT_ONCE = 4_000;

/**
 * Follows the stream. Replicas take turns and keep nothing between them, so every run is seen
 * whole and in order, and what a batch changes commits before it is acknowledged.
 */
@Injectable()
export class Follower implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly job = new RecurringJob('events wait to be checked for anomalies', () => this.follow());
  private readonly observed = counter('toolwarden.anomaly.events', 'Calls and outcomes that were checked');
  private readonly reader: RecordReader;
  private lastTurnAt = 0;
  private restsUntil = 0;
  private isStopping = false;

  constructor(
    stream: RecordStream,
    private readonly database: Database,
    private readonly reporter: Reporter,
    private readonly couriers: Couriers,
  ) {
    this.reader = new RecordReader(stream);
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
    if (now < this.restsUntil) return;
    const isCaughtUp = await this.reader.isCaughtUp();
    if (isCaughtUp && now - this.lastTurnAt < HEARTBEAT_MS) return;
    this.lastTurnAt = now;

    let reading: Reading | undefined;
    const tally = { events: 0, hasNews: false };
    try {
      await this.database.transaction(async (manager) => {
        const cursor = await takeTurn(manager);
        if (cursor === undefined) return;
        if (isCaughtUp) return endTurn(manager, cursor, now);
        reading = await this.reader.read(cursor);
        await this.check(manager, reading.messages, tally);
        await endTurn(manager, reading.cursor, Math.min(now, reading.messages.at(-1)?.at ?? 0));
      });
    } catch (error) {
      reading?.giveBack();
      throw error;
    }
    reading?.acknowledge();
    this.observed.record(tally.events);
    if (tally.hasNews) this.couriers.wake();
    if (reading?.isFull && !this.isStopping) this.job.wake();
    else if (tally.events >= BUSY_EVENTS) this.restsUntil = now + BUSY_POLL_MS;
  }

  private async check(
    manager: EntityManager,
    messages: NumberedMessage[],
    tally: { events: number; hasNews: boolean },
  ): Promise<void> {
    const coverage = await readCoverage(manager);
    for (const [workspaceId, sightings] of inPortions(messages)) {
      const observations = await firstSightings(manager, sightings);
      if (observations.length === 0) continue;
      const watch = await WorkspaceWatch.lock(manager, workspaceId, coverage);
      await observe(watch, observations);
      await watch.save();
      if (await this.reporter.report(watch)) tally.hasNews = true;
      tally.events += observations.length;
    }
  }
}

/** Each portion is of one workspace, in the stream's order. */
function* inPortions(messages: NumberedMessage[]): Generator<[string, Sighting[]]> {
  const portions = new Map<string, Sighting[]>();
  for (const message of messages) {
    const { workspaceId, lines } = message.read();
    for (const line of lines) {
      const sighting = readSighting(workspaceId, line, message.at);
      if (!sighting) continue;
      const portion = portions.get(workspaceId) ?? [];
      portions.set(workspaceId, portion);
      if (portion.push(sighting) === EVENTS_AT_ONCE) yield [workspaceId, portion.splice(0)];
    }
  }
  yield* [...portions].filter(([, portion]) => portion.length > 0);
}
