import { idSchema, timeSchema } from '@toolwarden/contracts';
import { z } from 'zod';

// What PostgreSQL would refuse must be caught here, or one event would fail its batch for ever.
const searchable = z
  .string()
  .refine((text) => !text.includes('\0') && text.isWellFormed())
  .refine((text) => text.length <= 800 || Buffer.byteLength(text) <= 2_400)
  .optional();

/** Only what `audit` itself needs: a newer service's extra fields and types are kept as they come. */
export const envelopeSchema = z.object({
  id: idSchema.lowercase(),
  workspace_id: idSchema.lowercase(),
  at: timeSchema.refine((time) => time.endsWith('Z') && !time.startsWith('0') && time.length <= 30),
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
  request_id: searchable,
  runner_id: searchable,
  run_id: searchable,
  session_id: searchable,
  exception: z.object({}).optional(),
  key_id: searchable,
  model: searchable,
  outcome: searchable,
  cost_cents: z.number().min(0).optional(),
  // The chain gives these.
  seq: z.never().optional(),
  hash: z.never().optional(),
});

export type Envelope = z.infer<typeof envelopeSchema>;
