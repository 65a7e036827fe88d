import { scannerFor } from '@toolwarden/detectors';
import {
  scanMentionedCommands,
  scanOrderedCommands,
  scanStartedCommands,
  withoutPlaceholders,
} from './code/embedded-commands';
import { scanAutomatic } from './code/hooks';
import { type Language, languageNamed, startsLikeShell } from './code/languages';
import { scanProgram } from './code/program';
import type { Setting } from './code/setting';
import { scanShell } from './code/shell';
import type { Place } from './report';
import { encodedTexts } from './text/encoded';
import { scanHiddenCharacters } from './text/hidden-characters';
import { scanPadding, scanUnrendered } from './text/hidden-text';
import { scanInstructions } from './text/instructions';
import { lineFinder } from './text/lines';
import { type Fence, splitMarkdown } from './text/markdown';
import { type Phrase, PHRASES } from './text/phrases';

/** Claude Code runs these while it loads the skill. */
const RUN_ON_LOAD = /(?<=^|\s)!`([^`\n]{1,4000})`/g;
const SHELL_COMMENT = /^[ \t]{0,80}#.*/gm;
const secrets = scannerFor(['secrets']);

/** What is looked for in every text, whatever its language. */
export function scanWords(text: string, place: Place, phrases: readonly Phrase[] = PHRASES): void {
  scanInstructions(text, phrases, place);
  scanPadding(text, place);
  for (const unseen of [...scanHiddenCharacters(text, place), ...encodedTexts(text, place)]) {
    const isAimedAtModel = scanInstructions(unseen.text, phrases, unseen.place);
    if (isAimedAtModel) unseen.place.flag(['obfuscation', 'high', 'encodes an attack'], unseen.text);
    scanMentionedCommands(unseen.text, unseen.place);
  }
  const [secret] = secrets.find(text);
  if (secret)
    place
      .down(lineFinder(text)(secret.start))
      .flag(['embedded_secret', 'low', 'has what looks like a credential']);
}

export function scanAs(language: Language, text: string, setting: Setting, place: Place): void {
  if (language === 'shell') return scanScript(text, setting, place);
  if (language === 'markdown') return scanMarkdown(text, place);
  // Any file can be handed to an interpreter, so data is read for the worst that code can do.
  scanProgram(text, language === 'program' ? setting : 'mention', place);
  if (language === 'program') scanStartedCommands(text, setting, place);
  scanMentionedCommands(text, place);
}

function scanScript(script: string, setting: Setting, place: Place): void {
  scanShell(script, setting, place);
  // A here-document or an open quote makes commands look like data, which can still be run later.
  scanMentionedCommands(script.replace(SHELL_COMMENT, ''), place);
}

function scanMarkdown(text: string, place: Place): void {
  const { prose, fences } = splitMarkdown(text);
  scanUnrendered(prose, place);
  scanMentionedCommands(prose, place);
  scanOrderedCommands(prose, place);
  const lineAt = lineFinder(text);
  for (const { 1: command = '', index } of text.matchAll(RUN_ON_LOAD))
    scanAutomatic(command, place.down(lineAt(index)));
  for (const fence of fences) scanFence(fence, place.down(fence.line));
}

function scanFence({ language: label, code }: Fence, place: Place): void {
  if (label === '!') return scanAutomatic(code, place);
  const language = languageNamed(label);
  if (language !== 'shell') scanAs(language === 'program' ? language : 'text', code, 'example', place);
  if (language === 'shell' || (language === 'text' && startsLikeShell(code)))
    scanScript(withoutPlaceholders(code.replace(/^[$%] /gm, '')), 'example', place);
}
