import { z } from 'zod';
import { idSchema, nameSchema, reasonSchema, timeSchema } from './fields';
import { pageQuerySchema } from './page';

const scopeSchema = z.enum(['workspace', 'subject', 'run']);

export const newHaltSchema = z
  .strictObject({
    scope: scopeSchema,
    value: z
      .union([nameSchema, z.literal('')], 'must be a subject or a run id')
      .nullish()
      .describe('The subject, or the id of a run or session; not read for a workspace'),
    reason: reasonSchema.describe('The agent reads it'),
  })
  .refine(({ scope, value }) => scope === 'workspace' || value, {
    path: ['value'],
    message: 'is required to halt a subject or a run',
  });
export type NewHalt = z.infer<typeof newHaltSchema>;

export const operatorHaltSchema = z.strictObject({ reason: newHaltSchema.shape.reason });

export const haltSchema = z.object({
  id: idSchema,
  scope: scopeSchema,
  value: z.string().nullable(),
  reason: z.string().nullable(),
  created_by: z.string(),
  created_at: timeSchema,
  lifted_at: timeSchema.nullable(),
});
export type Halt = z.infer<typeof haltSchema>;

export const haltQuerySchema = pageQuerySchema.extend({
  state: z.enum(['active', 'lifted']).default('active'),
});
export type HaltQuery = z.infer<typeof haltQuerySchema>;
