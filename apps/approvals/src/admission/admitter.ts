import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { Admission, Decision, Hold, Outcome } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import type { Span } from '@toolwarden/telemetry';
import type { EntityManager } from 'typeorm';
import { type ApprovalRow, revocationOf, SELECT_APPROVALS, statusOf } from '../lifecycle/approval-row';
import { joinRuns } from '../lifecycle/runs';
import { approved, notSpent, operationConflict, operationRepeated, retriesEnded } from './answers';
import { Attempts } from './attempts';
import { Grants } from './grants';
import { Holds } from './holds';
import { describeOperation, isResumed, mayRunAgain, type OperationRow, Operations } from './operations';
import { Raced } from './raced';

// Together they outlast the claim of a replica that died.
const PAUSES_MS = [3, 6, 12, 25, 50, 100, 200, 400, 800, 1_000];

/** Finishes the decisions that depend on an approval or an operation. The policy has had its say. */
@Injectable()
export class Admitter {
  constructor(
    private readonly database: Database,
    private readonly holds: Holds,
    private readonly grants: Grants,
    private readonly operations: Operations,
    private readonly attempts: Attempts,
  ) {}

  async admit(admission: Admission, span: Span): Promise<Decision> {
    for (const pause of PAUSES_MS) {
      try {
        return await this.decide(admission, span);
      } catch (error) {
        if (!(error instanceof Raced)) throw error;
        await setTimeout(pause);
      }
    }
    throw new Raced();
  }

  async settle(outcome: Outcome): Promise<void> {
    await this.database.transaction(async (manager) => {
      await this.operations.finish(manager, outcome);
      await this.attempts.end(manager, outcome.decision_id);
    });
  }

  private async decide(admission: Admission, span: Span): Promise<Decision> {
    const { call, hold, decision } = admission;
    const { operation, answer } = await this.history(admission);
    if (answer) return answer;
    if (!hold)
      return this.database.transaction((manager) => this.remember(manager, admission, decision, operation));

    const earlierGrant = operation?.approval_id;
    const isOnEarlierGrant =
      earlierGrant && (call.approval_id?.toLowerCase() ?? earlierGrant) === earlierGrant;
    const retried = isOnEarlierGrant && (await this.retry(admission, hold, operation));
    if (retried) return retried;
    if (call.approval_id === undefined || isOnEarlierGrant) {
      const approval = await this.holds.open(admission, hold, span);
      return approval ? notSpent(decision, statusOf(approval)) : decision;
    }

    const spent = await this.grants.spend(admission, hold, call.approval_id, span, (manager, grant) =>
      this.remember(manager, admission, approved(decision, statusOf(grant)), operation, grant),
    );
    // Whoever spent it may have been this very attempt or operation, a moment ago.
    return spent.reason_code === 'approval_replayed'
      ? ((await this.history(admission)).answer ?? spent)
      : spent;
  }

  /** What earlier requests left behind, and the answer if that settles it. */
  private async history(admission: Admission): Promise<{ operation?: OperationRow; answer?: Decision }> {
    const { decision, call_digest } = admission;
    // In this order: the two commit together, so whoever sees the operation sees its attempt too.
    const operation = await this.operations.find(admission);
    const first = await this.attempts.firstDecision(admission);
    if (first) return { answer: { ...first, repeated: true } };
    if (!operation) return {};
    if (operation.call_digest !== call_digest) return { answer: operationConflict(decision) };
    if (!mayRunAgain(operation) && !isResumed(admission, operation))
      return { answer: operationRepeated(decision, describeOperation(operation)) };
    return { operation };
  }

  /** On the grant that the operation has already spent. Undefined if a resumed run needs a new one. */
  private retry(
    admission: Admission,
    { terms }: Hold,
    operation: OperationRow,
  ): Promise<Decision | undefined> {
    const { decision } = admission;
    return this.database.transaction(async (manager) => {
      // Locked, so that a revocation comes wholly before this run or wholly after it.
      const [grant] = await manager.query<[ApprovalRow]>(`${SELECT_APPROVALS} WHERE id = $1 FOR UPDATE`, [
        operation.approval_id,
      ]);
      const isEnough = grant.terms.reviewers >= terms.reviewers;
      const revocation = revocationOf(grant);
      const ending = grant.is_halted || revocation ? 'revoked' : grant.is_due && 'expired';
      if (isResumed(admission, operation)) {
        if (ending || !isEnough) return undefined;
      } else if (operation.retries >= (isEnough ? Math.min(grant.terms.retries, terms.retries) : 0))
        return operationRepeated(
          decision,
          describeOperation(operation),
          'its approval allows no further run',
        );

      if (ending) return retriesEnded(decision, describeOperation(operation), ending, revocation?.reason);
      await joinRuns(manager, grant, admission.call);
      return this.remember(manager, admission, approved(decision, statusOf(grant)), operation, grant);
    });
  }

  private async remember(
    manager: EntityManager,
    admission: Admission,
    allowed: Decision,
    earlier: OperationRow | undefined,
    grant?: ApprovalRow,
  ): Promise<Decision> {
    if (admission.call.dry_run) return allowed;
    const decision = {
      ...allowed,
      operation: await this.operations.start(manager, admission, earlier, grant?.id),
    };
    await this.attempts.begin(manager, admission, decision, grant?.terms.reviewers ?? 0);
    return decision;
  }
}
