import { z } from 'zod';

export const VERDICTS = ['allow', 'audit', 'sanitize', 'pending_approval', 'deny'] as const;
export const verdictSchema = z.enum(VERDICTS);
export type Verdict = z.infer<typeof verdictSchema>;

export const policyReferenceSchema = z.object({ id: z.string(), name: z.string(), revision: z.string() });
export type PolicyReference = z.infer<typeof policyReferenceSchema>;

export const decisionSchema = z.object({
  decision_id: z.string(),
  allowed: z.boolean(),
  verdict: verdictSchema,
  shadow_verdict: verdictSchema.optional().describe('What the verdict would be without shadow mode'),
  reason_code: z.enum(['rule', 'default_verdict', 'no_policy']),
  reason: z.string(),
  policy: policyReferenceSchema.nullable(),
  rule: z.object({ id: z.int(), label: z.string() }).nullable().describe('Null when no rule decided'),
  effects: z.array(z.string()),
  risk: z.object({ score: z.number(), factors: z.array(z.string()) }),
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
});
export type Explanation = z.infer<typeof explanationSchema>;

export const explainedDecisionSchema = decisionSchema.extend({ explanation: explanationSchema });
export type ExplainedDecision = z.infer<typeof explainedDecisionSchema>;
