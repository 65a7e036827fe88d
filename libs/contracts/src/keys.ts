import { z } from 'zod';
import { boundedText, idSchema, nameSchema, timeSchema } from './fields';
import { LIMITS } from './limits';
import { flagSchema, pageQuerySchema } from './page';

export const KEY_SCOPES = ['gateway', 'relay', 'watch'] as const;
export const keyScopeSchema = z.enum(KEY_SCOPES);
export type KeyScope = z.infer<typeof keyScopeSchema>;

/** Starts the subject of every exception key, and of no other. */
export const EXCEPTION_PREFIX = 'exception:';

export const exceptionSchema = z.object({ reason: z.string(), granted_by: z.string() });
export type Exception = z.infer<typeof exceptionSchema>;

export const rateLimitSchema = z.int().min(1).max(1_000_000);
const ownRateLimitSchema = rateLimitSchema
  .nullable()
  .describe("Calls a second, over all replicas; null takes the workspace's setting");

export const newKeySchema = z.strictObject({
  name: nameSchema,
  subject: nameSchema.optional().describe('The identity that policies see; the name by default'),
  scope: keyScopeSchema.default('gateway'),
  firewall_policy_id: idSchema.nullable().default(null),
  expires_at: timeSchema.nullable().default(null),
  rate_limit_per_second: ownRateLimitSchema.default(null),
  exception: z
    .strictObject({ reason: boundedText(LIMITS.reasonLength).regex(/\S/, 'must not be empty') })
    .optional()
    .describe('Makes it an exception key, which needs its own policy and an expiry within an hour'),
});
export type NewKey = z.infer<typeof newKeySchema>;

export const keyChangeSchema = z
  .strictObject({
    firewall_policy_id: idSchema.nullable().describe("Null goes back to the workspace's default policy"),
    rate_limit_per_second: ownRateLimitSchema,
  })
  .partial();
export type KeyChange = z.infer<typeof keyChangeSchema>;

export const keySchema = z.object({
  id: idSchema,
  name: z.string(),
  subject: z.string(),
  scope: keyScopeSchema,
  firewall_policy_id: idSchema.nullable(),
  rate_limit_per_second: ownRateLimitSchema,
  exception: exceptionSchema.nullable(),
  inbox_prefix: z.string(),
  created_at: timeSchema,
  expires_at: timeSchema.nullable(),
  revoked_at: timeSchema.nullable(),
});
export type Key = z.infer<typeof keySchema>;

export const keyQuerySchema = pageQuerySchema.extend({
  exception: flagSchema.optional().describe('Only exception keys, or only the others'),
});
export type KeyQuery = z.infer<typeof keyQuerySchema>;

export const issuedKeySchema = keySchema.extend({
  key: z.string().describe('Shown only in this answer'),
  nats_creds: z
    .string()
    .nullable()
    .describe('A NATS credentials file, shown only in this answer; null if control has no bus authority'),
});
export type IssuedKey = z.infer<typeof issuedKeySchema>;
