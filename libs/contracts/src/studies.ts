// A study reads the record in the background: a backtest, or the suggestion of a policy.
import { z } from 'zod';
import { inWorkspaceSchema } from './approval-requests';
import { autonomyChoiceSchema } from './autonomy';
import { verdictSchema } from './decision';
import { eventFiltersSchema } from './event-queries';
import { idSchema, timeSchema } from './fields';

export const trafficSchema = eventFiltersSchema.pick({
  from: true,
  to: true,
  subject: true,
  tool_name: true,
  run_id: true,
  session_id: true,
});
export type Traffic = z.infer<typeof trafficSchema>;

export const studyWaitSchema = z.strictObject({
  wait: z.coerce.number().min(0).max(50).default(20).describe('Seconds to wait for the result'),
});
export type StudyWait = z.infer<typeof studyWaitSchema>;

export const comparisonSchema = z.strictObject({
  against: z
    .enum(['record', 'current'])
    .default('record')
    .describe('Compare with what was decided then, or with what the policy that it replaces would decide'),
  examples: z.coerce.number().int().min(0).max(1_000).default(3).describe('For each group'),
});
export type Comparison = z.infer<typeof comparisonSchema>;

export const simulationQuerySchema = trafficSchema.extend({
  ...autonomyChoiceSchema.shape,
  ...comparisonSchema.shape,
  ...studyWaitSchema.shape,
});
export type SimulationQuery = z.infer<typeof simulationQuerySchema>;

const standingSchema = z.object({ verdict: verdictSchema, shadow_verdict: verdictSchema.optional() });
export type Standing = z.infer<typeof standingSchema>;

const exampleSchema = z.object({
  decision_id: z.string().optional(),
  line: z.int().optional().describe('For a call from a file'),
  at: timeSchema.optional(),
  subject: z.string().optional(),
  run_id: z.string().optional(),
  arguments: z.string().describe('The start of their JSON, redacted'),
  reason: z.string().optional().describe("The draft's"),
});
export type BacktestExample = z.infer<typeof exampleSchema>;

const group = { tool_name: z.string(), count: z.int(), examples: z.array(exampleSchema) };
const tally = { calls: z.int(), changed: z.int(), unknown: z.int() };
const rule = z.string().nullable().describe("The label of the draft's deciding rule; null for none");

export const unknownCauseSchema = z.enum([
  'arguments_redacted',
  'arguments_truncated',
  'arguments_not_recorded',
  'name_redacted',
  'name_not_resolved',
  'earlier_call_unknown',
  'event_unreadable',
]);
export type UnknownCause = z.infer<typeof unknownCauseSchema>;

export const backtestReportSchema = z.object({
  ...tally,
  unchanged: z.int(),
  left_out: z.object({
    other_policy: z.int().describe('Calls of keys that the draft would not judge'),
    not_by_policy: z.int().describe('Stopped by a halt, a blocked skill, a withheld tool or an operation'),
  }),
  changes: z.array(z.object({ before: standingSchema, after: standingSchema, rule, ...group })),
  unknowns: z.array(z.object({ cause: unknownCauseSchema, ...group })),
  by_rule: z.array(z.object({ rule, calls: z.int(), changed: z.int() })),
  by_tool: z.array(z.object({ tool_name: z.string(), ...tally })),
  groups_cut: z.boolean().describe('Some groups or examples are not listed. The totals count them'),
});
export type BacktestReport = z.infer<typeof backtestReportSchema>;

const bareStudySchema = z.object({
  id: idSchema,
  kind: z.enum(['backtest', 'suggestion']),
  state: z.enum(['queued', 'running', 'done', 'failed', 'cancelled']),
  created_at: timeSchema,
  progress: z.object({ done: z.int(), total: z.int() }).describe('In entries of the record'),
  failure: z.string().optional(),
});
export type Study<Result = unknown> = z.infer<typeof bareStudySchema> & { result?: Result };

export const studySchema = <Result extends z.ZodType>(result: Result) =>
  bareStudySchema.extend({ result: result.optional() });

export const isUnfinished = ({ state }: Study): boolean => state === 'queued' || state === 'running';

export const studyReferenceSchema = inWorkspaceSchema.extend(
  bareStudySchema.pick({ id: true, kind: true }).shape,
);
export type StudyReference = z.infer<typeof studyReferenceSchema>;
