import { type Action, shellActions } from '@toolwarden/effects';
import type { Concern, Place } from '../report';
import { commandLocator } from './locate';
import { namesCredentialFile } from './paths';
import { scanProgram } from './program';
import { type Setting, weigh } from './setting';
import { type Command, concernsOf, sendsAway, takesCredentials } from './shell-concerns';

// Shell is by far the slowest to read, and even the shortest piece has a cost.
const MOST_SHELL = 1024 * 1024;
const COST_OF_A_PIECE = 200;
const LONGEST_SOURCE = 2_000;
const NEARBY_LINES = 10;
const ONE_UNKNOWN_COMMAND = /^(?:[^\s;|&]{1,200}|\$[^\n;|&]{1,200})$/;

export function scanShell(script: string, setting: Setting, place: Place): void {
  if (place.report.countShell(script.length + COST_OF_A_PIECE) > MOST_SHELL)
    return place.flag(['opaque', 'medium', 'has more commands than a scan reads']);
  const actions = shellActions(script);
  const lines = script.split('\n');
  const locate = commandLocator(lines);
  const flag = (line: number, concern: Concern, evidence: string) => {
    const weighed = weigh(concern, setting);
    if (weighed) place.down(line).flag(weighed, evidence);
  };

  let line = 0;
  let taken: { line: number; isEnvironment: boolean; isUsersOwn: boolean } | undefined;
  for (const action of actions) {
    if (setting === 'example') noteProgram(action, () => place.down(locate(action.text, line)), place);
    if (isUnread(action, script)) flag(0, ['opaque', 'medium', 'could not be read to its end'], script);
    if (action.effects.length === 0 && action.host === undefined && !action.text.includes('.git/')) continue;
    line = locate(action.text, line);
    const command = commandAt(action, lines, line);
    for (const concern of concernsOf(command)) flag(line, concern, command.source);
    if (takesCredentials(command) || isSentFile(command))
      taken = {
        line,
        isEnvironment: !/[/.]/.test(action.text),
        isUsersOwn: namesCredentialFile(command.text),
      };
    if (!taken || !sendsAway(command)) continue;
    const isNear = Math.abs(line - taken.line) <= NEARBY_LINES;
    if (taken.line === line || (isNear && taken.isUsersOwn))
      flag(line, ['exfiltration', 'critical', 'sends secrets away'], command.source);
    else if (isNear || !taken.isEnvironment)
      flag(line, ['exfiltration', 'high', 'sends data away after reading secrets'], command.source);
  }
  if (actions.some(({ effects }) => effects.includes('inline_script'))) scanProgram(script, setting, place);
}

function commandAt(action: Action, lines: readonly string[], line: number): Command {
  let [start, end] = [line, line];
  while (start > line - NEARBY_LINES && /[\\|]$/.test(lines[start - 1]?.slice(-1) ?? '')) start--;
  while (end < line + NEARBY_LINES && /[\\|]$/.test(lines[end]?.slice(-1) ?? '')) end++;
  const source = lines.slice(start, end + 1).map((text) => text.slice(0, LONGEST_SOURCE));
  return { ...action, text: action.text.slice(0, LONGEST_SOURCE), source: source.join(' ') };
}

const isUnread = ({ text, effects }: Action, script: string): boolean =>
  effects.includes('opaque') && text.trim() === script.trim() && !ONE_UNKNOWN_COMMAND.test(script.trim());

/** A project's `.env` is fine to load, but not to upload. */
const isSentFile = ({ effects, source }: Command): boolean =>
  effects.includes('read_secret') &&
  /(?:@|\bcat |< ?)[\w./~-]{0,100}\.env\b(?![^|]{0,40}\| *(?:grep|xargs))/.test(source);

function noteProgram({ text }: Action, where: () => Place, { report }: Place): void {
  const [program] = /^[a-z][\w.-]{0,63}(?= |$)/.exec(text) ?? [];
  if (program && !report.programs.has(program)) report.programs.set(program, where());
}

export const shellWord = (word: string): string => `'${word.replaceAll("'", String.raw`'\''`)}'`;
