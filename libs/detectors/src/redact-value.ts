import { redactSensitive } from './catalogue';
import { namesSecret } from './likely-secrets';
import { marker } from './scanner';

const HIDDEN = marker('named_secret');
const SMALLEST_CARD_NUMBER = 1e12;

/** A copy of a JSON value without its secrets and personal data: in texts, numbers and keys, at any depth. */
export function redactValue(original: unknown): { value: unknown; changed: boolean } {
  let changed = false;

  const redactText = (text: string): string => {
    const redacted = redactSensitive(text);
    changed ||= redacted !== text;
    return redacted;
  };

  const copy = (value: unknown, isSecret: boolean): unknown => {
    if (value === null || typeof value === 'boolean' || value === '') return value;
    if (Array.isArray(value))
      return value.map((item, index) => copy(item, isSecret || announces(value[index - 1])));
    if (typeof value === 'object') return copyObject(value as Record<string, unknown>, isSecret);
    if (typeof value === 'number' && !isSecret && value < SMALLEST_CARD_NUMBER) return value;

    const text = typeof value === 'string' ? value : JSON.stringify(value);
    const redacted = redactText(text);
    // Where a detector took the whole text, its name says more than ours.
    if (isSecret && !/^\[redacted:\w+\]$/.test(redacted)) {
      changed = true;
      return HIDDEN;
    }
    return redacted === text ? value : redacted;
  };

  const copyObject = (object: Record<string, unknown>, isSecret: boolean): unknown => {
    // Environments and headers are often lists of { name, value }.
    const holdsSecretValue = announces(object.name) || announces(object.key);
    const members = new Map<string, unknown>();
    for (const [name, member] of Object.entries(object)) {
      const redactedName = redactText(name);
      const uniqueName = members.has(redactedName) ? `${redactedName} (${members.size + 1})` : redactedName;
      members.set(
        uniqueName,
        copy(member, isSecret || namesSecret(name) || (holdsSecretValue && name === 'value')),
      );
    }
    return Object.fromEntries(members);
  };

  const value = copy(original, false);
  return { value, changed };
}

/** One word that says a secret comes next, such as `--password` in a list of arguments. */
function announces(value: unknown): boolean {
  return typeof value === 'string' && /^[\w-]{1,64}$/.test(value) && namesSecret(value);
}
