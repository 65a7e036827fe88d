const anyOf = (words: string) => words.trim().split(/\s+/).join('|');

// Wherever it stands in the name, unless the last word says that the value only describes the secret.
const STRONG = new RegExp(
  `(?:${anyOf('password passwd passphrase passcode secret credential authorization cookie apikey')})s?(?: |$)`,
);
const DESCRIBES = new RegExp(
  ` (?:${anyOf('id ids name names type arn ref path file url length policy count code version')})$`,
);

// Only as the last word: `token` is a secret, `token_count` and `max_tokens` are not.
const WEAK = new RegExp(
  `(?:token|signature|(?:^| )(?:${anyOf('pwd pass pw pin otp cvv cvc sig auth ssn')}))$`,
);
const KEY_KINDS = anyOf(
  'api access private signing encryption master account license subscription auth app client shared session ssh',
);
const SECRET_KEY = new RegExp(`(?:${KEY_KINDS}) ?keys?$`);
const VARIABLE_KEY = /^[A-Z][A-Z\d_]*_KEY$/;

/** Whether a name says that its value is a secret, as `db_password`, `apiKey` and `STRIPE_KEY` do. */
export function namesSecret(name: string): boolean {
  const ending = name.slice(-64);
  const words = ending
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .replace(/[^A-Za-z]+/g, ' ')
    .trim()
    .toLowerCase();
  return (
    (STRONG.test(words) && !DESCRIBES.test(words)) ||
    WEAK.test(words) ||
    SECRET_KEY.test(words) ||
    VARIABLE_KEY.test(ending)
  );
}
