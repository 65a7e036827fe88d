import { maskForReview } from '@toolwarden/detectors';

const GROWTH_CHARACTERS = 256 * 1024;

/** Undefined if nothing had to be masked. */
export function maskJson(json: string): string | undefined {
  const exact: unknown = JSON.parse(json);
  const masked = maskForReview(exact);
  if (masked === exact) return undefined;
  const text = JSON.stringify(masked);
  // Thousands of tiny secrets must not grow a call past what can be shown.
  return text.length - json.length > GROWTH_CHARACTERS ? text.replace(/\[redacted:\w+\](?!":)/g, '*') : text;
}
