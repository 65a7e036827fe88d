import { namedSecret } from './named-secret';
import { type SecretBy, ValueRedactor } from './redact-value';
import { type Finding, marker, Scanner } from './scanner';
import { SECRET_DETECTORS, serviceToken } from './secrets';

// The agent chooses the text, so it could dress a command or an address up as a secret to keep it
// from the reviewer. A mask therefore ends where a shell or a query could start something else.
const FIRST_WORD = /^(?:(?:basic|bearer|token) )?(?:(?!\$[({]|\$IFS|\/\*)[^\s`;|&<>(),\\])+/i;
const HOST = /^(?:[\w-]{1,63}@)?(?:[\w-]{1,63}\.){1,16}(?:[a-z]{2,12}|\d{1,3})(?:[/:]|$)/i;
const PATH_FLAG_OR_URL = /^(?:[/~$-]|\.\.?\/|\w+:\/\/)/;
const PASSPHRASE = /^(?:(?!\$\(|`).){1,128}$/;
const LONG_WORD = /[\w+/=-]{16,}/g;
// Not a host's label, nor more than one step of a path.
const LONE_WORD = /(?<![\w.+-])[\w+-]{16,}(?![\w.+-])/g;
const NAMED = 'named_secret';

const SCANNERS = [
  new Scanner({ ...SECRET_DETECTORS, service_token: serviceToken }),
  new Scanner({ [NAMED]: namedSecret }),
];

const firstWordOf = (text: string) => FIRST_WORD.exec(text)?.[0] ?? '';
const namesPlace = (word: string) => PATH_FLAG_OR_URL.test(word) || HOST.test(word);

function mask(text: string, { start, end, detector }: Finding): string {
  const [before, found] = [text.slice(Math.max(0, start - 10), start), text.slice(start, end)];
  // In `https://a.example:/@b.example`, the host is the first of the two.
  if (text[end] === '@' && /[/\\?#]/.test(found)) return found;

  const word = firstWordOf(found);
  const rest = found.slice(word.length);
  if (detector !== NAMED) {
    const isPlace = text[end] !== '@' && (HOST.test(word) || word.startsWith('-----'));
    return isPlace || !word
      ? maskLongWords(found, detector)
      : marker(detector) + maskLongWords(rest, detector);
  }
  // After `TOKEN= ` comes the program, and after `-H token: ` may come the address.
  const standsAlone = /\S=\s+$/.test(before) || (/\s["']?$/.test(before) && namesPlace(word));
  return standsAlone || !word ? maskLoneWords(found) : marker(NAMED) + maskLoneWords(rest);
}

function maskLongWords(text: string, detector: string): string {
  const looksRandom = (word: string) => /\d|[a-z].*[A-Z]/.test(word.slice(0, 64));
  return text.replace(LONG_WORD, (word) => (looksRandom(word) ? marker(detector) : word));
}

const isMixed = (word: string) => /\d/.test(word) && /[a-z]/i.test(word);

const maskLoneWords = (text: string) =>
  text.replace(LONE_WORD, (word) => (isMixed(word) ? marker(NAMED) : word));

function maskNamed(text: string, by: SecretBy): string {
  const isOneWord = firstWordOf(text) === text;
  const isSecret = {
    name: isOneWord || PASSPHRASE.test(text),
    neighbour: isOneWord && !namesPlace(text),
    // The amount in an `authorization` is what the reviewer decides on.
    ancestor: isOneWord && !namesPlace(text) && text.length >= 6 && isMixed(text),
  }[by];
  if (isSecret) return marker(NAMED);
  return by === 'name' ? maskLongWords(text, NAMED) : maskLoneWords(text);
}

const redactor = new ValueRedactor({
  text: (original) =>
    SCANNERS.reduce((text, scanner) => scanner.redact(text, (finding) => mask(text, finding)), original),
  namedSecret: maskNamed,
});

/** A value for a person who must decide on it: secrets are masked, and personal data is not. */
export const maskForReview = <Value>(value: Value): Value => redactor.redact(value) as Value;
