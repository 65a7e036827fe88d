import type { Detector, Span } from './detector';

export interface Finding extends Span {
  detector: string;
}

export const marker = (detector: string): string => `[redacted:${detector}]`;

const markerOf = ({ detector }: Finding) => marker(detector);

export class Scanner {
  private readonly detectors: [name: string, Detector][];
  private readonly anyHint: RegExp[];

  /** Where two detectors find the same text, the earlier one names it. */
  constructor(detectors: Record<string, Detector>) {
    this.detectors = Object.entries(detectors);
    const hints = Object.values(detectors).map(({ hint }) => hint);
    this.anyHint = [...new Set(hints.map(({ flags }) => flags))].map((flags) => {
      const sources = hints.filter((hint) => hint.flags === flags).map(({ source }) => source);
      return new RegExp(sources.join('|'), flags);
    });
  }

  /** In order and without overlaps: findings that overlap become one that covers them all. */
  find(text: string): Finding[] {
    return this.hasHint(text) ? this.search(text) : [];
  }

  private search(text: string): Finding[] {
    const found: Finding[] = [];
    for (const [name, detector] of this.detectors) {
      if (!detector.hint.test(text)) continue;
      for (const span of detector.find(text)) found.push({ ...span, detector: name });
    }
    found.sort((left, right) => left.start - right.start);

    const merged: Finding[] = [];
    for (const finding of found) {
      const previous = merged.at(-1);
      if (previous && finding.start < previous.end) previous.end = Math.max(previous.end, finding.end);
      else merged.push(finding);
    }
    return merged;
  }

  detects(text: string): boolean {
    if (!this.hasHint(text)) return false;
    return this.detectors.some(
      ([, detector]) => detector.hint.test(text) && !detector.find(text).next().done,
    );
  }

  redact(text: string, replace = markerOf): string {
    if (!this.hasHint(text)) return text;
    let redacted = '';
    let copiedUpTo = 0;
    for (const finding of this.search(text)) {
      redacted += text.slice(copiedUpTo, finding.start) + replace(finding);
      copiedUpTo = finding.end;
    }
    return redacted + text.slice(copiedUpTo);
  }

  private hasHint(text: string): boolean {
    for (const hint of this.anyHint) if (hint.test(text)) return true;
    return false;
  }
}
