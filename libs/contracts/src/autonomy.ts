import { z } from 'zod';
import { idSchema } from './fields';
import { guardrailsSchema } from './workspaces';

export const AUTONOMY_LEVELS = ['tight', 'balanced', 'permissive'] as const;
const levelSchema = z.enum(AUTONOMY_LEVELS);
export type AutonomyLevel = z.infer<typeof levelSchema>;

export const autonomyChoiceSchema = z.strictObject({ level: levelSchema });
export type AutonomyChoice = z.infer<typeof autonomyChoiceSchema>;

export const autonomySchema = z.object({
  level: levelSchema.nullable().describe("Null unless the default policy is a level's"),
  customized: z.boolean().describe("Its policy or settings are no longer just the level's"),
  audit_id: idSchema.nullable().describe('The event of the latest change of level that was not undone'),
  policy_id: idSchema.nullable().describe('The default policy'),
  guardrails: guardrailsSchema,
  keys_with_own_policy: z.int().describe('No level applies to these'),
});
export type Autonomy = z.infer<typeof autonomySchema>;
