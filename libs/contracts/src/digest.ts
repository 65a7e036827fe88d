import { hash } from 'node:crypto';
import canonicalize from 'canonicalize';

/** RFC 8785: equal values give equal text, whatever their key order or spelling. */
export function canonicalJson(value: unknown): string {
  const text = canonicalize(value);
  if (text === undefined) throw new TypeError('the value has no JSON form');
  return text;
}

export function digestOfText(canonical: string): string {
  return `sha256:${hash('sha256', canonical)}`;
}

export function digestOf(value: unknown): string {
  return digestOfText(canonicalJson(value));
}
