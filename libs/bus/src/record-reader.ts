import type { JsMsg, QueuedIterator } from 'nats';
import type { Bus } from './bus';
import { type RecordMessage, toRecordMessage } from './record-consumer';
import type { RecordStream } from './record-stream';
import { ANOMALY_CONSUMER, ANOMALY_UNACKNOWLEDGED_MESSAGES, unlessMissing } from './stream-declaration';

export interface NumberedMessage {
  sequence: number;
  /** When the stream took it. */
  at: number;
  read(): RecordMessage;
}

export interface Backlog {
  /** Messages that are not yet acknowledged. */
  lag: number;
  /** Those that a pull may bring. */
  waiting: number;
  lastDelivered: number;
  /** Moves with each new message. */
  head: number;
}

const BATCH = 64;
// Half, so that the others can go on at once if a replica dies with its share.
const MOST_IN_A_READING = ANOMALY_UNACKNOWLEDGED_MESSAGES / 2;
const PULL_TIMEOUT_MS = 2_000;

/**
 * Reads the stream in its order, for replicas that take turns. A message may come twice, but
 * never ahead of an earlier one, not even one that a dead replica took with it.
 */
export class RecordReader {
  constructor(
    private readonly bus: Bus,
    private readonly stream: RecordStream,
  ) {}

  async backlog(): Promise<Backlog> {
    const { manager, settings } = this.stream;
    try {
      const info = await manager.consumers.info(settings.name, ANOMALY_CONSUMER);
      const { num_pending, num_ack_pending, delivered } = info;
      return {
        lag: num_pending + num_ack_pending,
        waiting: num_pending || num_ack_pending,
        lastDelivered: delivered.stream_seq,
        head: delivered.stream_seq + num_pending,
      };
    } catch (error) {
      await this.stream.repair();
      throw error;
    }
  }

  async read(backlog: Backlog, cursor: number): Promise<Reading> {
    // Another replica may have had a turn since the backlog was looked at.
    const { waiting } = backlog.lastDelivered === cursor ? backlog : await this.backlog();
    return new Reading(this.bus, this.stream, waiting, cursor);
  }
}

/** One turn's messages. Of each, only the address for its acknowledgement is kept. */
export class Reading {
  private readonly replies: string[] = [];

  constructor(
    private readonly bus: Bus,
    private readonly stream: RecordStream,
    private waiting: number,
    /** To pass to the next `read`, on whichever replica. */
    public cursor: number,
  ) {}

  /** All that was waiting at its start has been read. */
  get isWhole(): boolean {
    return this.waiting === 0;
  }

  async *messages(hasRoom: () => boolean): AsyncGenerator<NumberedMessage> {
    while (this.waiting > 0 && this.replies.length < MOST_IN_A_READING && hasRoom()) {
      // The client stops listening once it has all that was waiting. If it asked for more, a message
      // that came just then would go unheard, and count as lag until its redelivery.
      const wanted = Math.min(BATCH, this.waiting);
      const pulled = await this.pull(wanted);
      this.waiting = pulled.length < wanted ? 0 : this.waiting - wanted;
      for (const message of pulled.sort((left, right) => left.seq - right.seq)) {
        const { seq: sequence, info, redelivered } = message;
        if (sequence > this.cursor + 1) yield* this.skippedBefore(sequence);
        yield { sequence, at: info.timestampNanos / 1e6, read: () => toRecordMessage(message) };
        // A first delivery below the cursor means that the stream was made anew.
        if (sequence > this.cursor || !redelivered) this.cursor = sequence;
      }
    }
  }

  acknowledge(): void {
    for (const reply of this.replies) this.bus.connection.publish(reply, '+ACK');
  }

  giveBack(): void {
    for (const reply of this.replies) this.bus.connection.publish(reply, '-NAK');
  }

  private async pull(count: number): Promise<JsMsg[]> {
    const { jetStream, settings } = this.stream;
    // The newer consumer API always waits for a full batch or its deadline.
    const batch: QueuedIterator<JsMsg> = jetStream.fetch(settings.name, ANOMALY_CONSUMER, {
      batch: count,
      no_wait: true,
    });
    const giveUp = setTimeout(() => batch.stop(), PULL_TIMEOUT_MS);
    const messages: JsMsg[] = [];
    try {
      for await (const message of batch) {
        messages.push(message);
        this.replies.push((message as JsMsg & { reply: string }).reply);
      }
      return messages;
    } finally {
      clearTimeout(giveUp);
    }
  }

  /** Those that were handed out and never finished. Their redelivery would come too late. */
  private async *skippedBefore(next: number): AsyncGenerator<NumberedMessage> {
    const { manager, settings } = this.stream;
    const first = Math.max(this.cursor, next - ANOMALY_UNACKNOWLEDGED_MESSAGES) + 1;
    for (let sequence = first; sequence < next; sequence++) {
      const stored = await manager.streams.getMessage(settings.name, { seq: sequence }).catch(unlessMissing);
      if (stored) yield { sequence, at: stored.time.getTime(), read: () => toRecordMessage(stored) };
    }
  }
}
