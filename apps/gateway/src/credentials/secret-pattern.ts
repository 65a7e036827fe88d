// A shorter one would be found in honest text.
const SHORTEST_SECRET = 8;
/** How many characters the longest escape of one takes. */
export const LONGEST_ESCAPE = 12;

const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };

const hexOf = (code: number, digits: number) => code.toString(16).padStart(digits, '0');
const inAnyCase = (hex: string) => hex.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
const literally = (text: string) => text.replace(/\W/g, (unit) => `\\u${hexOf(unit.charCodeAt(0), 4)}`);

/** One character as itself, or as JSON (nested too), a URL or HTML may write it. Libraries differ in what they escape. */
function patternOf(character: string): string {
  if (/[A-Za-z\d]/.test(character)) return character;
  const code = character.codePointAt(0) ?? 0;
  const units = character.split('').map((unit) => `\\\\{1,4}u${inAnyCase(hexOf(unit.charCodeAt(0), 4))}`);
  const bytes = [...Buffer.from(character)].map((byte) => `%(?:25)?${inAnyCase(hexOf(byte, 2))}`);
  const shortEscape = JSON.stringify(character).slice(2, -1);
  return `(?:${[
    // A backslash before a backslash would let a run of them match in many ways.
    character === '\\' ? '\\\\{4}|\\\\\\\\|\\\\' : `\\\\{0,3}${literally(character)}`,
    units.join(''),
    bytes.join(''),
    `&#0{0,2}${code};|&#x0{0,2}${inAnyCase(hexOf(code, 1))};`,
    ...(code < 32 && shortEscape.length === 1 ? [`\\\\{1,4}${shortEscape}`] : []),
    ...(character in ENTITIES ? [`&${ENTITIES[character]};`] : []),
    ...(character === ' ' ? ['\\+'] : []),
  ].join('|')})`;
}

/** The part of a text's base64 that is the same wherever in a longer text it stands. */
function inBase64(text: string, offset: number): string {
  const bytes = Buffer.from(text).subarray(offset);
  return bytes.subarray(0, bytes.length - (bytes.length % 3)).toString('base64');
}

/** The secret, and its base64 as it is and as a request may have written it. */
export function formsOf(secret: string): string[] {
  if (secret.length < SHORTEST_SECRET) return [];
  const inQuery = new URLSearchParams({ '': secret }).toString().slice(1);
  const written = [
    secret,
    JSON.stringify(secret).slice(1, -1),
    encodeURIComponent(secret.toWellFormed()),
    inQuery,
  ];
  const encoded = written.flatMap((form) => [
    Buffer.from(form).toString('base64'),
    ...[0, 1, 2].map((offset) => inBase64(form, offset)),
  ]);
  return [secret, ...encoded, ...encoded.map((form) => form.replaceAll('+', '-').replaceAll('/', '_'))];
}

export const patternFor = (form: string): RegExp => new RegExp([...form].map(patternOf).join(''), 'g');
