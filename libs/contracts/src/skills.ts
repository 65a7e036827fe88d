import { z } from 'zod';
import { idSchema, nameSchema, reasonSchema, timeSchema } from './fields';
import { pageQuerySchema } from './page';
import { skillFilesSchema, skillManifestSchema, skillModeSchema, skillScanSchema } from './skill-scan';

const sources = z
  .strictObject({
    files: skillFilesSchema.describe('A folder with SKILL.md'),
    manifest: skillManifestSchema,
    mcp_server: nameSchema.describe("A registered server's name or id"),
  })
  .partial();
export type SkillSource = z.infer<typeof sources>;

const SOURCES = 'one of files, manifest and mcp_server';
export const newSkillSchema = sources.refine(
  (given) => Object.keys(given).length === 1,
  `must have ${SOURCES}`,
);
export const rescanSchema = sources.refine(
  (given) => Object.keys(given).length <= 1,
  `must have at most ${SOURCES}`,
);

export const skillChangeSchema = z.strictObject({ mode: skillModeSchema, reason: reasonSchema });
export type SkillChange = z.infer<typeof skillChangeSchema>;

export const skillSchema = z.object({
  id: idSchema,
  name: z.string(),
  description: z.string(),
  source: z.enum(['folder', 'manifest', 'mcp_server', 'traffic']),
  tools: z.array(z.string()).describe('Globs of the tools that it owns'),
  mode: skillModeSchema.describe('What binds its calls'),
  mode_set_by: z.string().nullable().describe('Null unless a person chose the mode'),
  digest: z.string().nullable(),
  scan: skillScanSchema.nullable().describe('Null for a skill that was only seen in traffic'),
  scanned_at: timeSchema.nullable(),
  created_at: timeSchema,
});
export type Skill = z.infer<typeof skillSchema>;

export const skillQuerySchema = pageQuerySchema.extend({ mode: skillModeSchema.optional() });
export type SkillQuery = z.infer<typeof skillQuerySchema>;
