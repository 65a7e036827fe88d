import { z } from 'zod';
import { boundedText } from './fields';
import { LIMITS } from './limits';

export const hookQuerySchema = z.strictObject({
  wait: z.coerce
    .number()
    .min(0)
    .max(LIMITS.waitSeconds)
    .default(20)
    .describe('The most seconds that a held call waits for its approval'),
  project: boundedText(LIMITS.locationLength)
    .startsWith('/', 'must be an absolute path')
    .optional()
    .describe("The agent's own directory, where the input's `cwd` is one that the agent chose"),
});
