import { Batcher } from '@toolwarden/batching';
import { type AuditEvent, messageOf, Refusal, type StreamStatus } from '@toolwarden/contracts';
import {
  AckPolicy,
  DiscardPolicy,
  type JetStreamClient,
  type JetStreamManager,
  nanos,
  NatsError,
  RetentionPolicy,
  StorageType,
} from 'nats';
import type { Bus } from './bus';
import type { StreamSettings } from './settings';

export const AUDIT_CONSUMER = 'audit';

const ACK_TIMEOUT_MS = 2_000;
const MESSAGE_BYTES = 256 * 1024;
const REDELIVERY_MS = 10_000;
const UNACKNOWLEDGED_MESSAGES = 512;

interface Entry {
  workspaceId: string;
  line: string;
}

/** The JetStream stream that carries events to `audit`. A message is JSON Lines of one workspace. */
export class RecordStream {
  readonly jetStream: JetStreamClient;
  private readonly batcher = new Batcher((entries: Entry[]) => this.publish(entries));

  private constructor(
    private readonly bus: Bus,
    private readonly manager: JetStreamManager,
    readonly settings: StreamSettings,
  ) {
    this.jetStream = bus.connection.jetstream({ timeout: ACK_TIMEOUT_MS });
  }

  static async open(bus: Bus, settings: StreamSettings): Promise<RecordStream> {
    const manager = await bus.connection.jetstreamManager({ checkAPI: false });
    const stream = new RecordStream(bus, manager, settings);
    try {
      await stream.declare();
    } catch (error) {
      throw new Refusal(
        'unavailable',
        `cannot set up the JetStream stream ${settings.name}: ${messageOf(error)}`,
      );
    }
    return stream;
  }

  /** Resolves only once JetStream has acknowledged the event. */
  append(event: AuditEvent): Promise<void> {
    return this.appendLine(event.workspace_id, JSON.stringify(event));
  }

  async appendLine(workspaceId: string, line: string): Promise<void> {
    const entry = { workspaceId, line };
    const failures = await this.batcher.add(entry);
    if (!failures.has(entry)) return;
    const cause = failures.get(entry);
    const why = /maximum bytes/.test(messageOf(cause))
      ? 'the event stream is full'
      : 'the event stream does not answer';
    throw new Refusal('unavailable', `the event could not be recorded: ${why}`, { cause });
  }

  async status(): Promise<StreamStatus> {
    const { name } = this.settings;
    const [{ state, config }, audit] = await Promise.all([
      this.manager.streams.info(name),
      this.manager.consumers.info(name, AUDIT_CONSUMER),
    ]);
    return {
      name,
      bytes: state.bytes,
      max_bytes: config.max_bytes,
      lag: audit.num_pending + audit.num_ack_pending,
    };
  }

  /** Publishers declare the consumer too: the stream keeps a message only for consumers that exist. */
  async declare(): Promise<void> {
    const { name, replicas, maxBytes } = this.settings;
    const adjustable = {
      subjects: [`${this.bus.prefix}.record.*`],
      max_bytes: maxBytes,
      num_replicas: replicas,
    };
    const existing = await this.manager.streams.info(name).catch(unlessMissing);
    if (!existing) {
      const policies = {
        retention: RetentionPolicy.Interest,
        discard: DiscardPolicy.New,
        storage: StorageType.File,
      };
      await this.manager.streams.add({ name, ...adjustable, ...policies });
    } else if (existing.config.subjects.join() !== adjustable.subjects.join()) {
      throw new Error('it belongs to another subject prefix; set TOOLWARDEN_STREAM_NAME');
    } else if (existing.config.max_bytes !== maxBytes || existing.config.num_replicas !== replicas) {
      await this.manager.streams.update(name, adjustable);
    }

    if (await this.manager.consumers.info(name, AUDIT_CONSUMER).catch(unlessMissing)) return;
    await this.manager.consumers.add(name, {
      durable_name: AUDIT_CONSUMER,
      ack_policy: AckPolicy.Explicit,
      ack_wait: nanos(REDELIVERY_MS),
      max_ack_pending: UNACKNOWLEDGED_MESSAGES,
    });
  }

  private async publish(entries: Entry[]): Promise<Map<Entry, unknown>> {
    const failures = new Map<Entry, unknown>();
    const sent = packMessages(entries).map(async ({ workspaceId, members }) => {
      const payload = Buffer.from(members.map(({ line }) => line).join('\n'));
      try {
        await this.jetStream.publish(`${this.bus.prefix}.record.${workspaceId}`, payload);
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

function unlessMissing(error: unknown): undefined {
  if (error instanceof NatsError && error.api_error?.code === 404) return undefined;
  throw error;
}
