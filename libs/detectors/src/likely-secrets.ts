import { byPattern } from './detector';

const SECRET_WORD =
  'pass(?:word|wd|phrase|code)|(?<![a-z])(?:pwd|pass|pin|otp|cvv|cvc|sig|auth)|secret|token|credentials?|' +
  'signature|authorization|cookie|(?:api|access|secret|private|signing|account|license)[_ -]?key';

const SECRET_FIELD = new RegExp(`(?:${SECRET_WORD})$|(?:password|secret)s$`, 'i');

/** Whether a field's name says that its value is a secret, as `db_password` and `apiKey` do. */
export function namesSecret(field: string): boolean {
  return SECRET_FIELD.test(field.slice(-32).replace(/(?<=[a-z])(?=[A-Z])/g, '_'));
}

const VALUE = String.raw`(?!\\?["']?\[redacted:)(?:\\?"([^"\n]+)|'([^'\n]+)|([^\s"'&;]+))`;
const SCHEME = String.raw`(?:(?:basic|bearer|token|digest) )?(?!(?:basic|bearer|token|digest) )`;
const ASSIGNED = String.raw`(?:${SECRET_WORD})\\?["']?[ \t]{0,8}[:=][ \t]{0,8}${SCHEME}`;
const FLAGGED = String.raw`--[a-z-]{0,24}(?:${SECRET_WORD})[ \t]{1,8}(?!-)`;
const IN_SQL = String.raw`(?:password|identified by)[ \t]{1,8}(?=')`;
const IN_LOGIN = String.raw`(?:\s-u|--user)[ =]?["']?[^\s:"']{1,128}:`;
const IN_PROGRAM = String.raw`mysql[a-z]{0,8} [^\n|;]{0,200}?(?<= )-p|sshpass -p ?|redis-cli [^\n|;]{0,200}?(?<= )-a `;

/**
 * Guesses that keep secrets out of the record, where hiding too much costs little.
 * They are too eager to stop a call with, so policies cannot name them.
 */
export const LIKELY_SECRET_DETECTORS = {
  service_token: byPattern(
    /xox|xapp-|k_live_|k_test_|whsec_|AIza|ya29\.|glpat-|npm_|hf_|SG\.|hooks\.slack/,
    /(?<![A-Za-z0-9])(?:xox[a-z]-|xapp-|[sr]k_(?:live|test)_|whsec_|AIza|ya29\.|glpat-|npm_(?=[A-Za-z0-9]{30})|hf_(?=[A-Za-z0-9]{30})|SG\.|hooks\.slack\.com\/services\/)[\w./+=-]{16,}/,
  ),
  named_secret: byPattern(
    /pass|pwd|pin|otp|cv[vc]|sig|auth|secret|token|credential|cookie|key|identified|-u|mysql|redis-cli/i,
    new RegExp(`(?:${ASSIGNED}|${FLAGGED}|${IN_SQL}|${IN_LOGIN}|${IN_PROGRAM})${VALUE}`, 'i'),
  ),
};
