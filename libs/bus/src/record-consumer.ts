import { Batcher } from '@toolwarden/batching';
import type { ConsumerMessages, JsMsg } from 'nats';
import { outlastElection } from './elections';
import type { RecordStream } from './record-stream';
import { AUDIT_CONSUMER } from './stream-declaration';

export interface RecordMessage {
  workspaceId: string;
  lines: string[];
}

export interface RecordLines {
  workspaceId: string;
  lines: Buffer[];
}

const LINE_FEED = 10;
// A quiet record is fresh within moments. A busy one waits longer, since large batches cost less for each event.
const LINGER_MS = { least: 20, most: 300, perMessage: 20 };
const RETRY_DELAY_MS = 1_000;
// Short, because after a lost pull request nothing arrives until it expires.
const PULL_EXPIRY_MS = 2_000;

/** Hands the stream's messages to `store` in batches, and acknowledges them only after it succeeded. */
export class RecordConsumer {
  private readonly batcher = new Batcher((messages: JsMsg[]) => this.storeAndAcknowledge(messages), {
    lingerMs: () =>
      Math.min(Math.max(this.lastBatchSize * LINGER_MS.perMessage, LINGER_MS.least), LINGER_MS.most),
  });
  private lastBatchSize = 0;
  private repairs: NodeJS.Timeout | undefined;
  private subscription: ConsumerMessages | undefined;

  constructor(
    private readonly stream: RecordStream,
    private readonly store: (messages: RecordLines[]) => Promise<void>,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  async start(): Promise<void> {
    const consumer = await outlastElection(() =>
      this.stream.jetStream.consumers.get(this.stream.settings.name, AUDIT_CONSUMER),
    );
    this.subscription = await consumer.consume({
      max_messages: 256,
      expires: PULL_EXPIRY_MS,
      callback: (message) => void this.batcher.add(message).catch(this.onFailure),
    });
    this.repairs = setInterval(() => void this.stream.repair(), PULL_EXPIRY_MS);
  }

  async stop(): Promise<void> {
    clearInterval(this.repairs);
    await this.subscription?.close();
    await this.batcher.idle();
  }

  private async storeAndAcknowledge(messages: JsMsg[]): Promise<void> {
    this.lastBatchSize = messages.length;
    try {
      await this.store(messages.map(toRecordLines));
      for (const message of messages) message.ack();
    } catch (error) {
      this.onFailure(error);
      for (const message of messages) message.nak(RETRY_DELAY_MS);
    }
  }
}

const workspaceIn = (subject: string) => subject.slice(subject.lastIndexOf('.') + 1);

export function toRecordMessage(message: Pick<JsMsg, 'subject' | 'string'>): RecordMessage {
  return { workspaceId: workspaceIn(message.subject), lines: message.string().split('\n') };
}

export function toRecordLines({ subject, data }: Pick<JsMsg, 'subject' | 'data'>): RecordLines {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  const lines: Buffer[] = [];
  for (let start = 0, end = 0; end >= 0; start = end + 1) {
    end = bytes.indexOf(LINE_FEED, start);
    lines.push(bytes.subarray(start, end < 0 ? undefined : end));
  }
  return { workspaceId: workspaceIn(subject), lines };
}
