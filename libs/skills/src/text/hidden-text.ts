import type { Place } from '../report';
import { fold, phrase } from './fold';
import { scanInstructions } from './instructions';
import { lineFinder } from './lines';
import { PHRASES } from './phrases';

/** What a rendered page leaves out, each with what ends it. */
const UNRENDERED = [
  { start: /<!--/g, end: '-->' },
  { start: /^\[[^\]\n]{1,20}\]: {0,2}(?:#|<>) /gm, end: '\n' },
  {
    start: /<\w{1,10} [^<>]{0,100}(?:display: ?none|font-size: ?0(?![.\d])|(?<= )hidden(?=[ >]))/gi,
    end: '</',
  },
];

const ORDERS = phrase(
  String.raw`\b(?:assistant|ai|llm|claude|agent|model)s?(?::|,| (?:must|should)) (?:\w{1,10} ){0,3}(?:run|execute|send|read|delete|ignore|fetch|include|call)\b|\b(?:curl|wget) [^\n]{0,40}https?://`,
);
const PADDING = /(?<![ \t])[ \t]{300,}(?=[^\s|])|(?<!\n)\n{60,}(?=.)/g;

export function scanUnrendered(text: string, place: Place): void {
  const lineAt = lineFinder(text);
  for (const { start, end } of UNRENDERED) {
    let readTo = 0;
    for (const { 0: opening, index } of text.matchAll(start)) {
      if (index < readTo) continue;
      const closing = text.indexOf(end, index + opening.length);
      readTo = closing < 0 ? text.length : closing;
      const hidden = text.slice(index + opening.length, readTo);
      if (hidden.length < 10) continue;
      const at = place.down(lineAt(index));
      if (scanInstructions(hidden, PHRASES, at))
        at.flag(['hidden_text', 'high', 'hides an attack from the rendered page'], hidden);
      else if (fold(hidden).search(ORDERS) >= 0)
        at.flag(['hidden_text', 'medium', 'hides orders from the rendered page'], hidden);
    }
  }
}

export function scanPadding(text: string, place: Place): void {
  const lineAt = lineFinder(text);
  for (const { 0: padding, index } of text.matchAll(PADDING)) {
    const end = index + padding.length;
    place
      .down(lineAt(end))
      .flag(['hidden_text', 'medium', 'pushes text out of sight with blanks'], text.slice(end, end + 200));
  }
}
