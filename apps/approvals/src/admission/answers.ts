// Each turns the policy's own decision into the final one.
import type { ApprovalState, ApprovalStatus, Decision, Operation, ReasonCode } from '@toolwarden/contracts';

const REFUSING_STATES = {
  rejected: ['approval_rejected', 'a reviewer rejected this call'],
  revoked: ['approval_revoked', 'the approval was revoked'],
  expired: ['approval_expired', 'the approval has expired'],
  consumed: ['approval_replayed', 'the approval was already used'],
} satisfies Partial<Record<ApprovalState, [ReasonCode, string]>>;

const referenceTo = ({ id, state, expires_at }: ApprovalStatus) => ({ id, state, expires_at });

function denied(decision: Decision, reason_code: ReasonCode, reason: string): Decision {
  return { ...decision, allowed: false, verdict: 'deny', reason_code, reason };
}

/** One answer for all of these, so that it tells nothing about other subjects' approvals. */
export function outOfScope(decision: Decision): Decision {
  return denied(decision, 'approval_scope', 'the approval is not known, or is for another call or subject');
}

export function approved(decision: Decision, approval: ApprovalStatus): Decision {
  return {
    ...decision,
    allowed: true,
    verdict: 'allow',
    reason_code: 'approved',
    reason: approval.reason ? `approved: ${approval.reason}` : 'approved',
    approval: referenceTo(approval),
  };
}

/** For an approval that this call does not spend. */
export function notSpent(decision: Decision, approval: ApprovalStatus): Decision {
  const { state, reason } = approval;
  if (state === 'pending' || state === 'approved') return { ...decision, approval: referenceTo(approval) };
  const [code, words] = REFUSING_STATES[state];
  const why = reason && state !== 'consumed' ? `${words}: ${reason}` : words;
  return { ...denied(decision, code, why), approval: referenceTo(approval) };
}

export function operationConflict(decision: Decision): Decision {
  return denied(decision, 'operation_conflict', 'this operation_id was used for another call');
}

export function operationRepeated(decision: Decision, operation: Operation, why?: string): Decision {
  const told = { running: 'has no outcome yet', succeeded: 'succeeded', failed: 'failed' }[operation.state];
  const reason = `the operation was already allowed, and ${told}${why ? `; ${why}` : ''}`;
  return { ...denied(decision, 'operation_repeated', reason), operation };
}

export function retriesEnded(
  decision: Decision,
  operation: Operation,
  how: 'revoked' | 'expired',
  why?: string | null,
): Decision {
  const [code, words] = REFUSING_STATES[how];
  return {
    ...denied(decision, code, `${words}, so it covers no more retries${why ? `: ${why}` : ''}`),
    operation,
  };
}
