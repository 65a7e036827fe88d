import { isGlob, matchesEverything, mayMatch } from './globs';
import { baseName } from './resolve';

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

const SECRET = anyOf(
  /\/\.env(?:rc|[.*_-][^/]*)?$/,
  /[^/]\.env$/,
  /\/\.(?:\[[!^]\.\]|\?*)\*$/,
  /\/id_(?:rsa|dsa|ecdsa|ed25519)[\w*-]{0,64}$/,
  /\/ssh_host_\w{1,16}_key$/,
  /\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|keytab|tfstate|keychain(?:-db)?)$/,
  /\/\.(?:ssh|aws|azure|gnupg|password-store|config\/gcloud)(?:\/|$)/,
  /\/\.(?:kube|docker|config\/gh)(?:\/(?:\*+|config|config\.json|hosts\.ya?ml))?$/,
  /\/[._](?:netrc|pgpass|my\.cnf|mylogin\.cnf|pypirc|git-credentials|vault-token|htpasswd|s3cfg|boto)$/,
  /^(?:~[^/]*|\/root|\/(?:home|Users)\/[^/]+)\/\.(?:npmrc|yarnrc\.yml|m2\/settings\.xml|gradle\/gradle\.properties)$/,
  /\/\.(?:cargo|gem|terraform\.d)\/credentials[^/]*$/,
  /\/\.(?:codex\/auth\.json|gemini\/oauth_creds\.json|config\/rclone\/rclone\.conf|cache\/huggingface\/token)$/,
  /\/\.?(?:credentials|secrets?|service[-_]?account(?:[-_]key)?)\.(?:json|ya?ml|toml|ini|txt|csv)$/,
  /\/(?:kubeconfig|\.secrets)$/,
  /^(?:\/private)?\/etc\/(?:g?shadow-?|master\.passwd|ssl\/private(?:\/.*)?|kubernetes\/admin\.conf)$/,
  /^(?:\/var)?\/run\/secrets(?:\/|$)/,
  /^\/proc\/.+\/(?:environ|etc\/shadow)$/,
);

const PUBLIC = anyOf(
  /[._-](?:example|sample|template|tmpl|dist|defaults?|schema|pub|md|[cm]?[jt]s)$/,
  /\/(?:example|sample|template)\.env$/,
  /\/\.(?:ssh|aws)\/(?:config|known_hosts[^/]*|authorized_keys2?)$/,
  /(?:[/._-](?:certs?|certificate|cacert|ca|bundle|chain|fullchain|pub|pubkey|public|csr))\.(?:pem|key)$/,
  /^\/etc\/ssl\/certs\//,
);

/** Patterns are tried against these, since a glob can reach a file without spelling its name. */
const SECRET_EXAMPLES = [
  ...['.env', '.netrc', '.pgpass', '.git-credentials', 'id_rsa', 'id_ed25519'].map((name) => [name]),
  ['.ssh', 'id_rsa'],
  ['.aws', 'credentials'],
  ['.kube', 'config'],
  ['etc', 'shadow'],
];

const AGENT_SETTINGS = anyOf(
  /\/\.claude\/(?:settings[^/]*\.json|hooks(?:\/.*)?|\*+)$/,
  /\/\.(?:codex|gemini)\/(?:[^/]+\.(?:json|toml)|\.env|(?:rules|hooks|policies)(?:\/.*)?|\*+)$/,
  /\/\.cursor\/(?:(?:hooks|mcp|cli|cli-config|permissions)\.json|hooks(?:\/.*)?|\*+)$/,
  /\/\.(?:claude|codex|gemini|cursor|mcp\.json|claude\.json)$/,
  /\/(?:node_modules\/(?:toolwarden|libpg-query)|dist\/apps\/cli|bin\/toolwarden\.js)(?:\/|$)/,
  /\/managed-settings\.json$/,
  /^\/etc\/(?:claude-code|codex|gemini-cli|cursor)(?:\/|$)/,
  /\/\.git\/(?:hooks(?:\/|$)|config$)/,
);
const SETTINGS_EXAMPLES = [
  ['.claude'],
  ['.mcp.json'],
  ['.claude', 'settings.json'],
  ['.claude', 'settings.local.json'],
  ['.codex', 'config.toml'],
  ['.gemini', 'settings.json'],
  ['.cursor', 'hooks.json'],
  ['.git', 'hooks'],
  ['toolwarden', 'bin', 'toolwarden.js'],
];

// No file system takes a longer path, and the patterns above stay cheap on one of this length.
const LONGEST_PATH = 4_096;

export function isSecretFile(path: string): boolean {
  if (path.length > LONGEST_PATH) return false;
  return (SECRET.test(path) || reachesAny(path, SECRET_EXAMPLES)) && !PUBLIC.test(path);
}

/** The files that say what a coding agent may do, and which hooks watch it. */
export function isAgentSettings(path: string): boolean {
  return path.length <= LONGEST_PATH && (AGENT_SETTINGS.test(path) || reachesAny(path, SETTINGS_EXAMPLES));
}

export function isFirewallData(path: string): boolean {
  if (/(?:^|\/)\.toolwarden(?:\/|$)/i.test(path)) return true;
  return isGlob(path) && path.split('/').some((segment) => aimsAt(segment, '.toolwarden'));
}

export const grantsPrivilege = (path: string): boolean =>
  /^\/etc\/(?:sudoers|passwd$|shadow$|group$|doas\.conf$|pam\.d\/|ld\.so\.preload$)/.test(path);

function reachesAny(path: string, examples: string[][]): boolean {
  if (!isGlob(path)) return false;
  const name = baseName(path);
  const parent = baseName(path.slice(0, -name.length - 1));
  return examples.some(([first = '', second]) =>
    second === undefined ? aimsAt(name, first) : aimsAt(parent, first) && mayMatch(name, second),
  );
}

/** A bare `*` or `*s` may match too, but is not aimed at the name. */
const aimsAt = (segment: string, name: string): boolean =>
  /^[.\w]/.test(segment) && !matchesEverything(segment) && mayMatch(segment, name);
