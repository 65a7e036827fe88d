import type { ChangeEvent } from '@toolwarden/contracts';
import { changeEvent } from '@toolwarden/service';
import { NO_SPAN } from '@toolwarden/telemetry';
import { type IncomingEvent, isReadable, readEvent } from './incoming-event';

const AUDIT = { kind: 'system', id: null, name: 'audit' } as const;

/** What `audit` has to say of the record goes straight into it, and not by the stream. */
export function ownEvent(
  workspace_id: string,
  action: string,
  details: ChangeEvent['details'],
  fixedId?: string,
): IncomingEvent {
  const resource = { id: workspace_id, name: 'record' };
  const event = changeEvent({ workspace_id, actor: AUDIT, span: NO_SPAN }, action, resource, details);
  event.id = fixedId ?? event.id;
  const read = readEvent(workspace_id, Buffer.from(JSON.stringify(event)));
  if (isReadable(read)) return read;
  throw new Error(`${action} cannot be recorded: ${read.cause}`);
}
