import { passesIbanCheck, passesLuhn } from './checksums';
import { byPattern } from './detector';

/** A number may be followed by other groups (an expiry date, a word), so try each group's end. */
function longestValid(isValid: (compact: string) => boolean) {
  return (candidate: string): number => {
    const groups = candidate.split(/[ -]/);
    for (; groups.length > 0; groups.pop()) {
      if (isValid(groups.join(''))) return groups.join(' ').length;
    }
    return 0;
  };
}

// The issuer ranges keep out millisecond timestamps, a tenth of which pass the Luhn check.
const isCardNumber = (digits: string) =>
  /^(?:2[2-7]\d{14}|3\d{13,18}|4\d{12}|[4-6]\d{15,18})$/.test(digits) && passesLuhn(digits);

export const PERSONAL_DATA_DETECTORS = {
  email: byPattern(
    /@|%40/,
    /(?<![\p{L}\p{N}_.+-])[\p{L}\p{N}_.+-][\p{L}\p{N}_.+'-]{0,127}(?:@|%40)(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,24}/u,
  ),
  ssn_us: byPattern(
    /\d\d[ -]\d{4}/,
    /(?<!\w|\d-)(?!000|666|9)\d{3}(?:-(?!00)\d\d-| (?!00)\d\d )(?!0000)\d{4}(?!\w|-\d)/,
  ),
  iban: byPattern(
    /[A-Z]{2}\d\d/,
    /(?<![A-Za-z0-9])[A-Z]{2}\d\d(?: ?[A-Z0-9]{4}){2,7}(?: ?[A-Z0-9]{1,3})?(?![A-Za-z0-9])/,
    longestValid((iban) => iban.length >= 15 && passesIbanCheck(iban)),
  ),
  credit_card: byPattern(
    /\d{4}[ -]?\d{4}/,
    /(?<![A-Za-z0-9]|\d\.)[2-6]\d{3}(?:\d{9,15}|(?:[ -]\d{3,6}){2,4})(?![A-Za-z0-9])/,
    longestValid(isCardNumber),
  ),
};
