import type { ByAdmin, ChangeEvent } from '@toolwarden/contracts';
import { redactSecrets } from '@toolwarden/detectors';
import { type Span, traceFields } from '@toolwarden/telemetry';
import { v7 as timeOrderedUuid } from 'uuid';

export type Author = ByAdmin & { span: Span };

/** For what a member does outside the configuration that `control` keeps. */
export function changeEvent(
  { workspace_id, actor, span }: Author,
  action: string,
  { id, name }: ChangeEvent['resource'],
  details: ChangeEvent['details'] = {},
): ChangeEvent {
  return {
    version: 1,
    id: timeOrderedUuid(),
    type: 'change',
    workspace_id,
    at: new Date().toISOString(),
    action,
    actor,
    resource: { id, name: redactSecrets(name) },
    details,
    ...traceFields(span),
  };
}
