import { z } from 'zod';
import { boundedText, nameSchema } from './fields';

/** From the loosest to the tightest. */
export const SKILL_MODES = ['allow', 'quarantine', 'block'] as const;
export const skillModeSchema = z.enum(SKILL_MODES);
export type SkillMode = z.infer<typeof skillModeSchema>;

export const skillScanSchema = z.object({
  score: z.int(),
  band: z.enum(['low', 'medium', 'high', 'critical']),
  mode: skillModeSchema,
  findings: z.array(z.object({ kind: z.string(), file: z.string(), line: z.int(), message: z.string() })),
});
export type SkillScan = z.infer<typeof skillScanSchema>;

export const skillFilesSchema = z.array(z.strictObject({ path: boundedText(1_024), base64: z.base64() }));
export type SkillFiles = z.infer<typeof skillFilesSchema>;

export const skillManifestSchema = z.strictObject({ name: nameSchema });
export type SkillManifest = z.infer<typeof skillManifestSchema>;
