import { announce, type Bus, cloudEvent } from '@toolwarden/bus';
import type { ApprovalEvent, AuditEvent, Reviewer } from '@toolwarden/contracts';
import { type Span, traceFields } from '@toolwarden/telemetry';
import { v7 as timeOrderedUuid } from 'uuid';
import { type ApprovalRow, approversOf } from './approval-row';

export function approvalEvent(
  approval: ApprovalRow,
  reviewer: Reviewer | undefined,
  span: Span,
): ApprovalEvent {
  return {
    version: 1,
    id: timeOrderedUuid(),
    type: 'approval',
    workspace_id: approval.workspace_id,
    at: approval.read_at.toISOString(),
    approval_id: approval.id,
    state: approval.state,
    reason: approval.reason,
    expires_at: approval.expires_at.toISOString(),
    reviewers: approval.terms.reviewers,
    approved_by: approversOf(approval.reviews),
    ...approval.held,
    reviewer,
    ...traceFields(span),
  };
}

export const topicOf = ({ state }: ApprovalEvent) => `approval.${state}` as const;

/** The event as watchers and webhooks get it: without the envelope, or a digest to guess arguments by. */
export function publicData(event: ApprovalEvent): object {
  const { version, id, type, at, traceparent, call_digest, ...data } = event;
  return data;
}

export function announceApproval(bus: Bus, event: AuditEvent): void {
  if (event.type !== 'approval') return;
  const { id, workspace_id: workspaceId, approval_id: about, at, traceparent } = event;
  const [topic, data] = [topicOf(event), publicData(event)];
  announce(bus, workspaceId, cloudEvent({ id, workspaceId, topic, about, at, traceparent, data }));
}
