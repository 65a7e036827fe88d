import {
  boundedText,
  LIMITS,
  nameSchema,
  NOT_SUPPORTED,
  stageSchema,
  unsupported,
} from '@toolwarden/contracts';
import { z } from 'zod';
import { clauseSchema } from './clause';

const RESERVED_VERDICTS: unknown[] = ['sanitize', 'pending_approval', 'cap_cost'];

export const verdictSettingSchema = z.enum(['allow', 'audit', 'deny'], {
  error: ({ input }) => (RESERVED_VERDICTS.includes(input) ? `${String(input)} ${NOT_SUPPORTED}` : undefined),
});

const globSchema = boundedText(LIMITS.locationLength).optional();

export const ruleSchema = z.strictObject({
  id: z.int().optional().describe('Set by the server, and ignored when saving'),
  label: nameSchema.describe('Unique in the policy; identifies the rule across revisions'),
  priority: z.int().default(100).describe('Lowest first; ties go in the order written'),
  stage: stageSchema.optional(),
  tool_name_glob: globSchema,
  skill_name_glob: globSchema,
  subject_glob: globSchema,
  target_glob: globSchema,
  args_match: z.strictObject({ clauses: z.array(clauseSchema) }).optional(),
  verdict: verdictSettingSchema,
  reason: boundedText(2_000).optional().describe('What the agent is told; the label by default'),
  continue: z.literal(false, `true ${NOT_SUPPORTED}`).optional(),
  command_glob: unsupported,
  effects: unsupported,
  egress: unsupported,
  sequence: unsupported,
  sanitize: unsupported,
  approval: unsupported,
  cap_cost_cents: unsupported,
});
export type RuleDraft = z.infer<typeof ruleSchema>;

export const numberedRuleSchema = ruleSchema.extend({ id: z.int() });
export type Rule = z.infer<typeof numberedRuleSchema>;
