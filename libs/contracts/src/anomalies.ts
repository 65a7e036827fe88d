import { z } from 'zod';
import { idSchema, nameSchema, reasonSchema, timeSchema } from './fields';
import { LIMITS } from './limits';
import { pageQuerySchema } from './page';

/** The kinds that are about one run, and so can halt it. */
export const RUN_KINDS = ['retry_loop', 'novel_path', 'denial_workaround', 'grant_misuse'] as const;
export const FINDING_KINDS = ['rate_spike', 'burn_spike', 'rate_drop', ...RUN_KINDS] as const;
const kindSchema = z.enum(FINDING_KINDS);
export type FindingKind = z.infer<typeof kindSchema>;

/** From the least to the most severe. */
export const SEVERITIES = ['low', 'medium', 'high', 'critical'] as const;
export const severitySchema = z.enum(SEVERITIES);
export type Severity = z.infer<typeof severitySchema>;

export const findingSchema = z.object({
  finding_id: idSchema,
  state: z.enum(['opened', 'updated', 'resolved']),
  kind: kindSchema,
  severity: severitySchema,
  tool_name: z.string(),
  previous_tool_name: z.string().optional().describe('Where a new path began, or the tool that was refused'),
  observed: z.number().describe('Calls, cents, failures or steps, at the worst so far'),
  expected: z.number(),
  window_hours: z.int().optional().describe('What a rate was summed over'),
  explanation: z.string(),
  learning: z.boolean().describe('The tool has less than a week of history'),
  at: timeSchema.describe('When it opened'),
  last_seen_at: timeSchema,
  resolved_at: timeSchema.nullable(),
  subjects: z.array(z.string()),
  key_ids: z.array(z.string()).describe('The first 8 characters of each'),
  run_ids: z.array(z.string()),
  decision_ids: z.array(z.string()),
  snoozed: z.boolean().describe('A snooze kept its latest news from watchers and webhooks'),
});
export type Finding = z.infer<typeof findingSchema>;

export const findingEventSchema = z.object({
  specversion: z.literal('1.0'),
  id: idSchema,
  source: z.string(),
  type: z.string().describe('`toolwarden.anomaly.<kind>`'),
  subject: idSchema.describe("The finding's id"),
  time: timeSchema,
  datacontenttype: z.literal('application/json'),
  sequence: z.string().describe("Counts the workspace's anomaly events from 1, in 15 digits"),
  data: findingSchema,
});
export type FindingEvent = z.infer<typeof findingEventSchema>;

export const findingQuerySchema = pageQuerySchema.extend({
  state: z.enum(['open', 'resolved']).optional(),
  kind: kindSchema.optional(),
  severity: severitySchema.optional().describe('This or worse'),
  tool_name: nameSchema.optional(),
});
export type FindingQuery = z.infer<typeof findingQuerySchema>;

export const catchUpSchema = pageQuerySchema.extend({
  after: z
    .union(
      [z.literal(''), z.string().regex(/^\d{1,15}$/), z.int().min(0), idSchema, timeSchema],
      "must be an event's sequence or id, or an ISO 8601 time with a zone",
    )
    .optional()
    .describe("The last event's `sequence` or `id`, or a time; from the oldest by default"),
});
export type CatchUp = z.infer<typeof catchUpSchema>;

export const newSnoozeSchema = z
  .strictObject({
    finding_id: idSchema.optional().describe('Stands for its kind and tool'),
    kind: kindSchema.optional(),
    tool_name: nameSchema.optional(),
    seconds: z
      .int()
      .min(1)
      .max(LIMITS.snoozeSeconds, `must be at most ${LIMITS.snoozeSeconds}, which is 7 days`)
      .optional(),
    until: timeSchema.optional(),
    reason: reasonSchema,
  })
  .refine(({ seconds, until }) => (seconds === undefined) !== (until === undefined), 'give seconds or until')
  .refine(({ finding_id, kind, tool_name }) => !(finding_id && (kind ?? tool_name)), {
    path: ['finding_id'],
    message: 'does not go with kind or tool_name',
  });
export type NewSnooze = z.infer<typeof newSnoozeSchema>;

export const snoozeSchema = z.object({
  id: idSchema,
  kind: kindSchema.nullable().describe('Null for every kind'),
  tool_name: z.string().nullable().describe('Null for every tool'),
  until: timeSchema,
  reason: z.string().nullable(),
  created_by: z.string(),
  created_at: timeSchema,
});
export type Snooze = z.infer<typeof snoozeSchema>;
