import { z } from 'zod';
import { LIMITS } from './limits';

export const pageQuerySchema = z.strictObject({
  limit: z.coerce.number().int().min(1).max(LIMITS.pageItems).default(100),
  cursor: z
    .string()
    .regex(/^\d{1,15}$/, 'must be the next_cursor of an earlier page')
    .optional(),
});
export type PageQuery = z.infer<typeof pageQuerySchema>;

export const flagSchema = z.enum(['true', 'false']);

export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}

export function pageSchema<Item extends z.ZodType>(item: Item) {
  return z.object({ items: z.array(item), next_cursor: z.string().nullable() });
}
