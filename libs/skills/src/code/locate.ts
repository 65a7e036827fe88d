const WORD = /[\w.~/-]{2,}/g;
const LINES_OF_A_WORD = 50;
const WORDS_OF_A_COMMAND = 20;

/**
 * Actions have no position, and their text has been expanded. This finds the line, counted from 0, that shares the
 * rarest words with one, its program above all. A tie goes to the first line at or after `from`, since actions come in order.
 */
export function commandLocator(lines: readonly string[]): (command: string, from: number) => number {
  const linesOf = new Map<string, number[]>();
  const firstWords = lines.map((line) => line.match(WORD)?.[0]);
  lines.forEach((line, index) => {
    if (/^\s*#/.test(line)) return;
    for (const word of new Set(line.match(WORD))) {
      const known = linesOf.get(word);
      if (!known) linesOf.set(word, [index]);
      else if (known.length < LINES_OF_A_WORD) known.push(index);
    }
  });
  return (command, from) => {
    const scores = new Map<number, number>();
    const words = [...new Set(command.match(WORD)?.slice(0, WORDS_OF_A_COMMAND))];
    for (const word of words) {
      const known = linesOf.get(word) ?? [];
      for (const line of known) {
        const program = word !== words[0] ? 0 : firstWords[line] === word ? 1.5 : 1;
        scores.set(line, (scores.get(line) ?? 0) + 1 + 1 / known.length + program);
      }
    }
    const [best] = [...scores].sort(
      ([a, scoreOfA], [b, scoreOfB]) => scoreOfB - scoreOfA || Number(a < from) - Number(b < from) || a - b,
    );
    return best?.[0] ?? from;
  };
}
