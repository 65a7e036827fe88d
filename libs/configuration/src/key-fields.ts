import type { Exception } from '@toolwarden/contracts';
import { redactSecrets } from '@toolwarden/detectors';
import type { KeyContext } from './key-context';

/** What an event says of the key that it came from. */
export const keyFields = (
  key: KeyContext,
): { key_id: string; subject: string; exception: Exception | undefined } => ({
  key_id: key.key_id,
  subject: redactSecrets(key.subject),
  exception: key.exception ?? undefined,
});
