import { redactSensitive } from './catalogue';
import { namesSecret } from './likely-secrets';
import { marker } from './scanner';

const HIDDEN = marker('named_secret');
const SMALLEST_CARD_NUMBER = 1e12;

/**
 * A JSON value without its secrets and personal data: in texts, numbers and keys, at any depth.
 * It is the very same value if there was nothing to redact, and is never changed in place.
 */
export function redactValue(value: unknown, isSecret = false): unknown {
  if (value === null || typeof value === 'boolean' || value === '') return value;
  if (Array.isArray(value)) return redactList(value, isSecret);
  if (typeof value === 'object') return redactObject(value as Record<string, unknown>, isSecret);
  if (typeof value === 'number' && !isSecret && value < SMALLEST_CARD_NUMBER) return value;

  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const redacted = redactSensitive(text);
  // Where a detector took the whole text, its name says more than ours.
  if (isSecret && !/^\[redacted:\w+\]$/.test(redacted)) return HIDDEN;
  return redacted === text ? value : redacted;
}

function redactList(list: unknown[], isSecret: boolean): unknown[] {
  const items = list.map((item, index) => redactValue(item, isSecret || announces(list[index - 1])));
  return items.every((item, index) => item === list[index]) ? list : items;
}

function redactObject(object: Record<string, unknown>, isSecret: boolean): object {
  // Environments and headers are often lists of { name, value }.
  const holdsSecretValue = announces(object.name) || announces(object.key);
  let changed = false;
  const members = Object.keys(object).map((name): [string, unknown] => {
    const { shown, isSecretName } = readName(name);
    const member = redactValue(
      object[name],
      isSecret || isSecretName || (holdsSecretValue && name === 'value'),
    );
    changed ||= shown !== name || member !== object[name];
    return [shown, member];
  });
  if (!changed) return object;

  const unique = new Map<string, unknown>();
  for (const [name, member] of members)
    unique.set(unique.has(name) ? `${name} (${unique.size + 1})` : name, member);
  return Object.fromEntries(unique);
}

/** One word that says a secret comes next, such as `--password` in a list of arguments. */
function announces(value: unknown): boolean {
  return typeof value === 'string' && /^[\w-]{1,64}$/.test(value) && namesSecret(value);
}

const ordinaryNames = new Set<string>();

/** The same few field names come in every call, so the harmless ones are remembered. */
function readName(name: string): { shown: string; isSecretName: boolean } {
  if (ordinaryNames.has(name)) return { shown: name, isSecretName: false };
  const [shown, isSecretName] = [redactSensitive(name), namesSecret(name)];
  if (shown === name && !isSecretName && name.length <= 64) {
    if (ordinaryNames.size >= 10_000) ordinaryNames.clear();
    ordinaryNames.add(name);
  }
  return { shown, isSecretName };
}
