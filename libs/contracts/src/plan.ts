import { z } from 'zod';
import { callSchema } from './call';
import { decisionSchema } from './decision';
import { LIMITS } from './limits';

export const planSchema = z.strictObject({ steps: z.array(callSchema).min(1).max(LIMITS.planSteps) });

export const planVerdictSchema = z.object({
  allowed: z.boolean().describe('Whether every step is'),
  decisions: z.array(decisionSchema),
});
export type PlanVerdict = z.infer<typeof planVerdictSchema>;
