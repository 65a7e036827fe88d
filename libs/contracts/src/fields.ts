import { z } from 'zod';
import { LIMITS } from './limits';

/** Text that PostgreSQL can store and index as it is. */
export function boundedText(maxLength: number) {
  return z
    .string()
    .min(1)
    .max(maxLength)
    .refine((text) => !text.includes('\0'), 'must not contain a NUL character');
}

/** The same test, for code that a hook runs: it has no time to load zod. */
export const isBoundedText = (value: unknown, maxLength: number): value is string =>
  typeof value === 'string' && value.length > 0 && value.length <= maxLength && !value.includes('\0');

export const nameSchema = boundedText(LIMITS.nameLength);
/** For a text that `parseJson` has not vouched for. */
export const isName = (text: string): boolean => text.isWellFormed() && nameSchema.safeParse(text).success;
export const idSchema = z.guid('must be a UUID');
export const timeSchema = z.iso.datetime({
  offset: true,
  error: 'must be an ISO 8601 time with a zone, such as 2026-03-01T09:30:00Z',
});

/** A person's words, which may be left out or empty. */
export const reasonSchema = z
  .string()
  .max(LIMITS.reasonLength)
  .refine((text) => !text.includes('\0'), 'must not contain a NUL character')
  .nullish();

export const amountSchema = z.number().min(0).max(LIMITS.amount);
