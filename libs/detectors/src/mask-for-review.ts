import { namedSecret } from './named-secret';
import { ValueRedactor } from './redact-value';
import { type Finding, marker, Scanner } from './scanner';
import { SECRET_DETECTORS, serviceToken } from './secrets';

// The agent chooses the text, so it could dress a command up as a secret to keep it from the
// reviewer. Only what cannot hold a command, or another host, is therefore masked whole.
const ONE_WORD = /^(?:(?:basic|bearer|token) )?[^\s`;|&<>()]+$/i;
const PASSPHRASE = /^(?:(?!\$\(|`).){1,128}$/;
const LONG_WORD = /[\w+/=-]{16,}/g;

const SCANNERS = [
  new Scanner({ ...SECRET_DETECTORS, service_token: serviceToken }),
  new Scanner({ named_secret: namedSecret }),
];

function mask(text: string, { start, end, detector }: Finding): string {
  const found = text.slice(start, end);
  const endsHost = text[end] === '@' && /[/\\?#]/.test(found);
  if (ONE_WORD.test(found) && !endsHost) return marker(detector);
  return endsHost ? found : maskLongWords(found, detector);
}

const maskLongWords = (text: string, detector: string) =>
  text.replace(LONG_WORD, (word) => (/\d|[a-z].*[A-Z]/.test(word.slice(0, 64)) ? marker(detector) : word));

const maskText = (original: string) =>
  SCANNERS.reduce((text, scanner) => scanner.redact(text, (finding) => mask(text, finding)), original);

const redactor = new ValueRedactor({
  text: maskText,
  namedSecret: (text) =>
    PASSPHRASE.test(text) || ONE_WORD.test(text)
      ? marker('named_secret')
      : maskLongWords(text, 'named_secret'),
});

/** A value for a person who must decide on it: secrets are masked, and personal data is not. */
export const maskForReview = <Value>(value: Value): Value => redactor.redact(value) as Value;
