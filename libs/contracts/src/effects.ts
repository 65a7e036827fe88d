import { z } from 'zod';

export const EFFECTS = [
  'destroy',
  'publish',
  'bypass_protection',
  'escalate',
  'read_secret',
  'send_data',
  'run_remote_code',
  'write_outside',
  'write_database',
  'inline_script',
  'opaque',
] as const;

export const effectSchema = z.enum(EFFECTS);
export type Effect = z.infer<typeof effectSchema>;
