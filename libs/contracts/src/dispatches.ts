// Operations that the gateway runs itself, and the artifacts that they send.
import { z } from 'zod';
import { callSchema } from './call';
import { decisionSchema, reasonCodeSchema } from './decision';
import { idSchema, nameSchema, reasonSchema, timeSchema } from './fields';
import { isJsonObject, type JsonObject } from './json';
import { pageQuerySchema } from './page';

export const artifactSchema = z.object({
  artifact: z.string().describe('The digest that the gateway computed'),
  size: z.int(),
  expires_at: timeSchema,
});
export type Artifact = z.infer<typeof artifactSchema>;

export const dispatchRequestSchema = callSchema
  .pick({ skill_name: true, run_id: true, session_id: true, request_id: true, approval_id: true })
  .extend({
    action: nameSchema,
    arguments: (
      z.unknown().refine(isJsonObject, 'must be an object').meta({ type: 'object' }) as z.ZodType<JsonObject>
    ).default({}),
    artifact: z
      .string()
      .regex(/^sha256:[\da-f]{64}$/, 'must be the digest that the upload returned')
      .optional(),
    operation_id: z
      .string()
      .regex(/^[!-~]{1,255}$/, 'must be 1 to 255 ASCII characters, without spaces')
      .describe('Names the effect across retries, and goes upstream as Idempotency-Key'),
  });
export type DispatchRequest = z.infer<typeof dispatchRequestSchema>;

export const dispatchStateSchema = z.enum(['running', 'succeeded', 'failed', 'unknown']);
export type DispatchState = z.infer<typeof dispatchStateSchema>;

/** A stored format, once it is sealed. */
const resultSchema = z.object({
  status: z.int(),
  headers: z.record(z.string(), z.string()),
  body: z.string(),
  truncated: z.boolean(),
});
export type DispatchResult = z.infer<typeof resultSchema>;

export const dispatchSchema = z.object({
  operation_id: z.string(),
  action: z.string(),
  state: z.enum(['denied', 'pending_approval', ...dispatchStateSchema.options]),
  reason: z.string(),
  reason_code: reasonCodeSchema.optional().describe('Why it was denied or held'),
  decision_id: z.string().optional(),
  approval: decisionSchema.shape.approval,
  artifact: z.string().optional(),
  result: resultSchema.nullable().describe("The upstream's answer"),
  retryable: z.boolean().describe('Whether the same request may yet be run'),
  repeated: z.boolean().describe('This request sent nothing: an earlier one did'),
});
export type Dispatch = z.infer<typeof dispatchSchema>;

/** What people see. The result is the agent's alone. */
export const dispatchSummarySchema = z.object({
  id: idSchema,
  operation_id: z.string(),
  subject: z.string(),
  action: z.string(),
  artifact: z.string().nullable(),
  state: dispatchStateSchema,
  reason: z.string(),
  decision_id: z.string(),
  runs: z.int(),
  settled_by: z.string().nullable(),
  created_at: timeSchema,
  updated_at: timeSchema,
});
export type DispatchSummary = z.infer<typeof dispatchSummarySchema>;

export const dispatchQuerySchema = pageQuerySchema.extend({ state: dispatchStateSchema.optional() });
export type DispatchQuery = z.infer<typeof dispatchQuerySchema>;

export const dispatchSettlementSchema = z.strictObject({
  state: z
    .enum(['succeeded', 'failed'])
    .describe('`failed` says that it had no effect, and lets it run again'),
  reason: reasonSchema,
});
export type DispatchSettlement = z.infer<typeof dispatchSettlementSchema>;
