import { byPattern } from './detector';

const COUNTRIES_BY_LENGTH = {
  15: 'NO',
  16: 'BE',
  18: 'DK|FI|FK|FO|GL|NL|SD',
  19: 'MK|SI',
  20: 'AT|BA|EE|KZ|LT|LU|MN|XK',
  21: 'CH|HR|LI|LV',
  22: 'BG|BH|CR|DE|GB|GE|IE|ME|RS|VA',
  23: 'AE|GI|IL|IQ|OM|SO|TL',
  24: 'AD|CZ|ES|MD|PK|RO|SA|SE|SK|TN|VG',
  25: 'LY|PT|ST',
  26: 'IS|TR',
  27: 'BI|DJ|FR|GR|IT|MC|MR|SM',
  28: 'AL|AZ|BY|CY|DO|GT|HN|HU|LB|NI|PL|SV',
  29: 'BR|EG|PS|QA|UA',
  30: 'JO|KW|MU|YE',
  31: 'MT|SC',
  32: 'LC',
  33: 'RU',
};

const forms = Object.entries(COUNTRIES_BY_LENGTH).map(
  ([length, countries]) => String.raw`(?:${countries})\d\d(?: ?[A-Z\d]){${Number(length) - 4}}`,
);

/** ISO 7064 mod 97-10. */
function passesCheck(compact: string): boolean {
  let remainder = 0;
  for (const character of compact.slice(4) + compact.slice(0, 4)) {
    const value = parseInt(character, 36);
    remainder = (remainder * (value > 9 ? 100 : 10) + value) % 97;
  }
  return remainder === 1;
}

export const iban = byPattern(
  /[A-Za-z]{2}\d\d ?[A-Za-z\d]{4}/,
  new RegExp(String.raw`(?<![A-Z\d])(?=[A-Z]{2}\d\d)(?:${forms.join('|')})(?![A-Z\d])`, 'i'),
  (candidate) => (passesCheck(candidate.replaceAll(' ', '')) ? candidate.length : 0),
);
