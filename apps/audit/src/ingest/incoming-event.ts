import { isOneLineObject } from '@toolwarden/chain';
import { fieldName, idSchema, LIMITS, timeSchema } from '@toolwarden/contracts';
import { z } from 'zod';

// What PostgreSQL would refuse must be caught here, or one event would fail its batch for ever.
const searchable = z
  .string()
  .refine((text) => !text.includes('\0') && text.isWellFormed())
  .refine((text) => text.length <= 800 || Buffer.byteLength(text) <= 2_400)
  .optional();

/** Only what `audit` itself needs: a newer service's extra fields and types are kept as they come. */
const envelopeSchema = z.object({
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

export type IncomingEvent = z.infer<typeof envelopeSchema> & { body: string; time: number };

export interface Unreadable {
  workspaceId: string;
  line: string;
  /** It never quotes the line. */
  cause: string;
}

const compiledEnvelopeSchema = z.compile(envelopeSchema);

export function readEvent(workspaceId: string, line: string): IncomingEvent | Unreadable {
  const unreadable = (cause: string) => ({ workspaceId, line, cause });
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    return unreadable('it is not JSON');
  }
  if (!isOneLineObject(line)) return unreadable('it is not a bare JSON object');
  const { data: event, error } = compiledEnvelopeSchema.safeParse(value);
  if (error)
    return unreadable(`it has no usable ${error.issues.map(({ path }) => fieldName(path)).join(', ')}`);
  if (event.workspace_id !== workspaceId) return unreadable('it names another workspace');
  // So that no sum of costs overflows.
  if (event.cost_cents) event.cost_cents = Math.min(event.cost_cents, LIMITS.amount);
  return Object.assign(event, { body: line, time: Date.parse(event.at) });
}

export const isReadable = (read: IncomingEvent | Unreadable): read is IncomingEvent => 'body' in read;

/** An outcome's id is fixed by its decision, whose own id starts with its time. */
export function earliestCopyOf({ type, time, decision_id = '' }: IncomingEvent): number {
  const decidedAt =
    type === 'outcome' ? parseInt(decision_id.slice(0, 8) + decision_id.slice(9, 13), 16) : NaN;
  return Math.min(time, decidedAt > 0 ? decidedAt : Infinity);
}

export function byWorkspace(events: IncomingEvent[]): Map<string, IncomingEvent[]> {
  const groups = new Map<string, IncomingEvent[]>();
  for (const event of events)
    if (!groups.get(event.workspace_id)?.push(event)) groups.set(event.workspace_id, [event]);
  return groups;
}
