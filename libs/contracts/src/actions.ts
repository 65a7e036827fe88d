import { z } from 'zod';
import { accessFields } from './credentials';
import { boundedText, idSchema, timeSchema } from './fields';
import { headersSchema, headerValueSchema, httpUrlSchema } from './http-fields';
import { isJsonObject, type JsonObject } from './json';

/** The name of the tool, too. */
export const actionNameSchema = z
  .string()
  .max(128)
  .regex(
    /^[A-Za-z\d]+(?:[._-][A-Za-z\d]+)*$/,
    'must be letters and digits, with single . - or _ between them',
  );

/** As an MCP tool, an action takes these beside its own arguments. */
export const OPERATION_ARGUMENTS = ['operation_id', 'artifact'];

const requestSchema = z
  .strictObject({
    method: z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']).default('POST'),
    url: httpUrlSchema
      .regex(/^https?:\/\/[^/?#{}\\]+(?:[/?][^#\\]*)?$/, 'must have a fixed host, and no fragment')
      .describe('With `{{argument}}` in its path or query'),
    query: z.record(boundedText(128), z.string().max(4_096)).default({}),
    headers: headersSchema(/^(?:idempotency-key|content-digest|traceparent|tracestate)$/i).default({}),
    body: z.unknown().optional().describe('Sent as JSON'),
    artifact: z.boolean().default(false).describe('The body is an uploaded artifact'),
    content_type: headerValueSchema.optional(),
  })
  .refine(({ body, artifact }) => !artifact || body === undefined, {
    path: ['body'],
    message: 'cannot go with artifact, which is the body',
  })
  .refine(({ method, body, artifact }) => method !== 'GET' || (!artifact && body === undefined), {
    path: ['method'],
    message: 'GET has no body',
  });
export type RequestTemplate = z.infer<typeof requestSchema>;

const declared = {
  description: z.string().max(4_096).describe('The model reads it'),
  request: requestSchema,
  input_schema: z
    .unknown()
    .refine((value) => isJsonObject(value) && value.type === 'object', 'must be a JSON Schema of type object')
    .meta({ type: 'object' }) as z.ZodType<JsonObject>,
  idempotent: z.boolean().describe('Sending it again under the same Idempotency-Key does no harm'),
  timeout_seconds: z.int().min(1).max(3_600),
};

export const actionChangeSchema = z
  .strictObject({ ...declared, ...accessFields, enabled: z.boolean() })
  .partial();
export type ActionChange = z.infer<typeof actionChangeSchema>;

export const newActionSchema = actionChangeSchema.extend({
  name: actionNameSchema,
  request: requestSchema,
  description: declared.description.default(''),
  input_schema: declared.input_schema.default({ type: 'object', additionalProperties: false }),
  idempotent: declared.idempotent.default(false),
  timeout_seconds: declared.timeout_seconds.default(60),
  allow_private: accessFields.allow_private.default(false),
  enabled: z.boolean().default(true),
});
export type NewAction = z.infer<typeof newActionSchema>;

export const actionSchema = z.object({
  id: idSchema,
  name: z.string(),
  ...declared,
  auth_mode: accessFields.auth_mode,
  allow_private: accessFields.allow_private,
  enabled: z.boolean(),
  created_at: timeSchema,
});
export type DeclaredAction = z.infer<typeof actionSchema>;
