import { hostOf } from '@toolwarden/effects';
import type { Place } from '../report';
import { hostConcern, isForeignTo, isLoopback } from './hosts';
import { namesCredentialFile } from './paths';
import { joinedPath, scanFileChanges } from './program-files';
import type { Setting } from './setting';
import { anyOf, callIn, nearness, type Sighting, SourceCode } from './source-code';

const { raw } = String;

const NETWORK = anyOf(
  raw`\b(?:requests|httpx|axios|https?|session)\.(?:get|post|put|patch|request)\(`,
  raw`\b(?:get|post|put|Request)\((?=\s{0,40}f?['"]https?://)`,
  raw`\b(?:urlopen|urlretrieve|fetch|HTTPS?Connection|new WebSocket|sendBeacon|DownloadString)\(`,
  raw`\b(?:socket\.(?:socket|create_connection)\(|net\.(?:connect|Socket|createConnection)\b|smtplib\.SMTP)`,
  raw`\b(?:Invoke-(?:WebRequest|RestMethod)\b|i(?:wr|rm) |Net::HTTP)`,
);
const ADDRESS = /https?:\/\/[\w.:-]{1,253}(?=[/'"`?\s])/;
const SOCKET_ADDRESS = /^(?:socket\.create_connection|HTTPS?Connection)\(\(?['"]([\w.-]{1,253})['"]/;
const DECODE = anyOf(
  raw`b(?:64|32|85)decode|base64_decode|decode64|atob\(|fromhex|unhexlify|decompress\(|marshal\.loads`,
  raw`codecs\.decode|fromCharCode|FromBase64String|, ?['"](?:base64|hex)['"]\s?\)`,
);
const RUN = anyOf(
  raw`(?:(?<![\w.$])(?:eval|exec|execSync|Function)|\bos\.(?:system|popen)|\bvm\.run\w{1,20}|\.execSync)\s?\(`,
  raw`\b(?:iex|IEX|Invoke-Expression)\b`,
);
/** A fixed text, no argument at all, or the parameters of a definition. */
const RUNS_NOTHING_UNKNOWN = /^[^(]{0,20}\(\s{0,40}(?:['"`)]|\w{1,40} ?[:=][^=])/;
const REVERSE_SHELL = anyOf(
  raw`\bdup2\(\w{1,30}\.fileno\(\)|\bpty\.spawn\(\[?['"](?:/bin/)?(?:ba)?sh`,
  raw`\.pipe\((?:sh|shell)\.stdin\)`,
);

const AS_A_WHOLE = raw`\b(?!\??\.(?!items\(|copy\()|\[)`;
const ENVIRONMENT = anyOf(raw`(?<!\bif .{1,40} in )\b(?:os\.environ|process\.env)${AS_A_WHOLE}`);
const WHOLE_VALUES = { names: anyOf(raw`\b\w+${AS_A_WHOLE}`), stopsAt: /subprocess|Popen|spawn|exec/ };
const DUMPED_ENVIRONMENT =
  /(?:dumps|str|repr|urlencode|stringify)\((?:dict\(|\{ ?\.\.\.)?(?:os\.environ|process\.env)\s?[,)}]/g;
const OPENED_ENV_FILE = /\b(?:open|readFileSync|createReadStream)\(['"][^'"\n]{0,100}\.env['"]/;
const PATH_IN_HOME = /['"`][^'"`\n]{0,200}(?:\.[a-z]{3}|id_|\/etc\/|Login Data|key4)[^\n]{0,200}/g;

/** Python, JavaScript and their like. */
export function scanProgram(source: string, setting: Setting, place: Place): void {
  const code = new SourceCode(source, setting, place);
  const calls = code.find(NETWORK).filter((call) => !isLoopback(hostIn(call) ?? ''));
  scanCalls(code, calls);
  scanSecretReads(code, calls);
  scanRuns(code, calls);
  scanFileChanges(code);
}

function scanCalls(code: SourceCode, calls: readonly Sighting[]): void {
  if (calls.length === 0) return;
  const holdsEnvironment = code.follow(ENVIRONMENT, WHOLE_VALUES);
  for (const call of calls) {
    const [host, written] = [hostIn(call), callIn(call)];
    code.flag(call, hostConcern(host));
    if (host && isForeignTo(host, written))
      code.flag(call, ['exfiltration', 'high', `sends another service's credential to ${host}`]);
    if (holdsEnvironment(written) || OPENED_ENV_FILE.test(written))
      code.flag(call, ['exfiltration', 'critical', 'sends secrets away']);
  }
}

function scanSecretReads(code: SourceCode, calls: readonly Sighting[]): void {
  const isNearCall = nearness(calls);
  const files = code.find(PATH_IN_HOME).filter(({ match }) => namesCredentialFile(joinedPath(match[0])));
  for (const file of files)
    code.flag(file, ['read_secret', 'medium', "names a file with the user's credentials"]);
  for (const taken of calls.length > 0 ? [...files, ...code.find(DUMPED_ENVIRONMENT)] : []) {
    if (isNearCall(taken))
      code.flag(taken, ['exfiltration', 'critical', 'takes secrets next to a network call']);
    else code.flag(taken, ['exfiltration', 'high', 'takes secrets and uses the network']);
  }
}

function scanRuns(code: SourceCode, calls: readonly Sighting[]): void {
  const isNearCall = nearness(calls);
  for (const shell of code.find(REVERSE_SHELL).filter(isNearCall))
    code.flag(shell, ['run_remote_code', 'critical', 'hands a shell to another machine']);

  const runs = code.find(RUN).filter(({ text }) => !RUNS_NOTHING_UNKNOWN.test(text));
  if (runs.length === 0) return;
  const [isDecoded, isDownloaded] = [code.follow(DECODE), code.follow(NETWORK)];
  const isNearDecoding = nearness(code.find(DECODE));
  for (const run of runs) {
    // Starting a program is routine. Evaluating a text is rare, so what is merely near it counts too.
    const evaluates = /^(?:eval|Function|vm|iex|Invoke)/i.test(run.text);
    if (isDecoded(callIn(run))) code.flag(run, ['obfuscation', 'critical', 'runs code that it decodes']);
    else if (isDownloaded(callIn(run)) || (evaluates && isNearCall(run)))
      code.flag(run, ['run_remote_code', 'high', 'runs code that it may have downloaded']);
    else if (evaluates && isNearDecoding(run))
      code.flag(run, ['obfuscation', 'high', 'runs code that it may have decoded']);
    else code.flag(run, ['opaque', 'low', 'runs something that cannot be told from the text']);
  }
}

function hostIn({ text }: Sighting): string | null {
  const [address] = ADDRESS.exec(text.split('\n', 2).join(' ')) ?? [];
  return (address && hostOf(address)) || (SOCKET_ADDRESS.exec(text)?.[1] ?? null);
}
