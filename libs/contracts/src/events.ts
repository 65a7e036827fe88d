import { z } from 'zod';
import { approvalStateSchema } from './approval-terms';
import { heldCallSchema, reviewerSchema } from './approvals';
import { stageSchema, toldCallFields } from './call';
import { explainedDecisionSchema, verdictSchema } from './decision';
import { idSchema, timeSchema } from './fields';
import { exceptionSchema } from './keys';
import { tokensSchema } from './model-requests';
import { outcomeFields } from './outcome';

const envelope = {
  version: z.literal(1).describe('Of the event format'),
  id: idSchema,
  workspace_id: idSchema,
  at: timeSchema,
  trace_id: z.string().optional(),
  traceparent: z.string().optional().describe('The span that made the event'),
};

const exception = exceptionSchema.optional().describe('Marks all that an exception key does');
const agent = { key_id: z.string(), subject: z.string(), exception };
const label = z.string().optional();
const made_up = z.literal(true).optional().describe('For a demo: no agent did this, and `at` was chosen');

export const decisionEventSchema = z.object({
  ...envelope,
  type: z.literal('decision'),
  made_up,
  ...agent,
  ...explainedDecisionSchema.omit({ repeated: true }).shape,
  workspace_revision: z.string(),
  gap: z.boolean().describe('No policy applied to the call'),
  ...toldCallFields,
  model: label,
  offered_tools: z.array(z.string()).optional().describe('For a request to a model: those that passed'),
  offered_tools_cut: z.literal(true).optional().describe('More passed than are listed'),
  cost_cents: z.number().optional(),
  stated_cost_cents: z
    .number()
    .nullable()
    .optional()
    .describe("The call's own, if a declaration raised it; null for none"),
  target_is_declared: z
    .literal(true)
    .optional()
    .describe('A declaration read the target; the call stated none'),
  skill_mode: z.enum(['quarantine', 'block']).optional().describe('Of the skill that bound the call'),
  approval_id: label.describe('The one that was presented, or that the call waits for'),
  attempt_id: label,
  operation_id: label,
  report_only: z.boolean().optional(),
  arguments_digest: z.string().describe('SHA-256 of the RFC 8785 form of the arguments as sent'),
  arguments: z.record(z.string(), z.unknown()).optional(),
  arguments_redacted: z.boolean().optional(),
  arguments_truncated: z.boolean().optional(),
  arguments_keep_shape: z.boolean().optional().describe('If truncated: no member or item was dropped'),
  doubtful_detectors: z
    .array(z.string())
    .optional()
    .describe('If redacted: those whose markers do not show just where they match. If absent, all'),
});
export type DecisionEvent = z.infer<typeof decisionEventSchema>;

export const outcomeEventSchema = z.object({
  ...envelope,
  type: z.literal('outcome'),
  made_up,
  ...agent,
  decision_id: z.string(),
  ...outcomeFields,
  tokens: tokensSchema.optional().describe('For a request to a model'),
});
export type OutcomeEvent = z.infer<typeof outcomeEventSchema>;

export const guardrailEventSchema = z.object({
  ...envelope,
  type: z.literal('guardrail'),
  ...agent,
  tool_name: z.string().describe('The tool whose result it was, or `model:<name>`'),
  stage: stageSchema,
  run_id: label,
  session_id: label,
  decision_id: label.describe('That allowed the tool'),
  verdict: verdictSchema.describe(
    '`audit` if it only flagged, `sanitize` if it masked, `deny` if it blocked',
  ),
  reason_code: z.literal('guardrail'),
  findings: z.array(
    z.object({
      guardrail: z.enum(['secrets', 'pii']),
      action: z.enum(['flag', 'mask', 'block']),
      detector: z.string(),
      count: z.int(),
    }),
  ),
});
export type GuardrailEvent = z.infer<typeof guardrailEventSchema>;

export const approvalEventSchema = z.object({
  ...envelope,
  type: z.literal('approval'),
  approval_id: idSchema,
  state: approvalStateSchema,
  reason: z.string().nullable(),
  expires_at: timeSchema,
  reviewer: reviewerSchema.optional().describe('Who brought this step about, if anyone did'),
  reviewers: z.int().describe('How many must approve'),
  approved_by: z.array(z.string()),
  ...heldCallSchema.shape,
  decision_id: z.string().describe('The decision that held the call; once consumed, the one that spent it'),
});
export type ApprovalEvent = z.infer<typeof approvalEventSchema>;

export const actorSchema = z.object({
  kind: z.enum(['member', 'operator', 'system']),
  id: z.string().nullable(),
  name: z.string(),
});

export const changeEventSchema = z.object({
  ...envelope,
  type: z.literal('change'),
  action: z.string().describe('Such as `policy.updated` or `key.revoked`'),
  actor: actorSchema,
  resource: z.object({ id: z.string(), name: z.string() }),
  details: z.record(z.string(), z.unknown()),
  exception,
  workspace_revision: label.describe('Absent for changes that no decision depends on'),
});
export type ChangeEvent = z.infer<typeof changeEventSchema>;

export const eventSchema = z.discriminatedUnion('type', [
  decisionEventSchema,
  outcomeEventSchema,
  guardrailEventSchema,
  approvalEventSchema,
  changeEventSchema,
]);
export type AuditEvent = z.infer<typeof eventSchema>;

export const chainLinkSchema = z.object({
  seq: z.int().describe("The event's place in its workspace's chain, from 1"),
  hash: z.string(),
});
export const chainedEventSchema = z.discriminatedUnion('type', [
  decisionEventSchema.extend(chainLinkSchema.shape),
  outcomeEventSchema.extend(chainLinkSchema.shape),
  guardrailEventSchema.extend(chainLinkSchema.shape),
  approvalEventSchema.extend(chainLinkSchema.shape),
  changeEventSchema.extend(chainLinkSchema.shape),
  chainLinkSchema.extend({
    type: z.literal('damaged').describe('What is stored in this place is no longer an event'),
    at: timeSchema,
  }),
]);
export type ChainedEvent = z.infer<typeof chainedEventSchema>;
