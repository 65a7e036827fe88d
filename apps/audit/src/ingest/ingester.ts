import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { RecordConsumer, type RecordLines, RecordStream } from '@toolwarden/bus';
import { Database } from '@toolwarden/database';
import { counter, logFailure, secondsHistogram, startConsumerSpan } from '@toolwarden/telemetry';
import { PORTION_ENTRIES } from '../storage/term-index';
import { ChainWriter } from './chain-writer';
import { type IncomingEvent, isReadable, readEvent, type Unreadable } from './incoming-event';
import { portionsOf } from './portions';
import { setAside } from './set-aside';

// It stays short, however much has piled up in the stream, and leaves room for the note of a break.
const TRANSACTION = { events: PORTION_ENTRIES - 1, bytes: 8 * 2 ** 20 };

/** Moves events from the stream into the chain. */
@Injectable()
export class Ingester implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly consumer: RecordConsumer;
  private readonly stored = counter('toolwarden.audit.events', 'Events added to the record');
  private readonly unreadable = counter(
    'toolwarden.audit.unreadable',
    'Lines in the stream that were not events',
  );
  private readonly delay = secondsHistogram(
    'toolwarden.audit.delay',
    'From the first event of a batch to its commit',
  );

  constructor(
    private readonly stream: RecordStream,
    private readonly chain: ChainWriter,
    private readonly database: Database,
  ) {
    this.consumer = new RecordConsumer(
      stream,
      (messages) => this.store(messages),
      (error) =>
        logFailure('ingest', 'error', { err: error }, 'events were not stored, and will be delivered again'),
    );
  }

  async onApplicationBootstrap(): Promise<void> {
    await this.consumer.start();
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.consumer.stop();
  }

  private async store(messages: RecordLines[]): Promise<void> {
    let events: IncomingEvent[] = [];
    const strays: Unreadable[] = [];
    for (const { workspaceId, lines } of messages) {
      for (const line of lines) {
        const read = readEvent(workspaceId, line);
        if (isReadable(read)) events.push(read);
        else strays.push(read);
      }
    }
    if (strays.length > 0) {
      events = events.concat(await setAside(this.database.manager, strays));
      this.unreadable.record(strays.length);
      logFailure(
        'unreadable',
        'error',
        { count: strays.length },
        'set lines aside in the table unreadable_events',
      );
    }
    for (const portion of portionsOf(events, TRANSACTION)) {
      const startedAt = Date.now();
      this.report(await this.chain.append(portion), startedAt);
    }
  }

  private report(events: IncomingEvent[], startedAt: number): void {
    this.stored.record(events.length);
    if (events[0]) this.delay.record(Math.max(0, Date.now() - events[0].time) / 1000);
    for (const { traceparent, type, id, decision_id } of events) {
      if (!traceparent) continue;
      startConsumerSpan(`record ${type}`, traceparent, startedAt)
        .setAttributes({
          'messaging.system': 'nats',
          'messaging.operation.name': 'process',
          'messaging.destination.name': this.stream.settings.name,
          'toolwarden.event.id': id,
          'toolwarden.decision.id': decision_id,
        })
        .end();
    }
  }
}
