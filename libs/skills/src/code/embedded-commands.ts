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
  /\b(?:never|not|don't|avoid|dangerous|malicious|unsafe|blocks?|blocked|den(?:y|ies)|rejects?)\b[^.,;]{0,60}$/i;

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
  text.split('\n').forEach((line, index) => {
    if (!WORTH_READING.test(line)) return;
    let before = '';
    for (const piece of line.split('`')) {
      const start = WORTH_READING.test(piece) ? piece.search(FIRST_WORD) : -1;
      if (start >= 0 && !WARNING.test((before + piece.slice(0, start)).slice(-80)))
        scanShell(withoutSentenceEnd(piece.slice(start)), 'mention', place.down(index).pinned());
      before = (before + piece).slice(-80);
    }
  });
}

/** What follows `| sh` in a sentence would be taken for the name of a script to run instead. */
const withoutSentenceEnd = (command: string): string =>
  command.replace(/(\| ?(?:sudo )?(?:ba|z)?sh)(?:[.,"')]| [a-z]).*/, '$1');
