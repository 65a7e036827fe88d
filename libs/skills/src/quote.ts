import { redactSecrets } from '@toolwarden/detectors';

const QUOTED_LENGTH = 100;
/** Values that only their place shows to be secret. A variable's name is none, and tells the reader more. */
const CREDENTIAL =
  /((?:key|token|secret|passw(?:or)?d)["']? ?[=:] ?["']?|\b(?:Bearer|Basic) |(?:-u|--user) ["']?[^\s:]{1,64}:)[^\s"'&$<{([]{6,}(?=[\s"'&]|$)/gi;

/** A short piece of a skill, fit to stand in a finding. */
export function quote(evidence: string): string {
  // Redacted before it is cut, since half of a secret is not recognised.
  const text = redactSecrets(evidence.slice(0, 20 * QUOTED_LENGTH))
    .replace(/\s+/g, ' ')
    .replace(CREDENTIAL, '$1…')
    .trim();
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
}
