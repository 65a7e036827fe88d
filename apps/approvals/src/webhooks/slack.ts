import type { ApprovalEvent, ApprovalState, Finding } from '@toolwarden/contracts';
import { printable } from '@toolwarden/text';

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

export function approvalMessage(event: ApprovalEvent): object {
  return message(HEADLINES[event.state], `toolwarden approvals show ${event.approval_id}`, {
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
  });
}

export function findingMessage(finding: Finding): object {
  const { kind, state, severity, finding_id } = finding;
  return message(`Anomaly ${state}: ${kind}, ${severity}`, `toolwarden anomalies show ${finding_id}`, {
    What: finding.explanation,
    Tool: finding.tool_name,
    Subjects: finding.subjects.join(', '),
    Runs: finding.run_ids.join(', '),
    Since: finding.at,
  });
}

/** The agent's text is only ever in plain-text fields, where it makes no link, mention or markup. */
function message(
  headline: string,
  command: string,
  facts: Record<string, string | null | undefined>,
): object {
  const fields = Object.entries(facts).flatMap(([name, value]) =>
    value ? { type: 'plain_text', text: `${name}: ${forSlack(value)}`, emoji: false } : [],
  );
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
