import {
  approvalTermsSchema,
  boundedText,
  isJsonObject,
  LIMITS,
  nameSchema,
  NOT_SUPPORTED,
  stageSchema,
  unsupported,
} from '@toolwarden/contracts';
import { z } from 'zod';
import { clauseSchema, EVEN_IF_INVALID } from './clause';

const RESERVED_VERDICTS: unknown[] = ['sanitize', 'cap_cost'];

const ruleVerdictSchema = z.enum(['allow', 'audit', 'pending_approval', 'deny'], {
  error: ({ input }) => (RESERVED_VERDICTS.includes(input) ? `${String(input)} ${NOT_SUPPORTED}` : undefined),
});

const globSchema = boundedText(LIMITS.locationLength).optional();

export const ruleSchema = z
  .strictObject({
    id: z.int().optional().describe('Set by the server, and ignored when saving'),
    label: nameSchema.describe('Unique in the policy; identifies the rule across revisions'),
    priority: z.int().default(100).describe('Lowest first; ties go in the order written'),
    stage: stageSchema.optional(),
    tool_name_glob: globSchema,
    skill_name_glob: globSchema,
    subject_glob: globSchema,
    target_glob: globSchema,
    args_match: z.strictObject({ clauses: z.array(clauseSchema) }).optional(),
    verdict: ruleVerdictSchema,
    reason: boundedText(LIMITS.reasonLength)
      .optional()
      .describe('What the agent is told; the label by default'),
    approval: approvalTermsSchema.optional().describe('The terms of a pending_approval rule'),
    continue: z.literal(false, `true ${NOT_SUPPORTED}`).optional(),
    command_glob: unsupported,
    effects: unsupported,
    egress: unsupported,
    sequence: unsupported,
    sanitize: unsupported,
    cap_cost_cents: unsupported,
  })
  .refine(
    // Whoever wrote the terms expects a person to be asked.
    (rule: unknown) =>
      !isJsonObject(rule) || rule.approval === undefined || rule.verdict === 'pending_approval',
    { path: ['approval'], message: 'goes only with the verdict pending_approval', ...EVEN_IF_INVALID },
  );
export type RuleDraft = z.infer<typeof ruleSchema>;

export const numberedRuleSchema = ruleSchema.safeExtend({ id: z.int() });
export type Rule = z.infer<typeof numberedRuleSchema>;

/** Doubt counts against the call, so it makes the conditions of such a rule hold. */
export const stopsCalls = ({ verdict }: Pick<Rule, 'verdict'>): boolean =>
  verdict === 'deny' || verdict === 'pending_approval';
