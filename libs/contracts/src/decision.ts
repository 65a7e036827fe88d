import { z } from 'zod';
import { approvalStateSchema } from './approval-terms';
import { timeSchema } from './fields';
import { outcomeFields } from './outcome';

/** From the mildest to the strictest. */
export const VERDICTS = ['allow', 'audit', 'sanitize', 'pending_approval', 'deny'] as const;
export const verdictSchema = z.enum(VERDICTS);
export type Verdict = z.infer<typeof verdictSchema>;

export const policyReferenceSchema = z.object({ id: z.string(), name: z.string(), revision: z.string() });
export type PolicyReference = z.infer<typeof policyReferenceSchema>;

export const reasonCodeSchema = z.enum([
  'rule',
  'default_verdict',
  'no_policy',
  'model_request',
  'cost_cap',
  'after_denial',
  'skill_blocked',
  'skill_quarantined',
  'tool_withheld',
  'guardrail',
  'halted',
  'approval_required',
  'approved',
  'approval_scope',
  'approval_expired',
  'approval_replayed',
  'approval_revoked',
  'approval_rejected',
  'operation_repeated',
  'operation_conflict',
]);
export type ReasonCode = z.infer<typeof reasonCodeSchema>;

export const operationSchema = z.object({
  id: z.string(),
  state: z.enum(['running', 'succeeded', 'failed']).describe('`running` until an outcome is reported'),
  runs: z.int().describe('How often it was allowed'),
  decision_id: z.string().describe('The decision that last allowed it'),
  result: z.object(outcomeFields).nullable().describe("That decision's outcome"),
});
export type Operation = z.infer<typeof operationSchema>;

export const decisionSchema = z.object({
  decision_id: z.string().describe('Opaque; an outcome names it'),
  allowed: z.boolean().describe('True for `allow`, `audit` and `sanitize`'),
  verdict: verdictSchema,
  shadow_verdict: verdictSchema.optional().describe('What the verdict would be without shadow mode'),
  reason_code: reasonCodeSchema,
  reason: z.string().describe('For the agent to read'),
  policy: policyReferenceSchema.nullable().describe('Null when no policy applied'),
  rule: z.object({ id: z.int(), label: z.string() }).nullable().describe('Null when no rule decided'),
  effects: z.array(z.string()).describe('What the call was found to do'),
  risk: z
    .object({ score: z.number(), factors: z.array(z.string()) })
    .describe('From 0 to 100, for sorting; the factors are the effects, worst first'),
  arguments: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('Present when they were redacted: run the tool with these'),
  approval: z
    .object({ id: z.string(), state: approvalStateSchema, expires_at: timeSchema })
    .optional()
    .describe('The approval that the call waits for or presented'),
  operation: operationSchema.optional().describe('Once a call with its `operation_id` was allowed'),
  halt_id: z.string().optional().describe('The halt that stopped the call'),
  repeated: z.literal(true).optional().describe('This attempt was given this very decision before'),
  stale: z
    .literal(true)
    .optional()
    .describe('Made from the last known policy, while PostgreSQL did not answer'),
});
export type Decision = z.infer<typeof decisionSchema>;

/** A decision before it is given its id. */
export type Ruling = Omit<Decision, 'decision_id'>;

export const explanationSchema = z.object({
  matched: z.array(z.string()).describe('The conditions of the deciding rule'),
  doubts: z.array(z.object({ rule: z.string(), condition: z.string(), cause: z.string() })),
  passed_over: z
    .array(z.object({ rule: z.string(), condition: z.string() }))
    .describe('The first earlier rules for this tool, each with a condition that did not hold'),
  passed_over_count: z.int(),
  action: z.string().optional().describe('The command, statement, URL or path that decided'),
  run_state: z.string().optional().describe('What mattered of earlier calls'),
});
export type Explanation = z.infer<typeof explanationSchema>;

export const explainedDecisionSchema = decisionSchema.extend({ explanation: explanationSchema });
export type ExplainedDecision = z.infer<typeof explainedDecisionSchema>;
