import { idSchema, timeSchema } from '@toolwarden/contracts';
import { z } from 'zod';

// What PostgreSQL would refuse must be caught here, or one event would fail its batch for ever.
const searchable = z
  .string()
  .refine((text) => !text.includes('\0') && (text.length <= 800 || Buffer.byteLength(text) <= 2_400))
  .optional();

/** Only what `audit` itself needs: a newer service's extra fields and types are kept as they come. */
const envelopeSchema = z.object({
  id: idSchema.lowercase(),
  workspace_id: idSchema.lowercase(),
  at: timeSchema.refine((time) => time.endsWith('Z') && !time.startsWith('0')),
  type: searchable.unwrap(),
  traceparent: z.string().optional(),
  decision_id: searchable,
  approval_id: searchable,
  trace_id: searchable,
  verdict: searchable,
  reason_code: searchable,
  rule: z.object({ label: searchable }).nullish(),
  stage: searchable,
  tool_name: searchable,
  subject: searchable,
  runner_id: searchable,
  run_id: searchable,
  session_id: searchable,
  exception: z.object({}).optional(),
});

export type IncomingEvent = z.infer<typeof envelopeSchema> & { body: string };

const compiledEnvelopeSchema = z.compile(envelopeSchema);

export function readEvent(workspaceId: string, body: string): IncomingEvent | undefined {
  try {
    const envelope = compiledEnvelopeSchema.parse(JSON.parse(body));
    return envelope.workspace_id === workspaceId ? Object.assign(envelope, { body }) : undefined;
  } catch {
    return undefined;
  }
}
