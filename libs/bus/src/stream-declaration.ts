import {
  AckPolicy,
  DiscardPolicy,
  type JetStreamManager,
  nanos,
  NatsError,
  RetentionPolicy,
  StorageType,
} from 'nats';
import type { StreamSettings } from './settings';

export const AUDIT_CONSUMER = 'audit';
export const ANOMALY_CONSUMER = 'anomaly';
export const CONSUMERS = [AUDIT_CONSUMER, ANOMALY_CONSUMER];

const REDELIVERY_MS = 10_000;
const UNACKNOWLEDGED_MESSAGES = 512;
/** `anomaly` acknowledges some seconds' messages at a time. */
export const ANOMALY_UNACKNOWLEDGED_MESSAGES = 8_192;

/** Creates whatever is missing. The stream keeps each message until `trimStream` deletes it. */
export async function declareStream(
  manager: JetStreamManager,
  prefix: string,
  settings: StreamSettings,
): Promise<void> {
  if (settings.declares === false) return;
  const { name } = settings;
  const subject = `${prefix}.record.>`;
  const create = () =>
    manager.streams
      .add({
        name,
        subjects: [subject],
        ...sizeOf(settings),
        retention: RetentionPolicy.Limits,
        discard: DiscardPolicy.New,
        storage: StorageType.File,
      })
      // Another replica may have been quicker.
      .catch(
        async (error: unknown) =>
          (await manager.streams.info(name).catch(unlessMissing)) ?? Promise.reject(error as Error),
      );

  const { config } = (await manager.streams.info(name).catch(unlessMissing)) ?? (await create());
  if (config.subjects.join() !== subject) {
    throw new Error('it belongs to another subject prefix; set TOOLWARDEN_STREAM_NAME');
  }
  for (const consumer of CONSUMERS) {
    if (await manager.consumers.info(name, consumer).catch(unlessMissing)) continue;
    await manager.consumers.add(name, {
      durable_name: consumer,
      ack_policy: AckPolicy.Explicit,
      ack_wait: nanos(REDELIVERY_MS),
      max_ack_pending:
        consumer === ANOMALY_CONSUMER ? ANOMALY_UNACKNOWLEDGED_MESSAGES : UNACKNOWLEDGED_MESSAGES,
    });
  }
}

/** A lower limit waits until the stream is within it, since the server would drop events to get there. */
export async function resizeStream(manager: JetStreamManager, settings: StreamSettings): Promise<void> {
  if (settings.declares === false) return;
  const { config, state } = await manager.streams.info(settings.name);
  const differs = config.max_bytes !== settings.maxBytes || config.num_replicas !== settings.replicas;
  if (differs && state.bytes <= settings.maxBytes)
    await manager.streams.update(settings.name, sizeOf(settings));
}

const sizeOf = ({ maxBytes, replicas }: StreamSettings) => ({ max_bytes: maxBytes, num_replicas: replicas });

export function unlessMissing(error: unknown): undefined {
  if (error instanceof NatsError && error.api_error?.code === 404) return undefined;
  throw error;
}
