import type { ApprovalEvent, Finding, FindingEvent, FindingNotice, Webhook } from '@toolwarden/contracts';
import { publicData, topicOf } from '../lifecycle/approval-event';
import { approvalMessage, findingMessage } from './slack';

export interface Notice {
  workspace_id: string;
  type: string;
  approval_id?: string;
  finding?: Finding;
  event: ApprovalEvent | FindingEvent;
}

export function approvalNotice(event: ApprovalEvent): Notice {
  return { workspace_id: event.workspace_id, type: topicOf(event), approval_id: event.approval_id, event };
}

const findingTopicOf = ({ data }: FindingEvent) => `anomaly.${data.kind}`;

export function findingNotice({ workspace_id, event }: FindingNotice): Notice {
  return { workspace_id, type: findingTopicOf(event), finding: event.data, event };
}

export function noticeBody(format: Webhook['format'], event: Notice['event']): string {
  const isFinding = 'specversion' in event;
  if (format === 'slack')
    return JSON.stringify(isFinding ? findingMessage(event.data) : approvalMessage(event));
  // A finding's notice is its CloudEvent, which with a timestamp is a Standard Webhooks payload too.
  return JSON.stringify(
    isFinding
      ? { ...event, timestamp: event.time }
      : { type: topicOf(event), timestamp: event.at, data: publicData(event) },
  );
}
