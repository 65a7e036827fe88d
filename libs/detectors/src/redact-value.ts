import { redactSensitive } from './catalogue';
import { namedSecret } from './named-secret';
import { marker } from './scanner';
import { namesSecret } from './secret-names';

const PAIR_NAME = /^(?:name|key|field|label|selector|element)$/i;
const PAIR_VALUE = /^(?:value|text)$/i;
const SMALLEST_CARD_NUMBER = 1e12;

/** Whose name says that a value is a secret: its own, that of the word or field beside it, or one further up. */
export type SecretBy = 'name' | 'neighbour' | 'ancestor';

export interface Redaction {
  text: (text: string) => string;
  namedSecret: (text: string, by: SecretBy) => string;
  /** Otherwise only those that are long enough for a card's. */
  readsEveryNumber?: boolean;
  /** Tells apart the keys that redaction made the same. */
  numbered?: (name: string, count: number) => string;
}

/** Redacts a JSON value's texts, numbers and keys, at any depth. */
export class ValueRedactor {
  private readonly ordinaryNames = new Set<string>();

  constructor(private readonly redaction: Redaction) {}

  /** Gives the very same value if there was nothing to redact, and never changes one in place. */
  redact(value: unknown, by?: SecretBy): unknown {
    if (value === null || value === undefined || typeof value === 'boolean' || value === '') return value;
    if (Array.isArray(value)) return this.redactList(value, by);
    if (typeof value === 'object') return this.redactObject(value as Record<string, unknown>, by);
    if (typeof value === 'number' && !by && !this.redaction.readsEveryNumber && value < SMALLEST_CARD_NUMBER)
      return value;

    const text = typeof value === 'string' ? value : JSON.stringify(value);
    let redacted = this.redaction.text(text);
    // Where a detector took the whole text, its name says more than ours.
    if (by && !/^\[redacted:\w+\]$/.test(redacted)) redacted = this.redaction.namedSecret(redacted, by);
    return redacted === text ? value : redacted;
  }

  private redactList(list: unknown[], by: SecretBy | undefined): unknown[] {
    const secretWords = this.secretWordsIn(list);
    if (list.length === 2 && announces(list[0])) secretWords.add(1);
    const items = list.map((item, index) => this.redact(item, secretWords.has(index) ? 'neighbour' : by));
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

  private redactObject(object: Record<string, unknown>, by: SecretBy | undefined): object {
    const names = Object.keys(object);
    // Environments, headers and form fields often come as { name, value }.
    const isSecretPair = names.some((name) => PAIR_NAME.test(name) && announces(object[name]));
    let changed = false;
    const members = names.map((name): [string, unknown] => {
      const { shown, isSecretName } = this.readName(name);
      const hint = isSecretPair && PAIR_VALUE.test(name) ? 'neighbour' : by && 'ancestor';
      const member = this.redact(object[name], isSecretName ? 'name' : hint);
      changed ||= shown !== name || member !== object[name];
      return [shown, member];
    });
    if (!changed) return object;

    const { numbered = (name: string, count: number) => `${name} (${count})` } = this.redaction;
    const unique = new Map<string, unknown>();
    for (const [name, member] of members) {
      let free = name;
      for (let count = unique.size + 1; unique.has(free); count++) free = numbered(name, count);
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
export const redactValue = (value: unknown, isSecret = false): unknown =>
  forRecord.redact(value, isSecret ? 'name' : undefined);
