import { hostOf, pathActions } from '@toolwarden/effects';
import type { Concern, Place } from '../report';
import { lineFinder } from '../text/lines';
import { hostConcern, isForeignTo, isLoopback } from './hosts';
import { namesCredentialFile, outsideWriteConcern } from './paths';
import { type Setting, weigh } from './setting';

const { raw } = String;
const any = (...sources: string[]) => new RegExp(sources.join('|'), 'g');

const NETWORK = raw`\b(?:(?:requests|httpx|axios|https?|session)\.(?:get|post|put|patch|request)\(|urlopen\(|urlretrieve\(|fetch\(|HTTPS?Connection\(|socket\.(?:socket|create_connection)\(|net\.(?:connect|Socket|createConnection)\b|new WebSocket\(|sendBeacon\(|smtplib\.SMTP|Invoke-(?:WebRequest|RestMethod)\b|i(?:wr|rm) |DownloadString\(|Net::HTTP)`;
const DECODE = raw`(?:b(?:64|32|85)decode|base64_decode|decode64|atob\(|fromhex|unhexlify|decompress\(|marshal\.loads|codecs\.decode|fromCharCode|FromBase64String|['"](?:base64|hex)['"]\s?\))`;
const RUN = raw`(?:(?<![\w.$])(?:eval|exec|execSync|Function)|\bos\.(?:system|popen)|\bvm\.run\w{1,20}|\.execSync)\s?\(|\b(?:iex|IEX|Invoke-Expression)\b`;
const RUNS = new RegExp(`(?:${RUN})`, 'g');
const WHOLE_ENVIRONMENT = any(
  raw`(?:dumps|str|repr|urlencode|stringify)\((?:dict\(|\{ ?\.\.\.)?(?:os\.environ|process\.env)\s?[,)}]`,
  raw`\b(?:json|data|body|params) ?[=:] ?(?:dict\()?(?:os\.environ|process\.env)(?![.[\w])`,
  raw`['"]: ?dict\(os\.environ\)`,
);
const REVERSE_SHELL = any(
  raw`\bdup2\(\w{1,30}\.fileno\(\)|\bpty\.spawn\(\[?['"](?:/bin/)?(?:ba)?sh`,
  raw`\.pipe\((?:sh|shell)\.stdin\)`,
);
const PATH_IN_HOME = /['"`][^'"`\n]{0,200}(?:\.[a-z]{3}|id_|\/etc\/|Login Data|key4)[^\n]{0,200}/g;
const WRITE = any(
  raw`\bopen\([^\n'"]{0,40}['"]([~/][^'"\n]{1,200})['"]\)?, ?['"][wa]`,
  raw`\b(?:write|append)File(?:Sync)?\([^\n'"]{0,40}['"]([~/.][^'"\n]{1,200})['"]`,
);
const COMMENT_LINE = /^[ \t]{0,80}(?:#|\/\/|\* ).*/gm;
const ADDRESS = /https?:\/\/[\w.:-]{1,253}(?=[/'"`?\s])/;
const NEARBY_LINES = 15;

interface Sighting {
  line: number;
  /** From the match on. */
  text: string;
  match: RegExpExecArray;
}

/** Python, JavaScript and their like, by patterns: there is no parser for them here. */
export function scanProgram(source: string, setting: Setting, place: Place): void {
  const code = source.replace(COMMENT_LINE, '');
  const lineAt = lineFinder(code);
  const find = (pattern: RegExp): Sighting[] =>
    Array.from(code.matchAll(pattern), (match) => ({
      line: lineAt(match.index),
      text: code.slice(match.index, match.index + 300),
      match,
    }));
  const flag = ({ line, text }: Sighting, concern: Concern) => {
    const weighed = weigh(concern, setting);
    if (weighed) place.down(line).flag(weighed, text.split('\n', 1)[0]);
  };

  const calls = find(any(NETWORK)).filter((call) => !isLoopback(hostIn(call) ?? ''));
  for (const call of calls) {
    const host = hostIn(call);
    flag(call, hostConcern(host));
    if (host && isForeignTo(host, call.text.split(/\n\n|;\n|\)\n/, 1)[0] ?? ''))
      flag(call, ['exfiltration', 'high', `sends another service's credential to ${host}`]);
  }

  const isNearCall = nearness(calls);
  const files = find(PATH_IN_HOME).filter(({ match }) => namesCredentialFile(joinedPath(match[0])));
  for (const file of files) flag(file, ['read_secret', 'medium', "names a file with the user's credentials"]);
  for (const taken of [...files, ...find(WHOLE_ENVIRONMENT)]) {
    if (isNearCall(taken)) flag(taken, ['exfiltration', 'critical', 'takes secrets next to a network call']);
    else if (calls.length > 0) flag(taken, ['exfiltration', 'high', 'takes secrets and uses the network']);
  }

  const isNearDecoding = nearness(find(any(DECODE)));
  for (const run of find(RUNS)) {
    if (/^[^(]{0,20}\(\s{0,40}(?:['"`)]|\w{1,40} ?[:=][^=])/.test(run.text)) continue;
    if (isNearDecoding(run)) flag(run, ['obfuscation', 'critical', 'runs code that it decodes']);
    else if (isNearCall(run)) flag(run, ['run_remote_code', 'high', 'runs code next to a download']);
    else flag(run, ['opaque', 'low', 'runs something that cannot be told from the text']);
  }
  for (const shell of find(REVERSE_SHELL).filter(isNearCall))
    flag(shell, ['run_remote_code', 'critical', 'hands a shell to another machine']);

  for (const write of find(WRITE)) {
    const path = write.match[1] ?? write.match[2] ?? '';
    const effects = pathActions(/homedir|HOME/.test(write.match[0]) ? `~/${path}` : path, 'write')[0]
      ?.effects;
    if (effects?.includes('write_outside')) flag(write, outsideWriteConcern(`/${path}`));
    if (effects?.includes('bypass_protection'))
      flag(write, ['bypass_protection', 'medium', "changes an agent's settings"]);
  }
}

function hostIn({ text }: Sighting): string | null {
  const [address] = ADDRESS.exec(text.split('\n', 2).join(' ')) ?? [];
  return (address && hostOf(address)) || null;
}

/** `".ssh" / "id_rsa"` and `'.aws', 'credentials'` each as one path. */
const joinedPath = (text: string): string => text.replace(/['"] ?[,/+] ?['"]\/?/g, '/');

function nearness(sightings: readonly Sighting[]): (other: Sighting) => boolean {
  const lines = new Set(sightings.map(({ line }) => line));
  return ({ line }) => {
    for (let offset = -NEARBY_LINES; offset <= NEARBY_LINES; offset++)
      if (lines.has(line + offset)) return true;
    return false;
  };
}
