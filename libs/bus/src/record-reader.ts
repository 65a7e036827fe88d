import type { JsMsg, QueuedIterator } from 'nats';
import { type RecordMessage, toRecordMessage } from './record-consumer';
import type { RecordStream } from './record-stream';
import { ANOMALY_CONSUMER, UNACKNOWLEDGED_MESSAGES, unlessMissing } from './stream-declaration';

export interface NumberedMessage {
  sequence: number;
  /** When the stream took it. */
  at: number;
  read(): RecordMessage;
}

export interface Reading {
  messages: NumberedMessage[];
  /** To pass to the next `read`, on whichever replica. */
  cursor: number;
  isFull: boolean;
  acknowledge(): void;
  giveBack(): void;
}

const BATCH = 128;
const PULL_TIMEOUT_MS = 2_000;

/**
 * Reads the stream in its order, for replicas that take turns. A message may come twice, but
 * never ahead of an earlier one, not even one that a dead replica took with it.
 */
export class RecordReader {
  private readonly name: string;

  constructor(private readonly stream: RecordStream) {
    this.name = stream.settings.name;
  }

  async isCaughtUp(): Promise<boolean> {
    try {
      return (await this.stream.lagOf(ANOMALY_CONSUMER)) === 0;
    } catch (error) {
      await this.stream.repair();
      throw error;
    }
  }

  async read(cursor: number): Promise<Reading> {
    const pulled = (await this.pull()).sort((left, right) => left.seq - right.seq);
    const last = pulled.at(-1);
    const skipped = last ? await this.skipped(cursor, last.seq, new Set(pulled.map(({ seq }) => seq))) : [];
    const delivered = pulled.map((message) => ({
      sequence: message.seq,
      at: message.info.timestampNanos / 1e6,
      read: () => toRecordMessage(message),
    }));
    return {
      messages: [...skipped, ...delivered].sort((left, right) => left.sequence - right.sequence),
      // A first delivery below the cursor means that the stream was made anew.
      cursor: last && (last.seq > cursor || !last.redelivered) ? last.seq : cursor,
      isFull: pulled.length === BATCH,
      acknowledge: () => pulled.forEach((message) => message.ack()),
      giveBack: () => pulled.forEach((message) => message.nak()),
    };
  }

  private async pull(): Promise<JsMsg[]> {
    // The client stops listening once it has all that was waiting. If it asked for more, a message
    // that came just then would go unheard, and count as lag until its redelivery.
    const waiting = await this.stream.manager.consumers.info(this.name, ANOMALY_CONSUMER);
    const wanted = Math.min(BATCH, waiting.num_pending || waiting.num_ack_pending);
    if (wanted === 0) return [];
    // The newer consumer API always waits for a full batch or its deadline.
    const batch: QueuedIterator<JsMsg> = this.stream.jetStream.fetch(this.name, ANOMALY_CONSUMER, {
      batch: wanted,
      no_wait: true,
    });
    const giveUp = setTimeout(() => batch.stop(), PULL_TIMEOUT_MS);
    const messages: JsMsg[] = [];
    try {
      for await (const message of batch) messages.push(message);
      return messages;
    } finally {
      clearTimeout(giveUp);
    }
  }

  /** Those that were handed out and never finished. Their redelivery would come too late. */
  private async skipped(cursor: number, last: number, pulled: Set<number>): Promise<NumberedMessage[]> {
    const found: NumberedMessage[] = [];
    for (let sequence = Math.max(cursor, last - UNACKNOWLEDGED_MESSAGES) + 1; sequence < last; sequence++) {
      if (pulled.has(sequence)) continue;
      const { streams } = this.stream.manager;
      const stored = await streams.getMessage(this.name, { seq: sequence }).catch(unlessMissing);
      if (stored) found.push({ sequence, at: stored.time.getTime(), read: () => toRecordMessage(stored) });
    }
    return found;
  }
}
