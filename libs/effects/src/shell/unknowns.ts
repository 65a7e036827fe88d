import { STEPS } from '../allowance';

/** What is known of a command's output, a file's content or a value. */
export interface Content {
  /** All of it, with a mark for each unknown part. */
  text?: string;
  /** Paths or patterns, one of which each of its lines is. */
  candidates?: readonly string[];
  isDownload?: boolean;
  isSecret?: boolean;
  /** It lies in a file that was there before this line. */
  isStored?: boolean;
  /** It is the code that a tool prints to set up a shell. */
  isShellSetup?: boolean;
}

export const NOTHING: Content = { text: '' };
/** In a candidate, any text at all. A path that starts with it counts as outside. */
export const ANYTHING = '$_';
/** In a candidate, one name that is neither empty nor special. */
export const SOME_NAME = '\uFDD7';
export const A_NAME: Content = { candidates: [SOME_NAME] };

// Noncharacters, which the parser passes through like letters whatever the quoting.
export const MARK_START = '\uFDD0';
const MARK_END = '\uFDD1';
/** Parts an expanded word into several. */
export const SEPARATOR = '\uFDD2';
export const MARK = /\uFDD0(\d+)\uFDD1/g;
const MOST_COMBINATIONS = 256;

export const isKnown = (word: string): boolean => !word.includes(MARK_START);

export const isWhollyUnknown = (word: string): boolean =>
  word.startsWith(MARK_START) && word.replace(MARK, '') === '';

/** So that the input cannot forge a mark. */
export const withoutMarks = (text: string): string => text.replace(/[\uFDD0-\uFDDF]/g, '\uFFFD');

const TAINTS: Content[] = [
  {},
  { isDownload: true },
  { isSecret: true },
  { isDownload: true, isSecret: true },
];

/** What passes from a command's input to its output, whatever the command. */
export function taintOf(first?: Content, second?: Content): Content {
  const [isDownload, isSecret] = [
    first?.isDownload || second?.isDownload,
    first?.isSecret || second?.isSecret,
  ];
  return TAINTS[(isDownload ? 1 : 0) + (isSecret ? 2 : 0)] ?? {};
}

/** Words stay plain strings, in which a mark stands for each part whose value the text does not tell. */
export class Unknowns {
  private readonly parts: { source: string; content: Content }[] = [];

  constructor(private readonly work: Record<'spend' | 'pay', (amount: number) => void>) {}

  mark(source: string, content: Content = {}): string {
    return `${MARK_START}${this.parts.push({ source: this.spell(source), content }) - 1}${MARK_END}`;
  }

  /** The word as it was written. */
  spell(word: string): string {
    if (isKnown(word)) return word;
    return word.replace(MARK, (_, index: string) => {
      const source = this.parts[Number(index)]?.source ?? '';
      this.work.spend(source.length);
      this.work.pay(STEPS.word / 4);
      return source;
    });
  }

  taintIn(word: string): Content {
    let taint = taintOf();
    if (isKnown(word)) return taint;
    for (const [, index] of word.matchAll(MARK)) taint = taintOf(taint, this.parts[Number(index)]?.content);
    return taint;
  }

  /** What is known of a word that is one unknown part and nothing else. */
  contentOf(word: string): Content | undefined {
    return word.startsWith(MARK_START) ? this.parts[Number(word.slice(1, -1))]?.content : undefined;
  }

  /** The values that a word may take. */
  candidatesOf(word: string): readonly string[] {
    if (isKnown(word)) return [word];
    this.work.spend(word.length / 16);
    this.work.pay(word.length);
    let found = [''];
    word.split(MARK).forEach((piece, index) => {
      if (piece === '') return;
      let endings = index % 2 === 0 ? [piece] : (this.parts[Number(piece)]?.content.candidates ?? [ANYTHING]);
      if (found.length > 1 && endings.length > 1 && found.length * endings.length > MOST_COMBINATIONS) {
        endings = [ANYTHING];
      }
      this.spendOnValues(found.length * endings.length);
      const starts = found;
      found = [];
      for (const start of starts) for (const ending of endings) found.push(start + ending);
    });
    return found;
  }

  /** Any one of these words. */
  oneOf(words: readonly string[]): Content {
    this.spendOnValues(words.length);
    const candidates = new Set<string>();
    for (const word of words) for (const candidate of this.candidatesOf(word)) candidates.add(candidate);
    const { isDownload, isSecret } = this.taintIn(words.join(''));
    return { isDownload, isSecret, candidates: [...candidates] };
  }

  /** Any one of the lines or words in some content. */
  itemOf(content: Content = {}): Content {
    if (content.text === undefined) return { ...taintOf(content), candidates: content.candidates };
    this.work.spend(content.text.length);
    this.work.pay(2 * content.text.length);
    return this.oneOf(content.text.split(/[\s\0]+/).filter(Boolean));
  }

  concatenate(contents: readonly Content[]): Content {
    const written = contents.filter(({ text }) => text !== '');
    if (written.length <= 1) return written[0] ?? NOTHING;
    const taint = written.reduce((sum, content) => taintOf(sum, content));
    if (written.every(({ text }) => text !== undefined)) {
      return { ...taint, text: written.reduce((sum, { text }) => sum + text, '') };
    }
    const candidates = written.flatMap((content) => this.itemOf(content).candidates ?? [ANYTHING]);
    this.spendOnValues(candidates.length);
    return { ...taint, candidates: [...new Set(candidates)] };
  }

  private spendOnValues(count: number): void {
    this.work.spend(count);
    this.work.pay((count * STEPS.word) / 4);
  }
}
