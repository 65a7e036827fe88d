import { redactSensitive } from './catalogue';
import { namedSecret } from './named-secret';
import { marker } from './scanner';
import { namesSecret } from './secret-names';

const PAIR_NAME = /^(?:name|key|field|label|selector|element)$/i;
const PAIR_VALUE = /^(?:value|text)$/i;
const SMALLEST_CARD_NUMBER = 1e12;

export interface Redaction {
  text: (text: string) => string;
  /** For a text that its name or its neighbour says is a secret. */
  namedSecret: (text: string) => string;
}

/** Redacts a JSON value's texts, numbers and keys, at any depth. */
export class ValueRedactor {
  private readonly ordinaryNames = new Set<string>();

  constructor(private readonly redaction: Redaction) {}

  /** Gives the very same value if there was nothing to redact, and never changes one in place. */
  redact(value: unknown, isSecret = false): unknown {
    if (value === null || value === undefined || typeof value === 'boolean' || value === '') return value;
    if (Array.isArray(value)) return this.redactList(value, isSecret);
    if (typeof value === 'object') return this.redactObject(value as Record<string, unknown>, isSecret);
    if (typeof value === 'number' && !isSecret && value < SMALLEST_CARD_NUMBER) return value;

    const text = typeof value === 'string' ? value : JSON.stringify(value);
    const redacted = this.redaction.text(text);
    // Where a detector took the whole text, its name says more than ours.
    if (isSecret && !/^\[redacted:\w+\]$/.test(redacted)) return this.redaction.namedSecret(redacted);
    return redacted === text ? value : redacted;
  }

  private redactList(list: unknown[], isSecret: boolean): unknown[] {
    const secretWords = this.secretWordsIn(list);
    const items = list.map((item, index) =>
      this.redact(
        item,
        isSecret || secretWords.has(index) || (index === 1 && list.length === 2 && announces(list[0])),
      ),
    );
    return items.every((item, index) => item === list[index]) ? list : items;
  }

  /** A list may be a command's words, where one tells what the next is. */
  private secretWordsIn(list: unknown[]): Set<number> {
    const positions = new Set<number>();
    if (list.length < 2 || !list.every((item) => typeof item === 'string')) return positions;
    const starts = [...namedSecret.find(list.join(' '))].map(({ start }) => start).sort((a, b) => b - a);
    let end = 0;
    list.forEach((word, index) => {
      end += word.length + 1;
      const remaining = starts.length;
      while ((starts.at(-1) ?? Infinity) < end) starts.pop();
      // A word that shows a secret by itself is redacted by itself.
      if (
        starts.length < remaining &&
        namedSecret.find(word).next().done &&
        this.redaction.text(word) === word
      )
        positions.add(index);
    });
    return positions;
  }

  private redactObject(object: Record<string, unknown>, isSecret: boolean): object {
    const names = Object.keys(object);
    // Environments, headers and form fields often come as { name, value }.
    const isSecretPair = names.some((name) => PAIR_NAME.test(name) && announces(object[name]));
    let changed = false;
    const members = names.map((name): [string, unknown] => {
      const { shown, isSecretName } = this.readName(name);
      const member = this.redact(
        object[name],
        isSecret || isSecretName || (isSecretPair && PAIR_VALUE.test(name)),
      );
      changed ||= shown !== name || member !== object[name];
      return [shown, member];
    });
    if (!changed) return object;

    const unique = new Map<string, unknown>();
    for (const [name, member] of members) {
      let free = name;
      for (let count = unique.size + 1; unique.has(free); count++) free = `${name} (${count})`;
      unique.set(free, member);
    }
    return Object.fromEntries(unique);
  }

  /** The same few field names come in every call, so the harmless ones are remembered. */
  private readName(name: string): { shown: string; isSecretName: boolean } {
    if (this.ordinaryNames.has(name)) return { shown: name, isSecretName: false };
    const [shown, isSecretName] = [this.redaction.text(name), namesSecret(name)];
    if (shown === name && !isSecretName && name.length <= 64) {
      if (this.ordinaryNames.size >= 10_000) this.ordinaryNames.clear();
      this.ordinaryNames.add(name);
    }
    return { shown, isSecretName };
  }
}

/** One word that names a secret, such as `#password`. */
function announces(value: unknown): boolean {
  return typeof value === 'string' && /^\S{1,64}$/.test(value) && namesSecret(value);
}

const forRecord = new ValueRedactor({ text: redactSensitive, namedSecret: () => marker('named_secret') });

/** A JSON value without its secrets and personal data. */
export const redactValue = (value: unknown, isSecret = false): unknown => forRecord.redact(value, isSecret);
