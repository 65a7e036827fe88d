import {
  amountSchema,
  approvalTermsSchema,
  boundedText,
  isJsonObject,
  LIMITS,
  nameSchema,
  stageSchema,
} from '@toolwarden/contracts';
import { DETECTOR_NAMES } from '@toolwarden/detectors';
import { z } from 'zod';
import { isScopeEntry } from '../conditions/egress';
import { clauseSchema, EVEN_IF_INVALID, regexSchema } from './clause';
import { effectsSchema, globSchema } from './tool-declaration';

const RULE_VERDICTS = ['allow', 'audit', 'sanitize', 'pending_approval', 'deny', 'cap_cost'] as const;

const scopeSchema = z
  .array(
    z
      .string()
      .refine(
        isScopeEntry,
        'must be a range, an address, a host name or *.suffix, with no scheme, port or path',
      ),
  )
  .optional();

const egressSchema = z.strictObject({
  allow: scopeSchema.describe('The scope of an allow or audit rule, and the exceptions of any other'),
  deny: scopeSchema.describe('The reverse. An entry is a range, an address, a host name or `*.suffix`'),
  resolve: z.boolean().optional().describe('Also compare the addresses that a name resolves to'),
});
export type Egress = z.infer<typeof egressSchema>;

const sequenceSchema = z.strictObject({
  window_seconds: z.int().min(0).default(0).describe('From the first step to the last; 0 has no bound'),
  steps: z
    .array(
      z.strictObject({
        tool_name_glob: globSchema.optional(),
        effects: effectsSchema.optional(),
        egress: z.boolean().optional().describe('The action has a destination'),
        min_count: z
          .int()
          .min(1)
          .default(1)
          .describe('How many actions it takes; at most 1,000 for all steps together'),
      }),
    )
    .min(1)
    .refine(
      (steps) => steps.reduce((sum, { min_count }) => sum + min_count, 0) <= LIMITS.sequenceLength,
      `may ask for at most ${LIMITS.sequenceLength} actions in all`,
    ),
});
export type SequenceSpec = z.infer<typeof sequenceSchema>;

const sanitizeSchema = z
  .strictObject({
    presets: z.array(z.enum(DETECTOR_NAMES)).optional().describe('Detectors, or groups of them'),
    custom: z.array(regexSchema).optional().describe('RE2 expressions'),
  })
  .refine(({ presets = [], custom = [] }) => presets.length + custom.length > 0, 'needs presets or custom');

/** Whoever wrote a setting expects it to apply, so one that would not is an error. */
const SETTINGS = [
  { field: 'approval', verdicts: ['pending_approval'], isRequired: false },
  { field: 'sanitize', verdicts: ['sanitize'], isRequired: true },
  { field: 'cap_cost_cents', verdicts: ['cap_cost'], isRequired: true },
  { field: 'continue', verdicts: ['audit', 'sanitize'], isRequired: false },
];

export const ruleSchema = z
  .strictObject({
    id: z.int().optional().describe('Set by the server, and ignored when saving'),
    label: nameSchema.describe('Unique in the policy; identifies the rule across revisions'),
    priority: z.int().default(100).describe('Lowest first; ties go in the order written'),
    stage: stageSchema.optional().describe('Absent means all'),
    tool_name_glob: globSchema.optional(),
    skill_name_glob: globSchema.optional(),
    subject_glob: globSchema.optional().describe("Of the key's subject"),
    target_glob: globSchema.optional(),
    args_match: z
      .strictObject({ clauses: z.array(clauseSchema) })
      .optional()
      .describe('Every clause holds'),
    command_glob: globSchema.optional().describe("A shell command's words, joined by single spaces"),
    effects: effectsSchema.optional().describe('The action has at least one of them'),
    egress: egressSchema.optional().describe("The action's destination is in scope"),
    sequence: sequenceSchema
      .optional()
      .describe('The action completes these steps, which the run made in order'),
    verdict: z.enum(RULE_VERDICTS).describe('`audit` runs the call and marks it for review'),
    reason: boundedText(LIMITS.reasonLength)
      .optional()
      .describe('What the agent is told; the label by default'),
    notes: boundedText(LIMITS.reasonLength)
      .optional()
      .describe('For people: it changes no decision, voids no approval, and the agent is not told'),
    approval: approvalTermsSchema.optional().describe('The terms of a pending_approval rule'),
    sanitize: sanitizeSchema.optional().describe('What a sanitize rule redacts'),
    cap_cost_cents: amountSchema.optional().describe('The spend that a cap_cost rule lets no call pass'),
    continue: z
      .boolean()
      .optional()
      .describe('An audit or sanitize rule only marks or redacts, and later rules decide'),
  })
  .superRefine((rule: unknown, context) => {
    if (!isJsonObject(rule)) return;
    for (const { field, verdicts, isRequired } of SETTINGS) {
      const fits = verdicts.some((verdict) => verdict === rule.verdict);
      const isSet = rule[field] !== undefined && rule[field] !== false;
      if (fits ? isSet || !isRequired : !isSet) continue;
      const message = `${fits ? 'is required' : 'goes only'} with the verdict ${verdicts.join(' or ')}`;
      context.addIssue({ code: 'custom', path: [field], message });
    }
  }, EVEN_IF_INVALID);
export type RuleDraft = z.infer<typeof ruleSchema>;

export const numberedRuleSchema = ruleSchema.safeExtend({ id: z.int() });
export type Rule = z.infer<typeof numberedRuleSchema>;

/** Doubt counts against the call, so it makes the conditions of such a rule hold. */
export const stopsCalls = ({ verdict }: Pick<Rule, 'verdict'>): boolean =>
  verdict === 'deny' || verdict === 'pending_approval' || verdict === 'cap_cost';
