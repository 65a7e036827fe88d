export interface Span {
  start: number;
  end: number;
}

export interface Detector {
  /** Text without this cannot match. One pass for all hints spares most texts the real patterns. */
  hint: RegExp;
  find(text: string): Generator<Span>;
}

/**
 * A detector of whatever `pattern` matches, or of its capturing group where one took part.
 * Patterns run on agents' text of up to 4 MiB, so each must stay linear: it either has bounded
 * repeats, or cannot start again inside the run of characters that it just failed on.
 * `measure` gives how much of a candidate really is a match, 0 for none.
 */
export function byPattern(hint: RegExp, pattern: RegExp, measure?: (candidate: string) => number): Detector {
  let scanner: RegExp | undefined;
  return {
    hint,
    *find(text) {
      scanner ??= new RegExp(pattern, `${pattern.flags}gd`);
      for (let from = 0; ;) {
        scanner.lastIndex = from;
        const match = scanner.exec(text);
        const range = match?.indices?.findLast((group) => group !== undefined);
        if (!match || !range) return;
        const [start, end] = range;
        const length = measure ? measure(text.slice(start, end)) : end - start;
        if (length > 0) yield { start, end: start + length };
        from = length > 0 ? start + length : match.index + 1;
      }
    },
  };
}
