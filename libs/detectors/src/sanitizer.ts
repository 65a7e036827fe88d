import { RE2JS } from 're2js';
import { DETECTOR_NAMES, type DetectorName, scannerFor } from './catalogue';
import type { Detector, Span } from './detector';
import { ValueRedactor } from './redact-value';
import { marker, Scanner } from './scanner';

const MARKER = new RegExp(`\\[redacted:(?:${[...DETECTOR_NAMES, 'custom'].join('|')})]`, 'g');
const QUERY_VALUE = /(?<==)[^\s&#"'<>]+/g;
// Redacting can bring a new match about, such as a word's end where there was none.
const MOST_PASSES = 6;

/** Finds what a `sanitize` rule names. */
export class Sanitizer {
  private readonly scanners: Scanner[] = [];

  constructor({
    presets = [],
    custom = [],
  }: {
    presets?: DetectorName[] | undefined;
    custom?: string[] | undefined;
  }) {
    if (presets.length > 0) this.scanners.push(scannerFor(presets));
    for (const pattern of custom) this.scanners.push(new Scanner({ custom: byExpression(pattern) }));
  }

  redact(text: string): string {
    const plain = this.redactPlain(text);
    if (!/[%+]/.test(plain)) return plain;
    return plain.replace(QUERY_VALUE, (encoded) => {
      const decoded = /[%+]/.test(encoded)
        ? (new URLSearchParams(`=${encoded}`).get('') ?? encoded)
        : encoded;
      const redacted = decoded === encoded ? decoded : this.redactPlain(decoded);
      return redacted === decoded ? encoded : encodeAroundMarkers(redacted);
    });
  }

  private redactPlain(text: string): string {
    return this.scanners.reduce((each, scanner) => redactAroundMarkers(each, scanner), text);
  }
}

/**
 * Redacts a JSON value at any depth, until there is nothing more to find: so twice is once.
 * `firstToFind` is the place of the first sanitizer that found anything, or -1.
 */
export function sanitizeWith(
  sanitizers: Sanitizer[],
  value: unknown,
): { value: unknown; firstToFind: number } {
  if (sanitizers.length === 0) return { value, firstToFind: -1 };
  let firstToFind = sanitizers.length;
  const text = (given: string) => {
    for (let [pass, current] = [0, given]; pass < MOST_PASSES; pass++) {
      const before = current;
      sanitizers.forEach((sanitizer, place) => {
        const redacted = sanitizer.redact(current);
        if (redacted !== current) firstToFind = Math.min(firstToFind, place);
        current = redacted;
      });
      if (current === before) return current;
    }
    return marker('custom');
  };
  const redactor = new ValueRedactor({ text, namedSecret: (kept) => kept });
  let redacted = value;
  // Keys that became the same are numbered, and a rule may be about numbers.
  for (let pass = 0, before: unknown; pass < MOST_PASSES && redacted !== before; pass++)
    redacted = redactor.redact((before = redacted));
  return { value: redacted, firstToFind: redacted === value ? -1 : firstToFind };
}

function byExpression(pattern: string): Detector {
  const expression = RE2JS.compile(pattern);
  return {
    hint: /(?:)/,
    *find(text) {
      // Matches that touch are one, or each letter could become a marker.
      let span: Span | undefined;
      for (const matcher = expression.test(text) && expression.matcher(text); matcher && matcher.find();) {
        const [start, end] = [matcher.start(), matcher.end()];
        if (start === end) continue;
        if (span && span.end < start) yield span;
        span = { start: span?.end === start ? span.start : start, end };
      }
      if (span) yield span;
    },
  };
}

/** A match inside a marker is none, and one that reaches into a marker takes it whole. */
function redactAroundMarkers(text: string, scanner: Scanner): string {
  const found = scanner.find(text);
  if (found.length === 0) return text;
  const markers = [...text.matchAll(MARKER)].map(({ index, 0: { length } }) => ({
    start: index,
    end: index + length,
  }));
  let [redacted, copiedUpTo, next] = ['', 0, 0];
  for (const { start, end, detector } of found) {
    while ((markers[next]?.end ?? Infinity) <= start) next++;
    const first = markers[next];
    if (first && first.start <= start && end <= first.end) continue;
    while ((markers[next]?.end ?? Infinity) < end) next++;
    const last = markers[next];
    redacted += text.slice(copiedUpTo, Math.min(start, first?.start ?? start)) + marker(detector);
    copiedUpTo = last && last.start < end ? last.end : end;
  }
  return redacted + text.slice(copiedUpTo);
}

function encodeAroundMarkers(text: string): string {
  const markers = text.match(MARKER) ?? [];
  // A quote is left alone by encodeURIComponent, and would end the string that the URL stands in.
  const encode = (part: string) =>
    encodeURIComponent(part).replace(/[!'()*]/g, (each) => `%${each.charCodeAt(0).toString(16)}`);
  return text
    .split(MARKER)
    .map((part, index) => encode(part) + (markers[index] ?? ''))
    .join('');
}
