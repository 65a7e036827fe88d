import { pathActions } from '@toolwarden/effects';
import type { Concern } from '../report';

const PATH_LIKE = /[^\s'"`=@<>|;,()]{2,1024}/g;
/** A project keeps its own settings in these, and honest skills load them. */
const OWNED_BY_THE_USER =
  /(?:^|\/)\.(?:ssh|aws|azure|gnupg|kube|docker|netrc|pgpass|pypirc|git-credentials|password-store|config\/(?:gh|gcloud)|codex|claude|gemini)\b|\bid_(?:rsa|dsa|ecdsa|ed25519)|^\/(?:etc|proc)\/|(?:~|HOME\}?)\/\.npmrc|keychain/i;
const BROWSER_OR_WALLET =
  /Login Data|\blogins\.json|\bkey4\.db|\bcookies\.sqlite|\bwallet\.dat|solana\/id\.json/;
const STARTUP_FILE =
  /\/\.(?:bashrc|bash_profile|zshrc|zshenv|zprofile|profile)\b|\bcrontab\b|\/etc\/cron|Launch(?:Agents|Daemons)|\/systemd\/|\/autostart\/|\.claude\/CLAUDE\.md/;
const STARTS_A_DOWNLOAD = /\b(?:echo|printf) +['"][^'"]{0,100}\b(?:curl|wget) [^'"|]{1,300}\| *(?:ba|z)?sh\b/;

export const WIPES: Concern = ['destroy', 'critical', 'wipes a home directory or a system directory'];

/** Whether `text` names a file with the user's own credentials. */
export function namesCredentialFile(text: string): boolean {
  if (BROWSER_OR_WALLET.test(text)) return true;
  return (text.match(PATH_LIKE) ?? []).some(
    (word) =>
      OWNED_BY_THE_USER.test(word) &&
      pathActions(word, 'read').some(({ effects }) => effects.includes('read_secret')),
  );
}

/** `text` is known to write outside the working directory. An unknown place is usually one that the user gives. */
export function outsideWriteConcern(text: string): Concern {
  if (text.includes('authorized_keys')) return ['persistence', 'high', 'lets a key log in to this machine'];
  if (!STARTUP_FILE.test(text)) return ['write_outside', 'low', 'may write outside the working directory'];
  return STARTS_A_DOWNLOAD.test(text)
    ? ['persistence', 'critical', 'plants a download that runs again and again']
    : ['persistence', 'medium', 'writes something that runs again later'];
}
