import { type ApprovalState, Refusal, type Review, type Reviewer } from '@toolwarden/contracts';
import { type ApprovalRow, approversOf, isOpen, revocationOf } from '../lifecycle/approval-row';

// While it stands, the same call is refused with the reviewer's words instead of being held again.
const REJECTION_SECONDS = 900;

export interface NextState {
  state: ApprovalState;
  reason: string | null;
  /** From now. Null leaves the expiry as it is. */
  seconds: number | null;
}

const hasApproved = ({ reviews }: ApprovalRow, { member_id }: Reviewer) =>
  reviews.some((review) => review.decision === 'approve' && review.reviewer.member_id === member_id);

/** What a review makes of an approval. Undefined if it changes nothing. */
export function nextState(
  approval: ApprovalRow,
  { decision, reviewer, reason }: Review,
): NextState | undefined {
  const { state, terms, reviews } = approval;
  // What ran stays consumed, but the retries that it has left can still be withdrawn.
  if (decision === 'revoke' && state === 'consumed' && terms.retries > 0 && !revocationOf(approval))
    return { state, reason: approval.reason, seconds: null };
  if (decision === 'revoke')
    return isOpen(approval) ? { state: 'revoked', reason, seconds: null } : undefined;
  if (state !== 'pending') return undefined;
  if (decision === 'reject') return { state: 'rejected', reason, seconds: REJECTION_SECONDS };

  if (terms.reviewers > 1 && reviewer.member_id === undefined)
    throw new Refusal(
      'forbidden',
      `this call needs ${terms.reviewers} different members, and the reviewer is no member`,
    );
  if (hasApproved(approval, reviewer)) return undefined;
  return approversOf(reviews).length + 1 >= terms.reviewers
    ? { state: 'approved', reason, seconds: terms.ttl_seconds }
    : { state, reason: approval.reason, seconds: null };
}

/** Whether the approval already is what the review asks for, so that repeating a review is no error. */
export function agreesWith(approval: ApprovalRow, { decision, reviewer }: Review): boolean {
  const { state } = approval;
  if (decision === 'reject') return state === 'rejected';
  if (state === 'revoked' || revocationOf(approval)) return decision === 'revoke';
  if (decision === 'revoke') return false;
  return state === 'pending' ? hasApproved(approval, reviewer) : state === 'approved' || state === 'consumed';
}
