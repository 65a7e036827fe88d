import type { z } from 'zod';
import { validate } from './problems';

/** Reads settings from the environment. An empty variable counts as unset, as Compose leaves them. */
export function readEnvironment<Schema extends z.ZodObject>(schema: Schema): z.output<Schema> {
  return validate(
    schema,
    Object.fromEntries(Object.entries(process.env).filter(([, value]) => value !== '')),
  );
}
