// Rotating the sealing keys, for the operator and between the services.
import { z } from 'zod';
import { credentialPlaceSchema } from './gateway-requests';

export const SEALING_SERVICES = ['approvals', 'gateway'] as const;
export type SealingService = (typeof SEALING_SERVICES)[number];

/** Whose key seals the values in each service's tables. */
export const SEALED_BY = { approvals: 'approvals', gateway: 'gateway', control: 'gateway' } as const;

const keyIdSchema = z
  .string()
  .regex(/^[\da-f]{8}$/)
  .describe("The first four bytes of the key's SHA-256");

export const keyRingSchema = z.object({
  service: z.enum(SEALING_SERVICES),
  instance: z.string(),
  key_ids: z.array(keyIdSchema).describe('The first one seals'),
});
export type KeyRing = z.infer<typeof keyRingSchema>;

export const keyRingsSchema = z.object({ replicas: z.array(keyRingSchema) });
export type KeyRings = z.infer<typeof keyRingsSchema>;

export const sweepSchema = z.strictObject({
  tables_of: z.enum(['approvals', 'gateway', 'control']).describe('The service whose tables are read'),
  cursor: z
    .string()
    .regex(/^\d{1,2}(?:\/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}(?:\/\d{1,9})?)?$/, 'is not a cursor')
    .optional()
    .describe('The `next_cursor` of the step before'),
  reseal_with: keyIdSchema
    .optional()
    .describe('The id of the first key, to seal anew what has another. Without it, values are only counted'),
});
export type Sweep = z.infer<typeof sweepSchema>;

export const sweptSchema = z.object({
  by_key: z.record(z.string(), z.number()).describe('How many values of this step each key seals now'),
  resealed: z.number(),
  unreadable: z.array(z.string()).describe('The values that did not open, and were left as they are'),
  next_cursor: z.string().nullable(),
});
export type Swept = z.infer<typeof sweptSchema>;

export const credentialResealingSchema = credentialPlaceSchema.extend({
  sealed: z.base64(),
  key_id: keyIdSchema,
});
