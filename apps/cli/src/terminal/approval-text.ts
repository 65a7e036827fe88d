import type { Approval } from '@toolwarden/contracts';
import { type Cell, columns } from './output';
import { describeRisk } from './tally';

/** All of the call, since whatever was left out would be approved unseen. */
export function approvalLines(approval: Approval): string[] {
  const { state, reviewers, reviews, exception, artifact, rule, policy } = approval;
  const approvedBy = reviews.filter(({ decision }) => decision === 'approve').length;
  const rows: Cell[][] = [
    ['Approval', approval.id],
    [
      'State',
      state === 'pending' && reviewers > 1 ? `pending, with ${approvedBy} of ${reviewers} approvals` : state,
    ],
    ['Reason', approval.reason],
    ['Tool', `${approval.tool_name}, on the ${approval.stage} stage`],
    ['Effects', approval.effects.length > 0 ? describeRisk(approval) : undefined],
    ['Skill', approval.skill_name],
    ['Target', approval.target],
    ['Artifact', artifact && `${artifact}${approval.artifact_verified ? '' : ' (as the agent states it)'}`],
    ['Destination', approval.destination],
    ['Directory', approval.cwd],
    ['Subject', approval.subject],
    ['Exception', exception && `${exception.reason} (granted by ${exception.granted_by})`],
    ['Run', approval.run_id],
    ['Session', approval.session_id],
    ['Rule', rule && `${rule.label}, in the policy ${policy?.name}`],
    [
      'Warning',
      approval.rule_changed ? 'the rule was edited or removed since this call was held' : undefined,
    ],
    [
      'Masked',
      approval.masked ? 'parts that look like secrets; an admin sees them with --reveal' : undefined,
    ],
    ['Held at', approval.created_at],
    ['Expires at', state === 'pending' || state === 'approved' ? approval.expires_at : undefined],
    ['Grant', state === 'pending' ? grantTerms(approval) : undefined],
    ...reviews.map(({ decision, reviewer, at, reason }) => [
      'Review',
      `${decision} by ${reviewer.name} at ${at}${reason ? `: ${reason}` : ''}`,
    ]),
  ];
  return [
    ...columns(rows.filter(([, value]) => value)),
    '',
    'Arguments:',
    ...JSON.stringify(approval.arguments, null, 2).split('\n'),
  ];
}

function grantTerms({ ttl_seconds, retries }: Approval): string {
  return `one run within ${ttl_seconds} s${retries > 0 ? `, and up to ${retries} more after transient errors` : ''}`;
}
