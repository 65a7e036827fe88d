import type { Approval, ReviewDecision } from '@toolwarden/contracts';
import { ControlDoor, FIREWALL } from '../doors/control-door';
import { approvalLines } from '../terminal/approval-text';
import { note, type Output } from '../terminal/output';

export const APPROVALS = `${FIREWALL}/approvals`;

const pathOf = (id: string) => `${APPROVALS}/${encodeURIComponent(id)}`;

export async function listApprovals(
  output: Output,
  { state, subject, limit }: { state: string; subject?: string; limit: number },
): Promise<void> {
  const filters = { ...(state !== 'all' && { state }), ...(subject && { subject }) };
  const found = await ControlDoor.open().all<Approval>(APPROVALS, filters, limit + 1);
  output.list(found.slice(0, limit), ['ID', 'STATE', 'HELD AT', 'SUBJECT', 'TOOL', 'TARGET'], (approval) => [
    approval.id,
    approval.rule_changed && approval.state === 'pending' ? 'pending, rule changed' : approval.state,
    approval.created_at,
    approval.subject,
    approval.tool_name,
    approval.target,
  ]);
  if (found.length > limit) note(`There are more than ${limit}; raise --limit to see them.`);
}

export async function showApproval(
  output: Output,
  id: string,
  { reveal }: { reveal?: boolean },
): Promise<void> {
  const control = ControlDoor.open();
  if (reveal) await control.confirmChange("Show this call's secrets?");
  const approval = await (reveal
    ? control.send<Approval>('POST', `${pathOf(id)}/reveal`)
    : control.get<Approval>(pathOf(id)));
  output.result(approval, approvalLines(approval));
}

const QUESTIONS = {
  approve: 'Approve this call?',
  reject: 'Reject this call?',
  revoke: 'Revoke this approval?',
};

function reviewing(decision: ReviewDecision) {
  return async (output: Output, id: string, { reason }: { reason?: string }): Promise<void> => {
    const control = ControlDoor.open();
    await control.confirmChange(QUESTIONS[decision], async () =>
      approvalLines(await control.get(pathOf(id))),
    );
    const approval = await control.send<Approval>('POST', `${pathOf(id)}/${decision}`, { reason });
    output.result(approval, `${approval.id} ${resultOf(decision, approval)}.`);
  };
}

function resultOf(decision: ReviewDecision, { state, reviewers }: Approval): string {
  if (state === 'pending') return `has your approval, and needs ${reviewers} in all`;
  return decision === 'revoke' && state === 'consumed'
    ? 'was already used, and now covers no more retries'
    : `is ${state}`;
}

export const approve = reviewing('approve');
export const reject = reviewing('reject');
export const revoke = reviewing('revoke');
