import { byPattern } from './detector';
import { iban } from './iban';

function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let place = 0; place < digits.length; place++) {
    const digit = Number(digits[digits.length - 1 - place]);
    const weighted = place % 2 === 1 ? digit * 2 : digit;
    sum += weighted > 9 ? weighted - 9 : weighted;
  }
  return sum % 10 === 0;
}

// The issuer ranges keep out millisecond timestamps, a tenth of which pass the Luhn check.
const isCardNumber = (digits: string) =>
  /^(?:2[2-7]\d{14}|3\d{13,18}|4\d{12}|[4-6]\d{15,18})$/.test(digits) && passesLuhn(digits);

/** A number may be followed by another group, such as its expiry date, so each group's end is tried. */
function cardNumberLength(candidate: string): number {
  const groups = candidate.split(/[ -]/);
  while (groups.length > 0 && !isCardNumber(groups.join(''))) groups.pop();
  return groups.join(' ').length;
}

// Git remotes, images for dense screens, and systemd units.
const NOT_MAIL = /^git@|\.(?:png|jpe?g|gif|svg|webp|service|socket|timer)$/;

export const PERSONAL_DATA_DETECTORS = {
  email: byPattern(
    /@|%40/,
    /(?:(?<![\p{L}\p{N}_.+-]|%(?=[\dA-Fa-f]{2}))|(?<=%[\dA-Fa-f]{2}))[\p{L}\p{N}_.+-][\p{L}\p{N}_.+'-]{0,127}(?:@|%40)(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,24}(?![\p{L}(])/u,
    (address) => (NOT_MAIL.test(address) ? 0 : address.length),
  ),
  ssn_us: byPattern(/\d\d-\d{4}/, /(?<!\w|\d-)(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)\d{4}(?!\w|-\d)/),
  iban,
  credit_card: byPattern(
    /\d{4}[ -]?\d{4}/,
    /(?<![A-Za-z0-9]|\d\.)[2-6]\d{3}(?:\d{9,15}|(?:[ -]\d{3,6}){2,4})(?![A-Za-z0-9])/,
    cardNumberLength,
  ),
};
