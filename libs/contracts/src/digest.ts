import canonicalize from 'canonicalize';

// Loaded at the first digest, since most of a hook's processes take none.
let crypto: typeof import('node:crypto') | undefined;

/** RFC 8785: equal values give equal text, whatever their key order or spelling. */
export function canonicalJson(value: unknown): string {
  const text = canonicalize(value);
  if (text === undefined) throw new TypeError('the value has no JSON form');
  return text;
}

export function digestOfText(canonical: string): string {
  crypto ??= process.getBuiltinModule('node:crypto');
  return `sha256:${crypto.hash('sha256', canonical)}`;
}

export function digestOf(value: unknown): string {
  return digestOfText(canonicalJson(value));
}
