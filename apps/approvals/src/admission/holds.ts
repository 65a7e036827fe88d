import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type Admission, type Hold, LIMITS, Refusal } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { Sealer } from '@toolwarden/sealing';
import type { Span } from '@toolwarden/telemetry';
import { ApprovalReader } from '../lifecycle/approval-reader';
import {
  type ApprovalRow,
  argumentsPlace,
  callPlace,
  COLUMNS,
  IS_OPEN,
  isOpen,
  updateApprovals,
} from '../lifecycle/approval-row';
import { joinRuns, runDigestsOf, runsFrom } from '../lifecycle/runs';
import { Steps } from '../lifecycle/steps';
import { Raced } from './raced';

const COUNT_OTHERS = `
  SELECT count(*)::int FROM approvals
  WHERE workspace_id = $1 AND subject = $2 AND state = 'pending' AND call_digest <> $3`;

const INSERT = `
  INSERT INTO approvals AS approval (
    id, workspace_id, subject, runs, call_digest, state, reason, held, terms, rule_digest, reviews,
    sealed_call, sealed_arguments, created_at, expires_at)
  VALUES ($1, $2, $3, ${runsFrom('$4')}, $5, 'pending', $6, $7, $8, $9, '[]',
    $10, $11, clock_timestamp(), clock_timestamp() + make_interval(secs => $12))
  ON CONFLICT DO NOTHING
  RETURNING ${COLUMNS}`;

@Injectable()
export class Holds {
  constructor(
    private readonly database: Database,
    private readonly reader: ApprovalReader,
    private readonly steps: Steps,
    private readonly sealer: Sealer,
  ) {}

  /** The call's open approval, a rejection that still stands, or else a new approval. A dry run makes none. */
  async open(admission: Admission, hold: Hold, span: Span): Promise<ApprovalRow | undefined> {
    const newest = await this.reader.newestFor(admission.call_digest);
    const standing = newest && (await this.join(newest, admission, hold, span));
    if (standing?.state === 'rejected' && !standing.is_due) return standing;
    if (standing && isOpen(standing)) return standing;
    return admission.call.dry_run ? undefined : this.create(admission, hold, span);
  }

  /** Gives the approval as it stands once this call has asked for it. */
  async join(found: ApprovalRow, admission: Admission, hold: Hold, span: Span): Promise<ApprovalRow> {
    const approval = await this.revokeIfOutgrown(found, admission, hold, span);
    if (isOpen(approval)) await joinRuns(this.database.manager, approval, admission.call);
    return approval;
  }

  /** An approval never widens the policy, so one with fewer reviewers than the rule now asks for must go. */
  private async revokeIfOutgrown(
    approval: ApprovalRow,
    { call }: Admission,
    { terms }: Hold,
    span: Span,
  ): Promise<ApprovalRow> {
    if (!isOpen(approval) || approval.terms.reviewers >= terms.reviewers) return approval;
    const reason = `the rule now asks for ${terms.reviewers} reviewers`;
    if (call.dry_run) return { ...approval, state: 'revoked', reason };
    return this.steps.take(span, async ({ manager, record }) => {
      const condition = `id = $1 AND ${IS_OPEN}`;
      const [revoked] = await updateApprovals(manager, `state = 'revoked', reason = $2`, condition, [
        approval.id,
        reason,
      ]);
      if (!revoked) throw new Raced();
      record(revoked);
      return revoked;
    });
  }

  private create(admission: Admission, { terms, rule_digest }: Hold, span: Span): Promise<ApprovalRow> {
    const { workspace_id, subject, call_digest, decision } = admission;
    const { arguments: callArguments, ...call } = admission.call;
    const id = randomUUID();
    return this.steps.take(span, async ({ manager, record }) => {
      // A subject's holds take turns, so that together they cannot pass the limit.
      await manager.query('SELECT pg_advisory_xact_lock(hashtext($1), hashtext($2))', [
        workspace_id,
        subject,
      ]);
      const [{ count }] = await manager.query<[{ count: number }]>(COUNT_OTHERS, [
        workspace_id,
        subject,
        call_digest,
      ]);
      if (count >= LIMITS.pendingApprovals)
        throw new Refusal(
          'rate_limited',
          `this subject has ${count} pending approvals, and may have no more`,
        );

      const [created] = await manager.query<ApprovalRow[]>(INSERT, [
        id,
        workspace_id,
        subject,
        runDigestsOf(admission.call),
        call_digest,
        decision.reason,
        JSON.stringify(admission.told),
        JSON.stringify(terms),
        rule_digest,
        this.sealer.seal(callPlace(id), call),
        this.sealer.seal(argumentsPlace(id), callArguments),
        terms.wait_seconds,
      ]);
      if (!created) throw new Raced();
      record(created);
      return created;
    });
  }
}
