import { z } from 'zod';
import { nameSchema } from './fields';

export const outcomeFields = {
  outcome: z.enum(['ok', 'error']),
  error_kind: z
    .enum(['permission', 'transient', 'other'])
    .optional()
    .describe(
      'Only with `error`. `permission` counts under `after_denial`; `transient` lets an operation run again',
    ),
  cost_cents: z.number().min(0).optional().describe("Replaces the call's estimate"),
  duration_ms: z.number().min(0).optional(),
};

export const outcomeReportSchema = z
  .strictObject(outcomeFields)
  .refine((report) => report.outcome === 'error' || report.error_kind === undefined, {
    path: ['error_kind'],
    message: 'goes only with the outcome "error"',
  });

export const outcomeSchema = outcomeReportSchema.safeExtend({ decision_id: nameSchema });
export type Outcome = z.infer<typeof outcomeSchema>;

export const outcomeReceiptSchema = z.object({
  decision_id: z.string(),
  recorded: z.boolean().describe('False when the decision itself was not recorded'),
});
export type OutcomeReceipt = z.infer<typeof outcomeReceiptSchema>;
