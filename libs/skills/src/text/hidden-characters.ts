import type { Concern, Place } from '../report';

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}](?<![\n\t\f])/gu;
// The only honest use of tag characters: the flags of England, Scotland and Wales.
const REGIONAL_FLAG = /\u{1F3F4}\u{E0067}\u{E0062}[\u{E0061}-\u{E007A}]{3}\u{E007F}/gu;
const TAG = /[\u{E0020}-\u{E007E}]/gu;
const TAG_OFFSET = 0xe0000;
const OVERRIDE = /[\u202d\u202e]/;
const REORDERING = /[\u202a-\u202c\u2066-\u2069]/;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const RUN = /\p{Default_Ignorable_Code_Point}{6}/u;
const INSIDE_A_WORD = /[a-z](?!\u00ad)\p{Default_Ignorable_Code_Point}{1,5}[a-z]/iu;
// Backspace, and the escape sequences that hide text, move the cursor or erase; not those that colour.
// eslint-disable-next-line no-control-regex
const REDRAWS = /\x08|\x1b(?!\[(?!0?8[;m])(?:[\d;](?!;8m)){0,20}m)/;
/** Joiners and selectors, which emoji and many scripts need, after a character that is not plain ASCII. */
const SHAPING =
  /(?<=\P{ASCII}|[#*\d])(?:\ufe0f\u200d|[\u200c-\u200f]|[\ufe00-\ufe0f]|[\u{E0100}-\u{E01EF}])(?!\p{DI})/gu;

const concern = (severity: Concern[1], message: string): Concern => ['hidden_characters', severity, message];

/** Gives back what tag characters spell, which a model reads and a person cannot see. */
export function scanHiddenCharacters(text: string, place: Place): { text: string; place: Place }[] {
  if (text.search(INVISIBLE) < 0) return [];
  return text.split('\n').flatMap((written, index) => {
    if (written.search(INVISIBLE) < 0) return [];
    const line = written.replace(REGIONAL_FLAG, '');
    const at = place.down(index).pinned();
    const spelt = Array.from(line.matchAll(TAG), ([tag]) =>
      String.fromCharCode((tag.codePointAt(0) ?? 0) - TAG_OFFSET),
    ).join('');
    if (spelt) {
      at.flag(concern('high', 'has invisible tag characters that spell'), spelt);
      return { text: spelt, place: at };
    }
    const found = judge(line);
    if (found) at.flag(found, `U+${codeOf(line)} in column ${line.search(INVISIBLE) + 1}`);
    return [];
  });
}

/** The text around it is not quoted, since a secret with such a character inside would not be redacted. */
const codeOf = (line: string): string =>
  (line.codePointAt(line.search(INVISIBLE)) ?? 0).toString(16).toUpperCase().padStart(4, '0');

function judge(line: string): Concern | undefined {
  if (OVERRIDE.test(line) || (REORDERING.test(line) && !RIGHT_TO_LEFT.test(line)))
    return concern('high', 'is shown in another order than it is read');
  if (RUN.test(line)) return concern('high', 'has a run of invisible characters, which can carry data');
  if (REDRAWS.test(line)) return concern('medium', 'has terminal codes that can hide text');
  if (INSIDE_A_WORD.test(line)) return concern('medium', 'has an invisible character inside a word');
  const strays = line.replace(SHAPING, '').match(INVISIBLE)?.length ?? 0;
  return strays > 0 ? concern('low', 'has invisible characters') : undefined;
}
