import { headers } from 'nats';
import type { Bus } from './bus';

export interface Announcement<Data> {
  id: string;
  workspaceId: string;
  /** Such as `approval.pending`; it ends both the NATS subject and the event's type. */
  topic: string;
  /** The id of what it is about. */
  about: string;
  at: string;
  traceparent?: string | undefined;
  data: Data;
}

const TYPE_PREFIX = 'toolwarden.';

export function cloudEvent<Data>({
  id,
  workspaceId,
  topic,
  about,
  at,
  traceparent,
  data,
}: Announcement<Data>) {
  return {
    specversion: '1.0',
    id,
    source: `/workspaces/${workspaceId}`,
    type: TYPE_PREFIX + topic,
    subject: about,
    time: at,
    datacontenttype: 'application/json',
    traceparent,
    data,
  } as const;
}

/** Publishes a structured CloudEvent to the workspace's watchers. Whoever is not connected misses it. */
export function announce(bus: Bus, workspaceId: string, event: { type: string }): void {
  const options = { headers: headers() };
  options.headers.set('Content-Type', 'application/cloudevents+json');
  const topic = event.type.slice(TYPE_PREFIX.length);
  bus.connection.publish(`${bus.prefix}.events.${workspaceId}.${topic}`, JSON.stringify(event), options);
}
