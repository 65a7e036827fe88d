import { idSchema, nameSchema, pageQuerySchema, problemSchema, timeSchema } from '@toolwarden/contracts';
import { z } from 'zod';
import { policyFields, policySchema } from './policy';
import { numberedRuleSchema, ruleSchema } from './rule';

const identity = { id: idSchema, revision: z.string(), created_at: timeSchema, updated_at: timeSchema };

export const policySummarySchema = z.object({
  ...identity,
  name: z.string(),
  enabled: z.boolean(),
  is_default: z.boolean(),
  shadow_mode: z.boolean(),
  default_verdict: policyFields.default_verdict.unwrap(),
  rule_count: z.int(),
});
export type PolicySummary = z.infer<typeof policySummarySchema>;

export const listedPolicySchema = policySummarySchema.extend({
  attached_keys: z.int().describe('How many unexpired keys have it as their own policy'),
});
export type ListedPolicy = z.infer<typeof listedPolicySchema>;

export const storedPolicySchema = z.object({
  ...identity,
  ...policyFields,
  rules: z.array(numberedRuleSchema),
});
export type StoredPolicy = z.infer<typeof storedPolicySchema>;

const warnings = z.array(problemSchema).describe('Rules that can never match');

export const savedPolicySchema = storedPolicySchema.extend({ warnings });
export type SavedPolicy = z.infer<typeof savedPolicySchema>;

export const policyQuerySchema = pageQuerySchema.extend({ name: nameSchema.optional() });
export type PolicyQuery = z.infer<typeof policyQuerySchema>;

export const revisionSummarySchema = z.object({
  revision: z.string(),
  author: z.string(),
  created_at: timeSchema,
});
export type RevisionSummary = z.infer<typeof revisionSummarySchema>;

export const revisionSchema = revisionSummarySchema.extend({
  policy: z.object({ ...policyFields, rules: z.array(numberedRuleSchema) }),
});
export type Revision = z.infer<typeof revisionSchema>;

export const lintReportSchema = z.object({
  policy: revisionSchema.shape.policy.nullable().describe('As it would be saved; null if it has errors'),
  errors: z.array(problemSchema),
  warnings,
});
export type LintReport = z.infer<typeof lintReportSchema>;

export const presetSchema = z.object({
  name: z.string(),
  description: z.string(),
  yaml: z.string().describe('The file, with its comments'),
  policy: revisionSchema.shape.policy,
});
export type Preset = z.infer<typeof presetSchema>;

export const rulePolicySchema = z.strictObject({ policy_id: idSchema });
export const ruleQuerySchema = pageQuerySchema.extend(rulePolicySchema.shape);
export type RuleQuery = z.infer<typeof ruleQuerySchema>;

export const ruleChangeSchema = ruleSchema.safeExtend({
  ...rulePolicySchema.shape,
  revision: policySchema.shape.revision,
  warnings: policySchema.shape.warnings,
});
export type RuleChange = z.infer<typeof ruleChangeSchema>;

export const storedRuleSchema = numberedRuleSchema.safeExtend({
  ...rulePolicySchema.shape,
  revision: z.string().describe('Of the policy'),
});
export type StoredRule = z.infer<typeof storedRuleSchema>;

export const savedRuleSchema = storedRuleSchema.safeExtend({ warnings });
export type SavedRule = z.infer<typeof savedRuleSchema>;

export const addressesSchema = z
  .array(z.union([z.ipv4(), z.ipv6()], 'must be an IP address'))
  .describe('Stands in for looking up the names that the call goes to');

export const trialSchema = z
  .strictObject({
    call: z.looseObject({}).describe('A call, as for /evaluate'),
    subject: nameSchema.optional(),
    resolves_to: addressesSchema.optional(),
    policy_id: idSchema.optional().describe("A saved policy; the workspace's default if neither is given"),
    policy: policySchema.optional().describe('A draft'),
  })
  .refine((trial) => !trial.policy || !trial.policy_id, {
    path: ['policy'],
    message: 'does not go with policy_id',
  });
export type Trial = z.infer<typeof trialSchema>;
