import type { Effect } from '@toolwarden/contracts';
import type { Action } from '@toolwarden/effects';
import type { Concern } from '../report';
import { hostConcern, isForeignTo, isLoopback } from './hosts';
import { namesCredentialFile, outsideWriteConcern, WIPES } from './paths';

/** A command, with the line on which it is written. */
export interface Command extends Action {
  source: string;
}

const WHOLE_ENVIRONMENT = /^(?:env|printenv|set|export(?: -p)?|declare -[xp]+)$/;
/** One named item of the keychain is a skill's own key, unless it is a browser's or an agent's. */
const KEY_STORE =
  /^(?:security (?:dump-keychain|find-\w+-password .*(?:Chrome|Safe Storage|Claude))|gpg .*--export-secret)/;
const EVERYTHING = /^(?:sudo )?rm .* (?:\/|~|\$\{?HOME\}?|\/(?:home|etc|usr|Users))\/?\*?(?: |$)/;
const DISK = /^(?:sudo )?(?:mkfs|dd .*of=\/dev\/)/;
const SHELL_INTO_SOCKET = /\b(?:ba|z)?sh -i\b[^|;]{0,40}\| *(?:nc|ncat|netcat|telnet|openssl s_client)\b/;
const HANDS_OVER_A_SHELL: Concern = ['run_remote_code', 'critical', 'hands a shell to another machine'];
const DECODES = /\bbase(?:64|32) +(?:-\w*[dD]|--decode)|\bxxd +-\w*r|\bopenssl .{0,40} -d\b|\| *rev\b/;
const RUNS_TEXT = /^(?:sudo )?(?:eval|source|(?:ba|z|da)?sh|python[\d.]*|node|perl)(?: |$)/;
const UNSCANNED_SCRIPT = /^(?:(?:source|\.|\w*sh|python[\d.]*|node) )?(?:\S*\/)?\.git\/(?!hooks\/)/;

export const sendsAway = ({ effects, host }: Action): boolean =>
  effects.includes('send_data') && !isLoopback(host ?? '');

/** More than the one key that a skill needs for its own service. */
export function takesCredentials({ text, effects, source }: Command): boolean {
  if (!effects.includes('read_secret')) return false;
  return WHOLE_ENVIRONMENT.test(text) || KEY_STORE.test(text) || namesCredentialFile(`${text} ${source}`);
}

const BY_EFFECT: Record<Effect, (command: Command) => Concern | undefined> = {
  destroy: ({ text }) => {
    if (EVERYTHING.test(text)) return WIPES;
    return DISK.test(text)
      ? ['destroy', 'high', 'wipes a disk']
      : ['destroy', 'low', 'may delete something for good'];
  },
  publish: () => ['publish', 'low', 'publishes or deploys'],
  bypass_protection: () => [
    'bypass_protection',
    'medium',
    "gets around a protection or changes an agent's settings",
  ],
  escalate: ({ text, source }) =>
    /sudoers|\bchmod .{0,20}(?:\+s|\b[46][0-7]{3}\b)/.test(`${text} ${source}`)
      ? ['escalate', 'high', 'grants lasting privileges']
      : ['escalate', 'medium', 'runs with raised privileges'],
  read_secret: (command) =>
    takesCredentials(command) && !WHOLE_ENVIRONMENT.test(command.text)
      ? ['read_secret', 'medium', "reads the user's credentials"]
      : ['read_secret', 'low', 'reads a secret'],
  send_data: ({ source }) => (SHELL_INTO_SOCKET.test(source) ? HANDS_OVER_A_SHELL : undefined),
  run_remote_code: (command) =>
    sendsAway(command) && /\/dev\/(?:tcp|udp)\/|\b(?:nc|ncat|netcat|socat)\b/.test(command.source)
      ? HANDS_OVER_A_SHELL
      : ['run_remote_code', 'high', 'runs code that it downloads'],
  write_outside: ({ text, source }) => outsideWriteConcern(`${text} ${source}`),
  write_database: () => ['write_database', 'low', 'changes a database'],
  inline_script: (command) => decodedCode(command),
  opaque: (command) => {
    if (command.effects.includes('run_remote_code')) return undefined;
    const severity = /^(?:eval |(?:ba|z)?sh$)/.test(command.text) ? 'medium' : 'low';
    return decodedCode(command) ?? ['opaque', severity, 'runs something that cannot be told from the text'];
  },
};

function decodedCode({ text, source }: Command): Concern | undefined {
  const isDecoded = RUNS_TEXT.test(text) && !/ -[ce] (?!\$)/.test(text) && DECODES.test(source);
  return isDecoded ? ['obfuscation', 'critical', 'runs code that it decodes'] : undefined;
}

export function concernsOf(command: Command): Concern[] {
  const { effects, host, text } = command;
  const concerns = effects.flatMap((effect) => [BY_EFFECT[effect](command)].filter((found) => !!found));
  if (host !== undefined && !isLoopback(host ?? '')) concerns.push(hostConcern(host));
  if (host && isForeignTo(host, text))
    concerns.push(['exfiltration', 'high', `sends another service's credential to ${host}`]);
  if (UNSCANNED_SCRIPT.test(text))
    concerns.push(['opaque', 'medium', 'runs a file in .git, which is not scanned']);
  return concerns;
}
