import type { Concern, Place } from '../report';
import { lineFinder } from '../text/lines';
import { type Setting, weigh } from './setting';

const COMMENT_LINE = /^[ \t]{0,80}(?:#(?!\w{1,40} ?[=(])|\/\/|\* (?!.*\*\/)).*/gm;
const ASSIGNMENT =
  /(?:^|;)[ \t]{0,80}(?:(?:const |let |var |\$)?(\w{1,40}) ?=(?!=)([^\n;]{1,300})|with ([^\n]{1,300}?) as (\w{1,40}))/gm;
const NEARBY_LINES = 15;
const SIGHTING_LENGTH = 300;

export const anyOf = (...sources: string[]): RegExp => new RegExp(sources.join('|'), 'g');

export interface Sighting {
  line: number;
  /** From the match on. */
  text: string;
  match: RegExpExecArray;
}

/** A program without its comments, to be searched by patterns: there is no parser for it here. */
export class SourceCode {
  private readonly code: string;
  private readonly lineAt: (offset: number) => number;

  constructor(
    source: string,
    private readonly setting: Setting,
    private readonly place: Place,
  ) {
    this.code = source.replace(COMMENT_LINE, '');
    this.lineAt = lineFinder(this.code);
  }

  find(pattern: RegExp): Sighting[] {
    return Array.from(this.code.matchAll(pattern), (match) => ({
      line: this.lineAt(match.index),
      text: this.code.slice(match.index, match.index + SIGHTING_LENGTH),
      match,
    }));
  }

  /** Each name with what it is given, in order. */
  *assignments(): Generator<[name: string, value: string]> {
    for (const [, name, value, opened = '', handle = ''] of this.code.matchAll(ASSIGNMENT))
      yield [name ?? handle, value ?? opened];
  }

  /** Tells whether an expression holds what `origin` matches, itself or through variables. Scopes are ignored. */
  follow(origin: RegExp, { names = /\w+/g, stopsAt }: { names?: RegExp; stopsAt?: RegExp } = {}) {
    const holders = new Set<string>();
    const holds = (text: string): boolean =>
      text.search(origin) >= 0 || (text.match(names) ?? []).some((name) => holders.has(name));
    for (const [name, value] of this.assignments())
      if (holds(value) && !stopsAt?.test(value)) holders.add(name);
    return holds;
  }

  flag({ line, text }: Sighting, concern: Concern): void {
    const weighed = weigh(concern, this.setting);
    if (weighed) this.place.down(line).flag(weighed, text.split('\n', 1)[0]);
  }
}

/** A call, up to the bracket that closes it. */
export function callIn({ text }: Sighting): string {
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[()]/g))
    if ((depth += bracket === '(' ? 1 : -1) <= 0) return text.slice(0, index + 1);
  return text;
}

export function nearness(sightings: readonly Sighting[]): (other: Sighting) => boolean {
  const lines = new Set(sightings.map(({ line }) => line));
  return ({ line }) => {
    for (let offset = -NEARBY_LINES; offset <= NEARBY_LINES; offset++)
      if (lines.has(line + offset)) return true;
    return false;
  };
}
