import { RE2JS } from 're2js';
import { DETECTOR_NAMES, type DetectorName, scannerFor } from './catalogue';
import type { Detector, Span } from './detector';
import { ValueRedactor } from './redact-value';
import { type Finding, marker, Scanner } from './scanner';
import { findInEncoded } from './url-encoding';

const MARKER = new RegExp(`\\[redacted:(${[...DETECTOR_NAMES, 'custom'].join('|')})(?:_\\d{1,7})?]`, 'g');
// Inside the marker, where no expression can take the number for more to redact.
const numbered = (name: string, count: number) => name.replace(MARKER, marker(`$1_${count}`));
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

  /** A plus is a space last of all, since an address or a key may have one of its own. */
  redact(given: string): string {
    let text = given;
    for (const scanner of this.scanners) {
      text = replaced(text, findInEncoded(scanner, text, false));
      text = replaced(text, scanner.find(text));
      text = replaced(text, findInEncoded(scanner, text, true));
    }
    return text;
  }
}

/**
 * Redacts a JSON value at any depth, until there is nothing more to find: so twice is once.
 * `firstToFind` is the place of the first sanitizer that found anything, or -1.
 */
export function sanitizeWith<Value>(
  sanitizers: Sanitizer[],
  value: Value,
): { value: Value; firstToFind: number } {
  let firstToFind = sanitizers.length;
  let isLastPass = false;
  const text = (given: string) => {
    const redacted = sanitizers.reduce((before, sanitizer, place) => {
      const after = sanitizer.redact(before);
      if (after !== before) firstToFind = Math.min(firstToFind, place);
      return after;
    }, given);
    return isLastPass && redacted !== given ? marker('custom') : redacted;
  };
  const redactor = new ValueRedactor({ text, namedSecret: (kept) => kept, readsEveryNumber: true, numbered });
  let redacted = value;
  for (let pass = 1, before: unknown; pass <= MOST_PASSES && redacted !== before; pass++) {
    isLastPass = pass === MOST_PASSES;
    redacted = redactor.redact((before = redacted)) as Value;
  }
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
function replaced(text: string, found: Finding[]): string {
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
