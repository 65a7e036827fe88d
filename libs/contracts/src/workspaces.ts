import { z } from 'zod';
import { RUN_KINDS } from './anomalies';
import { timeZoneSchema } from './baselines';
import { boundedText, idSchema, nameSchema, timeSchema } from './fields';
import { rateLimitSchema } from './keys';
import { LIMITS } from './limits';
import { signingKeySchema } from './skill-scan';

/** From the least to the most powerful. */
export const ROLES = ['viewer', 'developer', 'admin'] as const;
export const roleSchema = z.enum(ROLES);
export type Role = z.infer<typeof roleSchema>;
export const isAtLeast = (role: Role, needed: Role): boolean => ROLES.indexOf(role) >= ROLES.indexOf(needed);

const shownOnce = z.string().describe('Shown only in this answer');

export const newMemberSchema = z.strictObject({ name: nameSchema, role: roleSchema });
export type NewMember = z.infer<typeof newMemberSchema>;
export const memberChangeSchema = z.strictObject({ role: roleSchema });
export type MemberChange = z.infer<typeof memberChangeSchema>;
export const memberSchema = z.object({ id: idSchema, ...newMemberSchema.shape, created_at: timeSchema });
export type Member = z.infer<typeof memberSchema>;
export const issuedMemberSchema = memberSchema.extend({ token: shownOnce });
export type IssuedMember = z.infer<typeof issuedMemberSchema>;

export const newWorkspaceSchema = z.strictObject({
  name: nameSchema,
  is_demo: z.boolean().default(false).describe('It takes made-up calls with past times. Never changes'),
});
export type NewWorkspace = z.infer<typeof newWorkspaceSchema>;
export const workspaceSchema = z.object({
  id: idSchema,
  name: z.string(),
  revision: z.string().describe('Changes with every change to the configuration'),
  is_demo: z.boolean().describe('It takes made-up calls, which are marked `made_up`'),
  created_at: timeSchema,
});
export type Workspace = z.infer<typeof workspaceSchema>;
export const issuedWorkspaceSchema = workspaceSchema.extend({ admin_token: shownOnce });
export type IssuedWorkspace = z.infer<typeof issuedWorkspaceSchema>;
export const ownWorkspaceSchema = workspaceSchema.extend({ member: memberSchema });
export type OwnWorkspace = z.infer<typeof ownWorkspaceSchema>;

const guardrailSchema = z.enum(['off', 'flag', 'mask', 'block']);
export const guardrailsSchema = z.strictObject({ secrets: guardrailSchema, pii: guardrailSchema });

export const settingsSchema = z.strictObject({
  observe_mode: z.boolean().describe('Record the calls that no policy covers'),
  record_arguments: z.enum(['redacted', 'none']),
  retention_days: z
    .int()
    .min(1)
    .max(36_500)
    .nullable()
    .describe('How long the record is kept at least; null keeps it for ever. Only an admin changes it'),
  guardrails: guardrailsSchema.describe('For text sent to a model, and results of MCP tools'),
  strip_refused_tools: z.boolean().describe('The relay leaves refused tools out of a request, and goes on'),
  time_zone: timeZoneSchema.describe('In which hours of the week are compared'),
  halt_on_findings: z
    .array(z.enum(RUN_KINDS))
    .max(RUN_KINDS.length)
    .describe('The kinds of finding that halt the run which they are about'),
  quarantine_new_skills: z.boolean().describe('A skill that is first seen in a call starts in quarantine'),
  skill_signers: z
    .array(signingKeySchema)
    .max(100)
    .describe('The Ed25519 keys whose signature on a skill is trusted'),
  trace_url: boundedText(LIMITS.locationLength)
    .refine(
      (text) => /^https?:\/\/[^/?#{}@]+[/?#].*\{trace_id\}/.test(text) && URL.canParse(text),
      'must be an http or https address with no password, and {trace_id} after the host',
    )
    .nullable()
    .describe("The page of a trace in your trace viewer, for the console's links"),
  rate_limit_per_second: rateLimitSchema.describe(
    'Calls a second for each key that has no limit of its own. Only an admin changes it',
  ),
  last_known_policy_seconds: z
    .int()
    .min(0)
    .max(3_600)
    .describe(
      'For how long to go on deciding from the last known policy while PostgreSQL is down; 0 for not at all. Only an admin changes it',
    ),
});
export type Settings = z.infer<typeof settingsSchema>;
export const storedSettingsSchema = settingsSchema.extend({ revision: z.string() });
export type StoredSettings = z.infer<typeof storedSettingsSchema>;
export const settingsChangeSchema = storedSettingsSchema
  .extend({ guardrails: guardrailsSchema.partial() })
  .partial();
export type SettingsChange = z.infer<typeof settingsChangeSchema>;
export const DEFAULT_SETTINGS: Settings = {
  observe_mode: true,
  record_arguments: 'redacted',
  retention_days: null,
  guardrails: { secrets: 'off', pii: 'off' },
  strip_refused_tools: false,
  time_zone: 'UTC',
  halt_on_findings: [],
  quarantine_new_skills: false,
  skill_signers: [],
  trace_url: null,
  rate_limit_per_second: 20_000,
  last_known_policy_seconds: 0,
};
