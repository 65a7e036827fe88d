import { z } from 'zod';
import { inWorkspaceSchema } from './approval-requests';
import { eventFiltersSchema } from './event-queries';
import { idSchema, timeSchema } from './fields';
import { flagSchema, pageQuerySchema } from './page';

/** A stored format. Loose, since the signature covers fields that a later version adds. */
export const checkpointSchema = z.looseObject({
  type: z.literal('checkpoint'),
  version: z.literal(1),
  purpose: z
    .enum(['head', 'retention', 'export_start', 'export_end'])
    .describe('`retention` says that the entries up to `seq` were removed for their age'),
  workspace_id: idSchema,
  seq: z.int().min(0),
  hash: z.string().describe('Of the entry `seq`'),
  at: timeSchema,
  breaks: z.int().optional().describe('In a head: how often the chain was found altered, if ever'),
  retention_days: z.int().optional(),
  after: z.int().optional().describe('At the end of an export: the entry after which it began'),
  filtered: z.literal(true).optional().describe('The export leaves entries out, and cannot be verified'),
  public_key: z.string(),
  signature: z.string(),
});
export type Checkpoint = z.infer<typeof checkpointSchema>;

export const publicKeySchema = z.object({
  public_key: z.string().describe('The line between the markers of its PEM file'),
  is_current: z.boolean().describe('It signs; the others signed before it'),
});
export type PublicKey = z.infer<typeof publicKeySchema>;

const seqSchema = z.coerce.number().int().min(0);

export const exportQuerySchema = eventFiltersSchema.extend({
  format: z.enum(['jsonl', 'csv']).default('jsonl'),
  after: seqSchema.optional().describe('Only the entries after this `seq`'),
  inspect: flagSchema.optional().describe('Add a line wherever the search index has lost an entry'),
});
export type ExportQuery = z.infer<typeof exportQuerySchema>;

export const checkpointListSchema = inWorkspaceSchema.extend(pageQuerySchema.shape);

export const exportOpeningSchema = inWorkspaceSchema.extend({
  after: seqSchema.optional(),
  filtered: z.boolean(),
});
export type ExportOpening = z.infer<typeof exportOpeningSchema>;

/** The lines that stand around the entries from `after` to `through`. */
export interface ExportFrame {
  opening: string[];
  after: number;
  through: number;
  closing: string[];
}

export const exportReadSchema = inWorkspaceSchema.extend({
  after: seqSchema,
  through: seqSchema,
  filters: eventFiltersSchema,
  inspect: z.boolean(),
});
export type ExportRead = z.infer<typeof exportReadSchema>;

export interface ExportPart {
  /** Whole lines. */
  text: string;
  through: number;
}
