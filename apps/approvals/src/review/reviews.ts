import { Injectable } from '@nestjs/common';
import { stillReviewing } from '@toolwarden/configuration';
import { Refusal, type Review, type ReviewRequest } from '@toolwarden/contracts';
import { redactSecrets } from '@toolwarden/detectors';
import type { Span } from '@toolwarden/telemetry';
import type { EntityManager } from 'typeorm';
import { GrantClaims } from '../admission/grant-claims';
import { ApprovalReader } from '../lifecycle/approval-reader';
import { type ApprovalRow, IS_LIVE, SELECT_APPROVALS, updateApprovals } from '../lifecycle/approval-row';
import { type Step, Steps } from '../lifecycle/steps';
import { agreesWith, nextState } from './next-state';

const LOCK = `${SELECT_APPROVALS} WHERE workspace_id = $1 AND id = $2 FOR UPDATE`;
const ASSIGNMENTS = `state = $2, reason = $3, reviews = $4,
  expires_at = coalesce(clock_timestamp() + make_interval(secs => $5), expires_at)`;

/** People's decisions on approvals. The first to write wins. */
@Injectable()
export class Reviews {
  constructor(
    private readonly steps: Steps,
    private readonly reader: ApprovalReader,
    private readonly claims: GrantClaims,
  ) {}

  async apply(
    { workspace_id, id, decision, reviewer, reason }: ReviewRequest,
    span: Span,
  ): Promise<ApprovalRow> {
    const review: Review = {
      reviewer: { ...reviewer, name: redactSecrets(reviewer.name) },
      decision,
      reason: reason ? redactSecrets(reason) : null,
      at: new Date().toISOString(),
    };
    span.setAttributes({ 'toolwarden.approval.id': id, 'toolwarden.review.decision': decision });

    const changed = await this.steps.take(span, (step) => write(step, workspace_id, id, review));
    // If this fails, the first runner to present the grant arms it.
    if (changed?.state === 'approved') await this.claims.arm(changed).catch(() => undefined);
    if (changed) return changed;

    const approval = await this.reader.byId(id);
    if (approval && agreesWith(approval, review)) return approval;
    throw new Refusal('conflict', `the approval is already ${approval?.state}, so nothing was changed`);
  }
}

async function write(
  { manager, record }: Step,
  workspaceId: string,
  id: string,
  review: Review,
): Promise<ApprovalRow | undefined> {
  const [locked] = await manager.query<ApprovalRow[]>(LOCK, [workspaceId, id]);
  if (!locked) throw new Refusal('not_found', 'no such approval');
  const approval = locked.state === 'pending' ? await withoutLapsedVotes(manager, locked) : locked;
  const next = nextState(approval, review);
  if (!next) return undefined;

  const values = [id, next.state, next.reason, JSON.stringify([...approval.reviews, review]), next.seconds];
  const [changed] = await updateApprovals(manager, ASSIGNMENTS, `id = $1 AND ${IS_LIVE}`, values);
  // A review that leaves the state as it was has its own words, which are not the approval's.
  if (changed) record({ ...changed, reason: review.reason }, review.reviewer);
  return changed;
}

/** A member who has since been removed or made a viewer no longer counts as one of several reviewers. */
async function withoutLapsedVotes(manager: EntityManager, approval: ApprovalRow): Promise<ApprovalRow> {
  const voters = await stillReviewing(
    manager,
    approval.reviews.flatMap(({ reviewer }) => reviewer.member_id ?? []),
  );
  return {
    ...approval,
    reviews: approval.reviews.filter(({ reviewer }) => voters.includes(reviewer.member_id ?? '')),
  };
}
