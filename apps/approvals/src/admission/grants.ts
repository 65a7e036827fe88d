import { Injectable } from '@nestjs/common';
import type { Admission, Decision, Hold } from '@toolwarden/contracts';
import type { Span } from '@toolwarden/telemetry';
import type { EntityManager } from 'typeorm';
import { ApprovalReader, toApprovalId } from '../lifecycle/approval-reader';
import { type ApprovalRow, IS_LIVE, statusOf, updateApprovals } from '../lifecycle/approval-row';
import { joinRuns } from '../lifecycle/runs';
import { Steps } from '../lifecycle/steps';
import { approved, notSpent, outOfScope } from './answers';
import { GrantClaims } from './grant-claims';
import { Holds } from './holds';
import { Raced } from './raced';

/** Runs in the transaction that consumes the grant, and gives the decision. */
type OnConsumed = (manager: EntityManager, grant: ApprovalRow) => Promise<Decision>;

const SPENDABLE = `id = $1 AND state = 'approved' AND subject = $2 AND call_digest = $3
  AND (terms ->> 'reviewers')::int >= $4 AND ${IS_LIVE}`;

@Injectable()
export class Grants {
  constructor(
    private readonly claims: GrantClaims,
    private readonly reader: ApprovalReader,
    private readonly holds: Holds,
    private readonly steps: Steps,
  ) {}

  async spend(
    admission: Admission,
    hold: Hold,
    presented: string,
    span: Span,
    onConsumed: OnConsumed,
  ): Promise<Decision> {
    const { decision, call } = admission;
    const id = toApprovalId(presented);
    if (id === undefined) return outOfScope(decision);

    if (!call.dry_run) {
      const claim = await this.claims.claim(id, admission);
      if (claim[0] === 'misfit') return outOfScope(decision);
      if (claim[0] === 'spent')
        return notSpent(decision, { id, state: 'consumed', reason: null, expires_at: claim[1] });
      if (claim[0] === 'taken') throw new Raced();
      const confirmed = claim[0] === 'won' && (await this.confirm(id, admission, hold, span, onConsumed));
      if (confirmed) return confirmed;
    }

    // Redis does not know the grant, or was wrong about it.
    const found = await this.reader.byId(id);
    if (found?.call_digest !== admission.call_digest) return outOfScope(decision);
    const approval = await this.holds.join(found, admission, hold, span);
    if (approval.state !== 'approved') return notSpent(decision, statusOf(approval));
    if (call.dry_run) return approved(decision, statusOf(approval));
    await this.claims.arm(approval);
    throw new Raced();
  }

  /** The one statement that makes a grant single-use, whatever Redis believes. */
  private async confirm(
    id: string,
    admission: Admission,
    { terms }: Hold,
    span: Span,
    onConsumed: OnConsumed,
  ): Promise<Decision | undefined> {
    let decision: Decision | undefined;
    try {
      decision = await this.steps.take(span, async ({ manager, record }) => {
        const values = [id, admission.subject, admission.call_digest, terms.reviewers];
        const [grant] = await updateApprovals(manager, `state = 'consumed'`, SPENDABLE, values);
        if (!grant) return undefined;
        await joinRuns(manager, grant, admission.call);
        // One runner may ask and another spend, and this event tells of the one that spent.
        record({ ...grant, held: admission.told });
        return onConsumed(manager, grant);
      });
      return decision;
    } finally {
      // After an error even the commit is in doubt, so the next runner must ask PostgreSQL.
      if (decision) this.claims.markSpent(id);
      else this.claims.forget(id);
    }
  }
}
