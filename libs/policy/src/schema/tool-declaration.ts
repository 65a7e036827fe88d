import { amountSchema, boundedText, effectSchema, LIMITS } from '@toolwarden/contracts';
import { z } from 'zod';
import { pathProblem } from './clause';

export const globSchema = boundedText(LIMITS.locationLength);
export const effectsSchema = z.array(effectSchema).min(1);

const pathSchema = (severalProblem?: string) =>
  z.string().superRefine((path, context) => {
    const message = pathProblem(path, severalProblem);
    if (message) context.addIssue(message);
  });

export const toolDeclarationSchema = z
  .strictObject({
    tool_name_glob: globSchema,
    reads_as: z.enum(['shell', 'sql', 'url', 'read_path', 'write_path']).optional(),
    path: pathSchema()
      .optional()
      .describe(
        'What is read, which may be several values; `$.command`, `$.query`, `$.url` or `$.path` by default',
      ),
    effects: z.array(effectSchema).optional().describe('Every action of the tool has them'),
    target_path: pathSchema('must select one value').optional().describe("Where the call's target is"),
    cost_cents: amountSchema.optional().describe('The least that a call costs'),
  })
  .refine(({ path, reads_as }) => path === undefined || reads_as !== undefined, {
    path: ['reads_as'],
    message: 'is required with path',
  });
export type ToolDeclaration = z.infer<typeof toolDeclarationSchema>;
