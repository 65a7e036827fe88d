import { z } from 'zod';
import { accessFields } from './credentials';
import { idSchema, timeSchema } from './fields';
import { httpUrlSchema } from './http-fields';
import { isJsonObject } from './json';
import { LIMITS } from './limits';
import { pageQuerySchema } from './page';
import { skillScanSchema } from './skill-scan';

/** Short, and free of both separators, so that any form of a tool's name tells its server. */
export const serverNameSchema = z
  .string()
  .max(32)
  .regex(/^[A-Za-z\d]+(?:[_-][A-Za-z\d]+)*$/, 'must be letters and digits, with single - or _ between them');

const changeable = { endpoint: httpUrlSchema, ...accessFields, enabled: z.boolean() };

export const serverChangeSchema = z.strictObject(changeable).partial();
export type ServerChange = z.infer<typeof serverChangeSchema>;

export const newServerSchema = serverChangeSchema.extend({ name: serverNameSchema, endpoint: httpUrlSchema });
export type NewServer = z.infer<typeof newServerSchema>;

export const serverStatusSchema = z.enum([
  'unknown',
  'ok',
  'unreachable',
  'unauthorized',
  'refused',
  'invalid',
]);
export type ServerStatus = z.infer<typeof serverStatusSchema>;

export const serverSchema = z.object({
  id: idSchema,
  name: z.string(),
  transport: z.enum(['http', 'stdio']).describe("A stdio server comes from the gateway's own file"),
  endpoint: z.string().nullable(),
  auth_mode: accessFields.auth_mode,
  allow_private: accessFields.allow_private,
  enabled: z.boolean(),
  status: serverStatusSchema,
  status_detail: z.string().nullable(),
  protocol_version: z.string().nullable(),
  probed_at: timeSchema.nullable().describe('When it was last probed, or seen to have changed'),
  tool_count: z.int().describe('How many tools it offers'),
  withheld_count: z.int().describe('How many of those wait for a developer'),
  created_at: timeSchema,
});
export type McpServer = z.infer<typeof serverSchema>;

/** A tool as its server describes it. */
export interface ToolDefinition {
  name: string;
  [field: string]: unknown;
}
const definitionSchema = z
  .unknown()
  .refine((value) => isJsonObject(value) && typeof value.name === 'string')
  .meta({ type: 'object' }) as z.ZodType<ToolDefinition>;

export const pinStateSchema = z.enum(['accepted', 'changed', 'new', 'gone']);

export const pinnedToolSchema = z.object({
  name: z.string(),
  state: pinStateSchema.describe('Only an accepted tool is listed and called'),
  digest: z.string().nullable().describe('Of the definition that is offered now'),
  offered: definitionSchema.nullable(),
  accepted: definitionSchema.nullable(),
  diff: z.string().nullable().describe('From the accepted to the offered definition, as a unified diff'),
  findings: skillScanSchema.shape.findings.describe('What the scan finds in the offered definition'),
});
export type PinnedTool = z.infer<typeof pinnedToolSchema>;

export const pinQuerySchema = pageQuerySchema.extend({
  state: z.enum([...pinStateSchema.options, 'withheld']).optional(),
});
export type PinQuery = z.infer<typeof pinQuerySchema>;

export const acceptanceSchema = z.strictObject({
  tools: z
    .array(
      z.strictObject({ name: z.string(), digest: z.string().describe('Of the definition that you read') }),
    )
    .min(1)
    .max(LIMITS.serverTools),
});
export type Acceptance = z.infer<typeof acceptanceSchema>;

/** What the gateway saw when it last asked a server for its tools. */
export const sightingSchema = z.object({
  status: serverStatusSchema,
  status_detail: z.string().nullable(),
  protocol_version: z.string().nullable(),
  tools: z.array(z.object({ digest: z.string(), definition: definitionSchema })).optional(),
});
export type Sighting = z.infer<typeof sightingSchema>;

export const mcpQuerySchema = z.strictObject({
  names: z.enum(['portable', 'dotted']).default('portable').describe('`server__tool`, or `server.tool`'),
  server: serverNameSchema.optional().describe('Serve this server alone, under its own names'),
});
export type McpQuery = z.infer<typeof mcpQuerySchema>;
