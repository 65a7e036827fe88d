import { readEnvironment } from '@toolwarden/contracts';
import { z } from 'zod';

const settingsSchema = z.object({
  TOOLWARDEN_OUTCOME_WINDOW_SECONDS: z.coerce.number().int().min(1).default(86_400),
});

export const readOutcomeWindowMs = (): number =>
  readEnvironment(settingsSchema).TOOLWARDEN_OUTCOME_WINDOW_SECONDS * 1000;
