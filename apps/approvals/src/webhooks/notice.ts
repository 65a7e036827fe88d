import type { ApprovalEvent, ApprovalState, Webhook } from '@toolwarden/contracts';
import { printable } from '@toolwarden/text';
import { publicData, topicOf } from '../lifecycle/approval-event';

export function noticeBody(format: Webhook['format'], event: ApprovalEvent): string {
  const notice =
    format === 'slack'
      ? slackMessage(event)
      : { type: topicOf(event), timestamp: event.at, data: publicData(event) };
  return JSON.stringify(notice);
}

const HEADLINES: Record<ApprovalState, string> = {
  pending: 'A call waits for approval',
  approved: 'A call was approved',
  rejected: 'A call was rejected',
  expired: 'An approval has expired',
  revoked: 'An approval was revoked',
  consumed: 'An approved call was allowed to run',
};

// Slack refuses a field above 2,000 characters, and an escape makes five of one.
const FIELD_LENGTH = 300;

/** The agent's text is only ever in plain-text fields, where it makes no link, mention or markup. */
function slackMessage(event: ApprovalEvent): object {
  const fields = Object.entries({
    Tool: event.tool_name,
    Target: event.target,
    Artifact: event.artifact,
    Subject: event.subject,
    Run: event.run_id ?? event.session_id,
    Rule: event.rule?.label,
    Exception: event.exception?.reason,
    Reviewer: event.reviewer?.name,
    Reason: event.reason,
    Until: event.state === 'pending' || event.state === 'approved' ? event.expires_at : undefined,
  }).flatMap(([name, value]) =>
    value ? { type: 'plain_text', text: `${name}: ${forSlack(value)}`, emoji: false } : [],
  );

  const headline = HEADLINES[event.state];
  const command = `toolwarden approvals show ${event.approval_id}`;
  return {
    text: `${headline}: ${command}`,
    unfurl_links: false,
    blocks: [
      { type: 'section', text: { type: 'mrkdwn', text: `*${headline}*\n\`${command}\`` } },
      { type: 'section', fields },
    ],
  };
}

function forSlack(text: string): string {
  const line = printable(text);
  const short = line.length > FIELD_LENGTH ? `${line.slice(0, FIELD_LENGTH).toWellFormed()}… (cut)` : line;
  return short.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
