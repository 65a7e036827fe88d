import { z } from 'zod';
import { approvalStateSchema } from './approval-terms';
import { toldCallFields } from './call';
import { decisionSchema } from './decision';
import { idSchema, nameSchema, reasonSchema, timeSchema } from './fields';
import { exceptionSchema } from './keys';
import { LIMITS } from './limits';
import { pageQuerySchema } from './page';

/** Who asked for what, and which rule held it. It never has the arguments. */
export const heldCallSchema = z.object({
  key_id: z.string(),
  subject: z.string(),
  exception: exceptionSchema.optional(),
  ...toldCallFields,
  call_digest: z.string().describe('What the approval is bound to'),
  ...decisionSchema.pick({ decision_id: true, policy: true, rule: true, effects: true, risk: true }).shape,
});
export type HeldCall = z.infer<typeof heldCallSchema>;

export const reviewerSchema = z.object({
  name: z.string(),
  member_id: z.string().optional().describe('Absent when a callback names someone who is no member'),
  webhook_id: z.string().optional().describe('The webhook whose secret signed the callback'),
});
export type Reviewer = z.infer<typeof reviewerSchema>;

export const REVIEW_DECISIONS = ['approve', 'reject', 'revoke'] as const;
export const reviewDecisionSchema = z.enum(REVIEW_DECISIONS);
export type ReviewDecision = z.infer<typeof reviewDecisionSchema>;

export const reviewSchema = z.object({
  reviewer: reviewerSchema,
  decision: reviewDecisionSchema,
  reason: z.string().nullable(),
  at: timeSchema,
});
export type Review = z.infer<typeof reviewSchema>;

export const approvalStatusSchema = z.object({
  id: idSchema,
  state: approvalStateSchema,
  reason: z.string().nullable().describe("Why it is in this state: the rule's words, then a reviewer's"),
  expires_at: timeSchema.describe('When the wait, the grant or the rejection ends'),
});
export type ApprovalStatus = z.infer<typeof approvalStatusSchema>;

export const approvalSchema = z.object({
  ...approvalStatusSchema.shape,
  ...heldCallSchema.shape,
  created_at: timeSchema,
  rule_changed: z.boolean().describe('The rule was edited or removed since the hold'),
  reviewers: z.int().describe('How many must approve'),
  ttl_seconds: z.int(),
  retries: z.int(),
  reviews: z.array(reviewSchema),
  arguments: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('Whole, with secrets masked. A list leaves out those above 4 KiB'),
  masked: z.boolean().optional().describe('Whether any of the call is masked. It comes with the arguments'),
});
export type Approval = z.infer<typeof approvalSchema>;

export const approvalQuerySchema = pageQuerySchema.extend({
  state: approvalStateSchema.optional(),
  subject: nameSchema.optional(),
});
export type ApprovalQuery = z.infer<typeof approvalQuerySchema>;

export const reviewReasonSchema = z.strictObject({ reason: reasonSchema.describe('The agent reads it') });
export type ReviewReason = z.infer<typeof reviewReasonSchema>;

const waitSchema = z.number().min(0).max(LIMITS.waitSeconds);

export const approvalPollSchema = z.strictObject({ id: nameSchema, wait: waitSchema.default(0) });
export const approvalPollQuerySchema = z.strictObject({
  wait: z.coerce
    .number()
    .pipe(waitSchema)
    .default(0)
    .describe('Seconds to wait for the approval to stop being pending'),
});
export type ApprovalPollQuery = z.infer<typeof approvalPollQuerySchema>;

export const callbackSchema = z.strictObject({
  approval_id: nameSchema,
  decision: reviewDecisionSchema.exclude(['revoke']),
  reviewer: nameSchema.describe("A member's name or id; any name, where one reviewer is enough"),
  reason: reasonSchema,
});
