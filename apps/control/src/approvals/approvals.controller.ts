import { Controller } from '@nestjs/common';
import {
  type Approval,
  type ApprovalQuery,
  approvalQuerySchema,
  approvalSchema,
  type Page,
  pageSchema,
  type ReviewDecision,
  type ReviewReason,
  reviewReasonSchema,
} from '@toolwarden/contracts';
import { PathId, Route, ValidBody, ValidQuery } from '@toolwarden/service';
import { Acting, type Actor, nameOf } from '../access/actor';
import { ServiceClient } from '../service-client';

const ALL = '/api/workspace/firewall/approvals';
const ONE = `${ALL}/:id`;
const REVIEW = {
  method: 'POST',
  caller: 'developer',
  body: reviewReasonSchema,
  response: approvalSchema,
} as const;

// Masking a call of several MiB takes seconds, and such calls take turns.
const SHOWING_MS = 50_000;

@Controller()
export class ApprovalsController {
  constructor(private readonly approvals: ServiceClient) {}

  @Route({
    method: 'GET',
    path: ALL,
    caller: 'viewer',
    summary: 'List the approvals, newest first',
    query: approvalQuerySchema,
    response: pageSchema(approvalSchema),
  })
  list(@Acting() actor: Actor, @ValidQuery() query: ApprovalQuery): Promise<Page<Approval>> {
    return this.approvals.ask('internal.approvals.list', actor, { query });
  }

  @Route({
    method: 'GET',
    path: ONE,
    caller: 'viewer',
    summary: 'Read an approval and its whole call',
    response: approvalSchema,
  })
  get(@Acting() actor: Actor, @PathId() id: string): Promise<Approval> {
    return this.approvals.ask('internal.approvals.get', actor, { id }, SHOWING_MS);
  }

  @Route({
    method: 'POST',
    path: `${ONE}/reveal`,
    caller: 'admin',
    summary: 'Read a held call with nothing masked, on the record',
    response: approvalSchema,
  })
  reveal(@Acting() actor: Actor, @PathId() id: string): Promise<Approval> {
    return this.approvals.ask('internal.approvals.reveal', actor, { id });
  }

  @Route({ ...REVIEW, path: `${ONE}/approve`, summary: 'Approve a held call' })
  approve(@Acting() actor: Actor, @PathId() id: string, @ValidBody() body: ReviewReason): Promise<Approval> {
    return this.review(actor, id, 'approve', body);
  }

  @Route({ ...REVIEW, path: `${ONE}/reject`, summary: 'Reject a held call' })
  reject(@Acting() actor: Actor, @PathId() id: string, @ValidBody() body: ReviewReason): Promise<Approval> {
    return this.review(actor, id, 'reject', body);
  }

  @Route({
    ...REVIEW,
    path: `${ONE}/revoke`,
    summary: 'Withdraw an approval that is pending or not yet used',
  })
  revoke(@Acting() actor: Actor, @PathId() id: string, @ValidBody() body: ReviewReason): Promise<Approval> {
    return this.review(actor, id, 'revoke', body);
  }

  private review(
    actor: Actor,
    id: string,
    decision: ReviewDecision,
    { reason }: ReviewReason,
  ): Promise<Approval> {
    const reviewer = { name: nameOf(actor), member_id: actor.member?.id };
    return this.approvals.ask('internal.approvals.review', actor, { id, decision, reviewer, reason });
  }
}
