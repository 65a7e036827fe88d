import { isJsonObject } from '@toolwarden/contracts';

const MASK = '[redacted:credential]';
// A shorter one would be found in honest text.
const SHORTEST_SECRET = 8;
const TOKENS_KEPT = 8;

const escaped = (text: string) => JSON.stringify(text).slice(1, -1);

/** The part of a secret's base64 that is the same wherever in a longer text the secret stands. */
function inBase64(secret: string, offset: number): string {
  const bytes = Buffer.from(secret).subarray(offset);
  return bytes.subarray(0, bytes.length - (bytes.length % 3)).toString('base64');
}

function formsOf(secret: string): string[] {
  if (secret.length < SHORTEST_SECRET) return [];
  const written = [
    secret,
    escaped(secret),
    escaped(secret).replaceAll('/', '\\/'),
    encodeURIComponent(secret.toWellFormed()),
    new URLSearchParams({ '': secret }).toString().slice(1),
  ];
  const encoded = written.flatMap((form) => [
    Buffer.from(form).toString('base64'),
    ...[0, 1, 2].map((offset) => inBase64(form, offset)),
  ]);
  return [...written, ...encoded, ...encoded.map((form) => form.replaceAll('+', '-').replaceAll('/', '_'))];
}

/** Takes a credential out of what an upstream sends back, as one that echoes its request does. */
export class Scrubber {
  private tokens: string[] = [];
  private forms: string[] = [];

  constructor(private readonly secrets: string[]) {
    this.gatherForms();
  }

  get longest(): number {
    return this.forms[0]?.length ?? 0;
  }

  /** For access tokens, which come and go. */
  addToken(token: string): void {
    this.tokens = [token, ...this.tokens].slice(0, TOKENS_KEPT);
    this.gatherForms();
  }

  text(text: string): string {
    return this.forms.reduce((rest, form) => rest.replaceAll(form, MASK), text);
  }

  json<Value>(value: Value): Value {
    if (this.forms.length === 0) return value;
    // Written anew, so that no choice of escapes hides a secret.
    const written = JSON.stringify(value);
    if (!this.forms.some((form) => written.includes(escaped(form)))) return value;
    return JSON.parse(written, (_name, part: unknown) => {
      if (typeof part === 'string') return this.text(part);
      if (typeof part === 'number')
        return this.forms.some((form) => String(part).includes(form)) ? MASK : part;
      if (!isJsonObject(part)) return part;
      return Object.fromEntries(Object.entries(part).map(([name, inner]) => [this.text(name), inner]));
    }) as Value;
  }

  private gatherForms(): void {
    const forms = new Set([...this.secrets, ...this.tokens].flatMap(formsOf));
    this.forms = [...forms].sort((left, right) => right.length - left.length);
  }
}
