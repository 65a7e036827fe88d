import { z } from 'zod';
import { stageSchema } from './call';
import { explainedDecisionSchema, verdictSchema } from './decision';
import { idSchema, nameSchema, timeSchema } from './fields';
import { outcomeFields } from './outcome';
import { pageQuerySchema } from './page';

const envelope = {
  version: z.literal(1).describe('Of the event format'),
  id: idSchema,
  workspace_id: idSchema,
  at: timeSchema,
  trace_id: z.string().optional(),
  traceparent: z.string().optional().describe('The span that made the event'),
};

const agent = { key_id: z.string(), subject: z.string() };
const label = z.string().optional();

export const decisionEventSchema = z.object({
  ...envelope,
  type: z.literal('decision'),
  ...agent,
  ...explainedDecisionSchema.shape,
  workspace_revision: z.string(),
  gap: z.boolean().describe('No policy applied to the call'),
  tool_name: z.string(),
  stage: stageSchema,
  skill_name: label,
  target: label,
  artifact: label,
  artifact_verified: z.boolean().optional(),
  destination: label,
  cwd: label,
  model: label,
  cost_cents: z.number().optional(),
  request_id: label,
  run_id: label,
  session_id: label,
  runner_id: label,
  arguments_digest: z.string().describe('SHA-256 of the RFC 8785 form of the arguments as sent'),
  arguments: z.record(z.string(), z.unknown()).optional(),
  arguments_redacted: z.boolean().optional(),
  arguments_truncated: z.boolean().optional(),
});
export type DecisionEvent = z.infer<typeof decisionEventSchema>;

export const outcomeEventSchema = z.object({
  ...envelope,
  type: z.literal('outcome'),
  ...agent,
  decision_id: z.string(),
  ...outcomeFields,
});
export type OutcomeEvent = z.infer<typeof outcomeEventSchema>;

export const changeEventSchema = z.object({
  ...envelope,
  type: z.literal('change'),
  action: z.string().describe('Such as `policy.updated` or `key.revoked`'),
  actor: z.object({ kind: z.enum(['member', 'operator']), id: z.string().nullable(), name: z.string() }),
  resource: z.object({ id: z.string(), name: z.string() }),
  details: z.record(z.string(), z.unknown()),
  workspace_revision: z.string(),
});
export type ChangeEvent = z.infer<typeof changeEventSchema>;

export const eventSchema = z.discriminatedUnion('type', [
  decisionEventSchema,
  outcomeEventSchema,
  changeEventSchema,
]);
export type AuditEvent = z.infer<typeof eventSchema>;

const chainLinkSchema = z.object({
  seq: z.int().describe("The event's place in its workspace's chain, from 1"),
  hash: z.string(),
});
export const chainedEventSchema = z.discriminatedUnion('type', [
  decisionEventSchema.extend(chainLinkSchema.shape),
  outcomeEventSchema.extend(chainLinkSchema.shape),
  changeEventSchema.extend(chainLinkSchema.shape),
]);
export type ChainedEvent = z.infer<typeof chainedEventSchema>;

const instant = z.union([timeSchema, z.iso.date()], {
  error: 'must be an ISO 8601 date, or a time with a zone such as 2026-03-01T09:30:00Z',
});

export const eventFiltersSchema = z
  .strictObject({
    type: z.enum(['decision', 'outcome', 'approval', 'change']),
    decision_id: nameSchema,
    trace_id: nameSchema,
    verdict: verdictSchema,
    reason_code: nameSchema,
    rule: nameSchema.describe("A rule's label"),
    stage: stageSchema,
    tool_name: nameSchema,
    subject: nameSchema,
    runner_id: nameSchema,
    run_id: nameSchema,
    session_id: nameSchema,
    from: instant.describe('At or after this time'),
    to: instant.describe('Before this time'),
  })
  .partial();

export const eventQuerySchema = eventFiltersSchema.extend({
  ...pageQuerySchema.shape,
  order: z.enum(['newest', 'oldest']).default('newest'),
});
export type EventQuery = z.infer<typeof eventQuerySchema>;

export const workspaceEventQuerySchema = eventQuerySchema.extend({ workspace_id: idSchema });
