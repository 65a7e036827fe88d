import { z } from 'zod';
import { inWorkspaceSchema } from './approval-requests';
import { approvalStateSchema } from './approval-terms';
import { stageSchema } from './call';
import { eventFiltersSchema } from './event-queries';
import {
  approvalEventSchema,
  chainLinkSchema,
  decisionEventSchema,
  guardrailEventSchema,
  outcomeEventSchema,
} from './events';
import { idSchema, nameSchema, timeSchema } from './fields';
import { pageQuerySchema, pageSchema } from './page';

const outcome = outcomeEventSchema.extend(chainLinkSchema.shape).nullable();

export const callRecordSchema = decisionEventSchema.extend({
  ...chainLinkSchema.shape,
  outcome,
  guardrails: z.array(guardrailEventSchema.extend(chainLinkSchema.shape)),
  review: z
    .object({
      approval_id: idSchema,
      state: approvalStateSchema.describe('The latest on record'),
      approved_by: z.array(z.string()),
      held_by: z.string().nullable().describe('The decision that asked for the approval'),
      spent_by: z.string().nullable().describe('The decision that used it'),
      outcome: outcome.describe('Of the call that used it'),
      steps: z.array(
        approvalEventSchema
          .pick({ at: true, state: true, reviewer: true, reason: true, trace_id: true })
          .extend(chainLinkSchema.shape),
      ),
    })
    .nullable(),
});
export type CallRecord = z.infer<typeof callRecordSchema>;

const counts = z.record(z.string(), z.int());
const seen = {
  first_seen: timeSchema,
  last_seen: timeSchema,
  calls: z.int().describe('Decisions on tool calls'),
  verdicts: counts,
  subjects: z.array(z.string()),
};

export const rollUpSchema = z.object({
  run_id: z.string().optional(),
  session_id: z.string().optional(),
  ...seen,
  model_requests: z.int(),
  errors: z.int().describe('Outcomes that were errors'),
  cost_cents: z.number().describe('As reported, or else as estimated for the calls that were allowed'),
  tools: counts,
  models: counts,
  names_cut: z.boolean().describe('It has more tools, models or subjects than are named'),
});
export type RollUp = z.infer<typeof rollUpSchema>;

export const rollUpQuerySchema = eventFiltersSchema.extend({
  ...pageQuerySchema.shape,
  group_by: z.enum(['run', 'session']).default('run'),
});
export type RollUpQuery = z.infer<typeof rollUpQuerySchema>;

export const callsQuerySchema = eventFiltersSchema.omit({ type: true }).extend(pageQuerySchema.shape);
export type CallsQuery = z.infer<typeof callsQuerySchema>;

export const traceQuerySchema = callsQuerySchema.refine((query) => query.run_id ?? query.session_id, {
  path: ['run_id'],
  message: 'is required, or else session_id',
});
export const traceSchema = pageSchema(callRecordSchema).extend({ summary: rollUpSchema.nullable() });
export type Trace = z.infer<typeof traceSchema>;

export const tailQuerySchema = eventFiltersSchema.extend({
  after: pageQuerySchema.shape.cursor.describe('A `seq` to go on from, as `Last-Event-ID` gives it too'),
});
export type TailQuery = z.infer<typeof tailQuerySchema>;

const seenToolSchema = z.object({
  tool_name: z.string(),
  ...seen,
  offers: z.int().describe('Decisions on advertising it to a model'),
  stages: z.array(stageSchema),
  key_ids: z.array(z.string()).describe('The latest keys that used it'),
});
export type SeenTool = z.infer<typeof seenToolSchema>;

export const discoveredToolSchema = seenToolSchema.extend({
  status: z.enum(['covered', 'gap']),
  rules: z.array(z.object({ policy: z.string(), label: z.string() })).describe('The first that cover it'),
});
export type DiscoveredTool = z.infer<typeof discoveredToolSchema>;

const seenToolsQuerySchema = pageQuerySchema.extend({
  ...eventFiltersSchema.pick({ from: true, to: true }).shape,
  tool_name: nameSchema.optional(),
  subject: nameSchema.optional(),
});
export type SeenToolsQuery = z.infer<typeof seenToolsQuerySchema>;

export const discoveryQuerySchema = seenToolsQuerySchema.extend({
  status: discoveredToolSchema.shape.status.optional(),
  policy_id: idSchema.optional().describe("Compare with this policy, and not with each key's"),
});
export type DiscoveryQuery = z.infer<typeof discoveryQuerySchema>;

export const timelineQuerySchema = z.strictObject({
  hours: z.coerce.number().int().min(1).max(744).default(24).describe('The current one among them'),
});
export type TimelineQuery = z.infer<typeof timelineQuerySchema>;

export const timelineSchema = z.object({
  hours: z
    .array(z.object({ at: timeSchema.describe('When it began'), verdicts: counts }))
    .describe('Decisions on tool calls in each hour, oldest first'),
});
export type Timeline = z.infer<typeof timelineSchema>;

/** What `control` asks `audit`. */
export const INVESTIGATION_REQUESTS = {
  calls: callsQuerySchema.extend(inWorkspaceSchema.shape),
  rollUps: rollUpQuerySchema.extend(inWorkspaceSchema.shape),
  tail: tailQuerySchema.extend(inWorkspaceSchema.shape),
  timeline: timelineQuerySchema.extend(inWorkspaceSchema.shape),
  tools: seenToolsQuerySchema.extend(inWorkspaceSchema.shape),
};
