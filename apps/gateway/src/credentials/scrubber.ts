import { isJsonObject } from '@toolwarden/contracts';
import { formsOf, LONGEST_ESCAPE, patternFor } from './secret-pattern';

const MASK = '[redacted:credential]';
const TOKENS_KEPT = 8;

interface Form {
  /** The longest stretch of it that no escaping changes. Most texts are cleared by this alone. */
  anchor: string;
  text: string;
  pattern?: RegExp;
}

const byLength = (left: string, right: string) => right.length - left.length;

/** Takes a credential out of what an upstream sends back, as one that echoes its request does. */
export class Scrubber {
  private tokens: string[] = [];
  private forms: Form[] = [];

  constructor(private readonly secrets: string[]) {
    this.gatherForms();
  }

  /** The most characters that one secret can take up. */
  get longest(): number {
    return Math.max(
      0,
      ...this.forms.map(({ text }) => text.replace(/[^A-Za-z\d]/g, ' '.repeat(LONGEST_ESCAPE)).length),
    );
  }

  /** For access tokens, which come and go. */
  addToken(token: string): void {
    this.tokens = [token, ...this.tokens].slice(0, TOKENS_KEPT);
    this.gatherForms();
  }

  text(text: string): string {
    return this.forms.reduce(
      (rest, form) =>
        rest.includes(form.anchor) ? rest.replace((form.pattern ??= patternFor(form.text)), MASK) : rest,
      text,
    );
  }

  json<Value>(value: Value): Value {
    if (this.forms.length === 0) return value;
    // Written anew, so that no choice of escapes hides an anchor.
    const written = JSON.stringify(value);
    if (!this.forms.some(({ anchor }) => written.includes(anchor))) return value;
    return JSON.parse(written, (_name, part: unknown) => {
      if (typeof part === 'string') return this.text(part);
      if (typeof part === 'number') return this.text(String(part)) === String(part) ? part : MASK;
      if (!isJsonObject(part)) return part;
      return Object.fromEntries(Object.entries(part).map(([name, inner]) => [this.text(name), inner]));
    }) as Value;
  }

  private gatherForms(): void {
    const texts = [...new Set([...this.secrets, ...this.tokens].flatMap(formsOf))].sort(byLength);
    this.forms = texts.map((text) => ({ text, anchor: text.split(/[^A-Za-z\d]/).sort(byLength)[0] ?? '' }));
  }
}
