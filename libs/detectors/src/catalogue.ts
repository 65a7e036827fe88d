import { LIKELY_SECRET_DETECTORS } from './likely-secrets';
import { PERSONAL_DATA_DETECTORS } from './personal-data';
import { Scanner } from './scanner';
import { SECRET_DETECTORS } from './secrets';

const DETECTORS = { ...SECRET_DETECTORS, ...PERSONAL_DATA_DETECTORS };
const GROUPS = { secrets: SECRET_DETECTORS, pii: PERSONAL_DATA_DETECTORS };

export type DetectorName = keyof typeof DETECTORS | keyof typeof GROUPS;
export const DETECTOR_NAMES = [...Object.keys(GROUPS), ...Object.keys(DETECTORS)] as DetectorName[];

export function scannerFor(names: readonly DetectorName[]): Scanner {
  const wanted = names.flatMap((name) =>
    name === 'secrets' || name === 'pii' ? Object.keys(GROUPS[name]) : name,
  );
  return new Scanner(Object.fromEntries(Object.entries(DETECTORS).filter(([name]) => wanted.includes(name))));
}

const secrets = new Scanner({ ...SECRET_DETECTORS, ...LIKELY_SECRET_DETECTORS });
const sensitive = new Scanner({ ...DETECTORS, ...LIKELY_SECRET_DETECTORS });

/** For names and ids, which people search the record by. */
export const redactSecrets = (text: string): string => secrets.redact(text);

/** For free text: secrets and personal data. */
export const redactSensitive = (text: string): string => sensitive.redact(text);
