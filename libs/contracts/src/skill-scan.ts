import { z } from 'zod';
import { boundedText, nameSchema } from './fields';

export const SKILL_LIMITS = {
  bytes: 8 * 1024 * 1024,
  files: 2_000,
  tools: 1_000,
  descriptionLength: 8_192,
  reportedFindings: 200,
} as const;

/** From the loosest to the tightest. */
export const SKILL_MODES = ['allow', 'quarantine', 'block'] as const;
export const skillModeSchema = z.enum(SKILL_MODES);
export type SkillMode = z.infer<typeof skillModeSchema>;

/** From the mildest to the worst. A finding's severity is the lowest band that its skill can have. */
export const SKILL_BANDS = ['low', 'medium', 'high', 'critical'] as const;
export type SkillBand = (typeof SKILL_BANDS)[number];

export const skillFindingSchema = z.object({
  kind: z.string(),
  severity: z.enum(SKILL_BANDS),
  file: z.string().describe('A path in the folder, or a field of the manifest or of a tool'),
  line: z.int().describe('From 1, in that file or field'),
  message: z.string(),
});
export type SkillFinding = z.infer<typeof skillFindingSchema>;

export const skillScanSchema = z.object({
  score: z.int().min(0).max(100),
  band: z.enum(SKILL_BANDS),
  mode: skillModeSchema,
  findings: z.array(skillFindingSchema).describe('The worst first'),
  signed_by: z.string().optional().describe('The trusted key whose signature holds'),
});
export type SkillScan = z.infer<typeof skillScanSchema>;

/** Kept as the one line that stands between the markers of its PEM file. */
export const signingKeySchema = z
  .string()
  .max(256)
  .overwrite((text) => text.replace(/-----(?:BEGIN|END) PUBLIC KEY-----|\s/g, ''))
  .regex(
    /^MCowBQYDK2VwAyEA[A-Za-z0-9+/]{42}[AEIMQUYcgkosw048]=$/,
    'must be an Ed25519 public key: its PEM text, or the line of it that starts with MCow',
  );

export const skillSignatureSchema = z.strictObject({
  key: signingKeySchema,
  value: z.string().regex(/^[A-Za-z0-9+/]{86}==$/, 'must be 64 bytes in base64'),
});
export type SkillSignature = z.infer<typeof skillSignatureSchema>;

export const skillFilesSchema = z
  .array(z.strictObject({ path: boundedText(1_024), base64: z.base64() }))
  .max(SKILL_LIMITS.files);
export type SkillFiles = z.infer<typeof skillFilesSchema>;

export const skillDescriptionSchema = z
  .string()
  .max(SKILL_LIMITS.descriptionLength)
  .refine((text) => !text.includes('\0'), 'must not contain a NUL character');

export const skillManifestSchema = z.strictObject({
  name: nameSchema,
  description: skillDescriptionSchema.optional(),
  version: z.union([nameSchema, z.number()]).optional(),
  instructions: z.string().max(SKILL_LIMITS.bytes).optional().describe('Markdown for the model'),
  tools: z
    .array(z.union([nameSchema, z.looseObject({ name: nameSchema })], 'must be a name, or a tool with one'))
    .max(SKILL_LIMITS.tools)
    .optional()
    .describe('What the skill provides: names, globs or MCP tool definitions'),
  allowed_tools: z.array(nameSchema).max(SKILL_LIMITS.tools).optional().describe('What it uses'),
  signature: skillSignatureSchema.optional(),
});
export type SkillManifest = z.infer<typeof skillManifestSchema>;
