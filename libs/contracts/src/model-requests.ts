// A request to a model is judged and recorded as a call, so that halts, caps and baselines apply to it.
import { z } from 'zod';
import { type Call, callSchema } from './call';
import type { Decision } from './decision';
import { nameSchema } from './fields';
import { LIMITS } from './limits';
import { outcomeSchema } from './outcome';

/** No model API allows a colon in a tool's name. */
export const MODEL_PREFIX = 'model:';

export const isModelRequest = ({ stage, tool_name }: { stage: string; tool_name: string }): boolean =>
  stage === ('inbound' satisfies Call['stage']) && tool_name.startsWith(MODEL_PREFIX);

export const modelNameSchema = nameSchema.max(LIMITS.nameLength - MODEL_PREFIX.length);

/** What the relay asks before it calls a model. */
export const inboundSchema = z.object({
  run: callSchema.pick({ run_id: true, session_id: true }),
  model: modelNameSchema,
  is_unpriced: z.boolean().describe("The provider's table has prices, but none for this model"),
  tools: z.array(nameSchema).max(LIMITS.offeredTools),
  approved: z.array(nameSchema).describe('The held tools whose grants this request has spent'),
  awaits_hold: z.boolean().describe('It presents an approval, and may not go on unless a tool is held'),
});
export type Inbound = z.infer<typeof inboundSchema>;

export interface InboundVerdict {
  refused: { tool_name: string; decision: Decision }[];
  /** These need an approval, which has not been asked for yet. */
  held: string[];
  /** On the request itself. There is none if a tool stands in its way. */
  decision?: Decision;
  /** The run's next request must see what this one costs. */
  keeps_spend?: boolean;
  /** A call in its reply could be held. */
  may_hold?: boolean;
}

const count = z.number().min(0);

export const tokensSchema = z.object({
  input: count.describe('Without those that were read from or written to a cache'),
  output: count,
  cache_read: count,
  cache_write: count,
  estimated: z.literal(true).optional().describe('The provider did not tell all of them'),
});
export type Tokens = z.infer<typeof tokensSchema>;

export const modelOutcomeSchema = outcomeSchema.safeExtend({ tokens: tokensSchema.optional() });
export type ModelOutcome = z.infer<typeof modelOutcomeSchema>;
