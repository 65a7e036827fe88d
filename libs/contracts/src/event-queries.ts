import { z } from 'zod';
import { stageSchema } from './call';
import { verdictSchema } from './decision';
import { idSchema, nameSchema, timeSchema } from './fields';
import { flagSchema, pageQuerySchema } from './page';

const instant = z.union([timeSchema, z.iso.date()], {
  error: 'must be an ISO 8601 date, or a time with a zone such as 2026-03-01T09:30:00Z',
});

export const eventFiltersSchema = z
  .strictObject({
    type: z.enum(['decision', 'outcome', 'guardrail', 'approval', 'change']),
    decision_id: nameSchema,
    approval_id: nameSchema,
    trace_id: nameSchema,
    verdict: verdictSchema,
    reason_code: nameSchema,
    rule: nameSchema.describe("A rule's label"),
    stage: stageSchema,
    tool_name: nameSchema,
    subject: nameSchema,
    request_id: nameSchema,
    runner_id: nameSchema,
    run_id: nameSchema,
    session_id: nameSchema,
    exception: flagSchema.describe('Only what exception keys did, or only the rest'),
    from: instant.describe('At or after this time'),
    to: instant.describe('Before this time'),
  })
  .partial();
export type EventFilters = z.infer<typeof eventFiltersSchema>;

export const eventQuerySchema = eventFiltersSchema.extend({
  ...pageQuerySchema.shape,
  order: z.enum(['newest', 'oldest']).default('newest'),
});
export type EventQuery = z.infer<typeof eventQuerySchema>;

export const workspaceEventQuerySchema = eventQuerySchema.extend({ workspace_id: idSchema });
