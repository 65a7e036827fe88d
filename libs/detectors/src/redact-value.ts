import { redactSensitive } from './catalogue';
import { namedSecret } from './named-secret';
import { marker } from './scanner';
import { namesSecret } from './secret-names';

const HIDDEN = marker('named_secret');
const PAIR_NAME = /^(?:name|key|field|label|selector|element)$/i;
const PAIR_VALUE = /^(?:value|text)$/i;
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
  const secretWords = secretWordsIn(list);
  const items = list.map((item, index) =>
    redactValue(
      item,
      isSecret || secretWords.has(index) || (index === 1 && list.length === 2 && announces(list[0])),
    ),
  );
  return items.every((item, index) => item === list[index]) ? list : items;
}

/** A list may be a command's words, where one tells what the next is. */
function secretWordsIn(list: unknown[]): Set<number> {
  const positions = new Set<number>();
  if (list.length < 2 || !list.every((item) => typeof item === 'string')) return positions;
  const starts = [...namedSecret.find(list.join(' '))].map(({ start }) => start);
  let end = 0;
  list.forEach((word, index) => {
    const start = end;
    end += word.length + 1;
    if (starts.some((at) => at >= start && at < end) && redactSensitive(word) === word) positions.add(index);
  });
  return positions;
}

function redactObject(object: Record<string, unknown>, isSecret: boolean): object {
  const names = Object.keys(object);
  // Environments, headers and form fields often come as { name, value }.
  const isSecretPair = names.some((name) => PAIR_NAME.test(name) && announces(object[name]));
  let changed = false;
  const members = names.map((name): [string, unknown] => {
    const { shown, isSecretName } = readName(name);
    const member = redactValue(
      object[name],
      isSecret || isSecretName || (isSecretPair && PAIR_VALUE.test(name)),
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

/** One word that names a secret, such as `#password`. */
function announces(value: unknown): boolean {
  return typeof value === 'string' && /^\S{1,64}$/.test(value) && namesSecret(value);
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
