import { isJsonObject, LIMITS, nameSchema } from '@toolwarden/contracts';
import { z } from 'zod';
import { EVEN_IF_INVALID } from './clause';
import { type Rule, ruleSchema } from './rule';
import { toolDeclarationSchema } from './tool-declaration';

const ignored = z.unknown().optional().describe('Ignored when saving');

const rulesSchema = z
  .array(ruleSchema)
  .max(LIMITS.policyRules)
  .superRefine((rules: unknown, context) => {
    if (!Array.isArray(rules)) return;
    const firstUse = new Map<string, number>();
    rules.forEach((rule: unknown, index) => {
      if (!isJsonObject(rule) || typeof rule.label !== 'string') return;
      const earlier = firstUse.get(rule.label);
      if (earlier === undefined) firstUse.set(rule.label, index);
      else
        context.addIssue({
          code: 'custom',
          path: [index, 'label'],
          message: `is already used by rules[${earlier}]`,
        });
    });
  }, EVEN_IF_INVALID);

export const policyFields = {
  version: z.literal(1).default(1).describe('Of the format'),
  name: nameSchema.describe('Unique in the workspace'),
  enabled: z.boolean().default(true).describe('The keys of a disabled policy are judged by the default'),
  is_default: z
    .boolean()
    .default(false)
    .describe('Judges the keys that have no policy of their own. Saving a default demotes the previous one'),
  default_verdict: z.enum(['allow', 'audit', 'deny']).default('audit').describe('When no rule decides'),
  shadow_mode: z
    .boolean()
    .default(false)
    .describe('Turn denials and holds into audits, and say what would have happened'),
  after_denial: z
    .enum(['none', 'hold', 'deny'])
    .default('none')
    .describe('For a refused effect that comes again by another command or tool'),
  state_scope: z
    .enum(['run', 'subject', 'workspace'])
    .default('run')
    .describe('Which calls share spend, sequences and refusals'),
  tools: z
    .array(toolDeclarationSchema)
    .max(LIMITS.policyRules)
    .default([])
    .describe("How to read tools' arguments"),
};

export const policySchema = z.strictObject({
  ...policyFields,
  rules: rulesSchema.default([]).describe('The first whose conditions all hold decides'),
  // So that what the API returns can be sent back as it is.
  $schema: ignored,
  id: ignored,
  revision: ignored,
  created_at: ignored,
  updated_at: ignored,
  warnings: ignored,
});
export type PolicyDraft = z.infer<typeof policySchema>;
export type PolicyInput = z.input<typeof policySchema>;

const policyHeadSchema = z.object(policyFields);
export type Policy = z.infer<typeof policyHeadSchema> & { rules: Rule[] };

/** Numbers the rules in the order written, and drops what is not part of the document. */
export function toPolicy(draft: PolicyDraft): Policy {
  const rules = draft.rules.map((rule, index) => numbered(rule, index + 1));
  return { ...policyHeadSchema.parse(draft), rules };
}

export function numbered(rule: Omit<Rule, 'id'>, id: number): Rule {
  return Object.assign({ id }, rule, { id });
}
