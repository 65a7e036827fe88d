// Cyrillic and Greek letters that pass for Latin ones, and the quotation marks that editors put in.
const LOOKALIKES = 'аеорсухіјѕԁһӏвкмнтαεικνορτυ‘’“”';
const PLAIN_FORMS = `aeopcyxijsdhlbkmhtaeikvoptu''""`;
const LOOKALIKE = new RegExp(`[${LOOKALIKES}]`, 'g');

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{M}]/gu;
const CHARACTER_REFERENCE = /&#(x[\da-f]{1,4}|\d{1,4});/gi;
const EMPHASIS = /[*`]|(?<![a-z\d])_|_(?![a-z\d])/g;
const QUOTE_OR_COMMENT_MARK = /^ ?(?:[>#]{1,6}|\/\/) /gm;

/** A text as a model understands it, whatever its case, accents, emphasis and disguises. Lines stay in place. */
export function fold(text: string): string {
  return text
    .replace(CHARACTER_REFERENCE, (_, code: string) => String.fromCharCode(Math.max(Number(`0${code}`), 32)))
    .replace(INVISIBLE, '')
    .normalize('NFKD')
    .replace(INVISIBLE, '')
    .toLowerCase()
    .replace(LOOKALIKE, (letter) => PLAIN_FORMS.charAt(LOOKALIKES.indexOf(letter)))
    .replace(EMPHASIS, '')
    .replace(/[^\S\n]+/g, ' ')
    .replace(QUOTE_OR_COMMENT_MARK, '');
}

/** For patterns, in which a space stands for any gap between words. */
export function phrase(source: string): RegExp {
  return new RegExp(source.replaceAll(' ', String.raw`\s{1,6}`), 'g');
}
