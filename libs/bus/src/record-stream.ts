import { Batcher } from '@toolwarden/batching';
import { type AuditEvent, messageOf, Refusal, type StreamStatus } from '@toolwarden/contracts';
import { type JetStreamClient, type JetStreamManager, NatsError } from 'nats';
import type { Bus } from './bus';
import { outlastElection } from './elections';
import type { StreamSettings } from './settings';
import { ANOMALY_CONSUMER, AUDIT_CONSUMER, declareStream, resizeStream } from './stream-declaration';
import { isCrowded, recordSubject, workspacesOverShare } from './stream-shares';

const ACK_TIMEOUT_MS = 2_000;
const MESSAGE_BYTES = 256 * 1024;

interface Entry {
  workspaceId: string;
  line: string;
}

/** The JetStream stream that carries events to `audit` and `anomaly`. A message is JSON Lines of one workspace. */
export class RecordStream {
  readonly jetStream: JetStreamClient;
  /** By this replica, since it started. */
  appendedBytes = 0;
  private readonly batcher = new Batcher((entries: Entry[]) => this.publish(entries), { fullAt: 32 });
  private repairing: Promise<void> | undefined;

  private constructor(
    private readonly bus: Bus,
    readonly manager: JetStreamManager,
    readonly settings: StreamSettings,
  ) {
    this.jetStream = bus.connection.jetstream({ timeout: ACK_TIMEOUT_MS });
  }

  static async open(bus: Bus, settings: StreamSettings): Promise<RecordStream> {
    const manager = await bus.connection.jetstreamManager({ checkAPI: false });
    const stream = new RecordStream(bus, manager, settings);
    try {
      await outlastElection(async () => {
        await declareStream(manager, bus.prefix, settings);
        await resizeStream(manager, settings);
      });
    } catch (error) {
      throw new Refusal(
        'unavailable',
        `cannot set up the JetStream stream ${settings.name}: ${messageOf(error)}`,
      );
    }
    return stream;
  }

  /** Resolves only once JetStream has acknowledged the event. */
  async append(event: AuditEvent): Promise<void> {
    const entry = { workspaceId: event.workspace_id, line: JSON.stringify(event) };
    const failures = await this.batcher.add(entry);
    if (!failures.has(entry)) return;
    const cause = failures.get(entry);
    const isFull = cause instanceof NatsError && /maximum bytes/.test(cause.api_error?.description ?? '');
    if (!isFull) void this.repair();
    const why = isFull ? 'the event stream is full' : 'the event stream does not answer';
    throw new Refusal('unavailable', `the event could not be recorded: ${why}`, { cause });
  }

  async status(): Promise<StreamStatus> {
    const { name } = this.settings;
    const [{ state, config }, lag, anomaly_lag] = await Promise.all([
      this.manager.streams.info(name),
      this.lagOf(AUDIT_CONSUMER),
      this.lagOf(ANOMALY_CONSUMER),
    ]);
    return { name, bytes: state.bytes, max_bytes: config.max_bytes, lag, anomaly_lag };
  }

  async workspacesOverShare(): Promise<Set<string>> {
    const { name } = this.settings;
    if (!isCrowded(await this.manager.streams.info(name))) return new Set();
    return workspacesOverShare(await this.manager.streams.info(name, { subjects_filter: '>' }));
  }

  async lagOf(consumer: string): Promise<number> {
    const { num_pending, num_ack_pending } = await this.manager.consumers.info(this.settings.name, consumer);
    return num_pending + num_ack_pending;
  }

  /** NATS may have come back without its data. */
  repair(): Promise<void> {
    return (this.repairing ??= declareStream(this.manager, this.bus.prefix, this.settings)
      .catch(() => undefined)
      .finally(() => (this.repairing = undefined)));
  }

  private async publish(entries: Entry[]): Promise<Map<Entry, unknown>> {
    const failures = new Map<Entry, unknown>();
    const sent = packMessages(entries).map(async (message) => {
      const { workspaceId, members } = message;
      const payload = payloadOf(message);
      this.appendedBytes += payload.length;
      try {
        await this.jetStream.publish(recordSubject(this.bus.prefix, workspaceId, payload.length), payload);
      } catch (error) {
        for (const member of members) failures.set(member, error);
      }
    });
    await Promise.all(sent);
    return failures;
  }
}

interface Message {
  workspaceId: string;
  members: Entry[];
  bytes: number;
}

function payloadOf({ members, bytes }: Message): Buffer {
  const payload = Buffer.allocUnsafe(bytes - 1).fill('\n');
  let offset = 0;
  for (const { line } of members) offset += payload.write(line, offset) + 1;
  return payload;
}

function packMessages(entries: Entry[]): Message[] {
  const messages: Message[] = [];
  const open = new Map<string, Message>();
  for (const entry of entries) {
    const bytes = Buffer.byteLength(entry.line) + 1;
    let message = open.get(entry.workspaceId);
    if (!message || message.bytes + bytes > MESSAGE_BYTES) {
      message = { workspaceId: entry.workspaceId, members: [], bytes: 0 };
      open.set(entry.workspaceId, message);
      messages.push(message);
    }
    message.members.push(entry);
    message.bytes += bytes;
  }
  return messages;
}
