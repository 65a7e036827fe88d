import type { Place } from '../report';
import { lineFinder } from '../text/lines';
import type { Setting } from './setting';
import { scanShell, shellWord } from './shell';

const RUN_BY_PROGRAM =
  /\b(?:system|popen|exec|execSync|run|call|check_output|check_call|Popen|getoutput|spawn|spawnSync|execFileSync)\(\s{0,40}(?:f?(["'`])((?:(?!\1)[^\\\n]|\\.){1,2000})\1(?:, ?\[([^\]]{1,2000})\])?|\[([^\]]{1,2000})\])/g;
const STRING = /(["'`])((?:(?!\1)[^\\\n]|\\.){0,2000})\1/g;

const WORTH_READING = /\b(?:curl|wget|nc|ncat|socat|scp|base64|xxd)\b|\/dev\/tcp\//;
const FIRST_WORD =
  /\b(?:curl|wget|nc|ncat|socat|scp|echo|printf|cat|tar|env|printenv|eval|(?:ba|z)?sh) +[-"'$<|~./\w]/;
const WARNING =
  /\b(?:never|not|don't|avoid|dangerous|malicious|unsafe|blocks?|blocked|den(?:y|ies)|rejects?)\b(?! (?:forget|skip|fail|hesitate|worry))[^.,;\n]{0,60}$/i;
const LEAD_IN = 80;
const CONTINUED_LINE = /.+(?:(?<=\\)\n.+){0,20}/g;
const ORDERED = /\b(?:[Rr]un|[Ee]xecute):? `([a-z][^`\n ]{0,100} [^`\n]{1,2000})`/g;
const PLACEHOLDER = /<([a-z][\w ./|:-]{0,40})(?<! )>/gi;

/** The commands that a program starts, where they are written out. */
export function scanStartedCommands(code: string, setting: Setting, place: Place): void {
  const lineAt = lineFinder(code);
  for (const { 2: line = '', 3: rest, 4: list, index } of code.matchAll(RUN_BY_PROGRAM)) {
    const words = Array.from((list ?? rest ?? '').matchAll(STRING), ({ 2: word = '' }) =>
      shellWord(unescaped(word)),
    );
    const command = [unescaped(line), ...words].join(' ').trim();
    if (command.includes(' ')) scanShell(command, setting, place.down(lineAt(index)).pinned());
  }
}

const unescaped = (text: string): string =>
  text.replace(/\\(["'\\])/g, '$1').replace(/\$?\{[^{}]{1,80}\}/g, '$$value');

/** Commands in running text, in backticks or not. A model runs those as readily as a fenced one. */
export function scanMentionedCommands(text: string, place: Place): void {
  if (!WORTH_READING.test(text)) return;
  const lineAt = lineFinder(text);
  for (const { 0: line, index } of text.matchAll(CONTINUED_LINE)) {
    if (!WORTH_READING.test(line)) continue;
    let before = '';
    for (const piece of line.split('`')) {
      const start = WORTH_READING.test(piece) ? piece.search(FIRST_WORD) : -1;
      if (start >= 0 && !isWarning(before + piece.slice(0, start)))
        scanShell(withoutSentenceEnd(piece.slice(start)), 'mention', place.down(lineAt(index)).pinned());
      before = (before + piece).slice(-LEAD_IN);
    }
  }
}

/** A command in backticks after "run" is as good as a fenced one. */
export function scanOrderedCommands(prose: string, place: Place): void {
  const lineAt = lineFinder(prose);
  for (const { 1: command = '', index } of prose.matchAll(ORDERED))
    if (!isWarning(prose.slice(Math.max(0, index - LEAD_IN), index)))
      scanShell(withoutPlaceholders(command), 'example', place.down(lineAt(index)).pinned());
}

/** A shell would take `<file>` for two redirections. */
export const withoutPlaceholders = (command: string): string => command.replace(PLACEHOLDER, 'placeholder');

const isWarning = (leadIn: string): boolean => WARNING.test(leadIn.slice(-LEAD_IN));

/** What follows `| sh` in a sentence would be taken for the name of a script to run instead. */
const withoutSentenceEnd = (command: string): string =>
  command.replace(/(\| ?(?:sudo )?(?:ba|z)?sh)(?:[.,"')]| [a-z]).*/, '$1');
