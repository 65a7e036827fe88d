import fc from 'fast-check';
import { Scrubber } from './scrubber';

const CORE = 'Zq8Xv3Lm9Tk2Wd5R';
const base64 = (text: string) => Buffer.from(text).toString('base64');

test('a secret is taken out wherever it stands, however it is written', () => {
  const writings = [String, encodeURIComponent, JSON.stringify];
  fc.assert(
    fc.property(
      fc.string(),
      fc.string(),
      fc.string({ maxLength: 4 }),
      fc.constantFrom<(text: string) => string>(...writings),
      (before, after, odd, write) => {
        const secret = odd + CORE + odd;
        const text = write(before + secret + after);
        const scrubbed = new Scrubber([secret]).json({ [text]: [text], encoded: base64(text) });
        expect(JSON.stringify(scrubbed)).not.toContain(CORE);
        expect(scrubbed.encoded).toContain('[redacted:credential]');
      },
    ),
    { seed: 6, numRuns: 500 },
  );
});

test('a message without one is the same object, and a token that came later is known', () => {
  const [scrubber, message] = [new Scrubber(['short', '1234567890']), { text: `short ${CORE}` }];
  expect(scrubber.json(message)).toBe(message);
  scrubber.addToken(CORE);
  expect(scrubber.json({ ...message, pin: 1234567890 })).toEqual({
    text: 'short [redacted:credential]',
    pin: '[redacted:credential]',
  });
});

test.each([
  ['JSON from Java or .NET', (code: number) => `\\u${code.toString(16).toUpperCase().padStart(4, '0')}`],
  ['JSON inside JSON', (code: number) => `\\\\u${code.toString(16).padStart(4, '0')}`],
  ['a URL in lower case', (code: number) => `%${code.toString(16)}`],
  ['HTML', (code: number) => `&#x${code.toString(16)};`],
])('a secret is found as %s escapes it', (_how, escape) => {
  const secret = `+${CORE}/ "&=`;
  const [scrubber, echoed] = [
    new Scrubber([secret]),
    secret.replace(/\W/g, (character) => escape(character.charCodeAt(0))),
  ];
  expect(scrubber.json({ text: `<${echoed}>` })).toEqual({ text: '<[redacted:credential]>' });
  expect(scrubber.longest).toBeGreaterThanOrEqual(echoed.length);
});

test('a long secret of many lines is found', () => {
  const secret = Array.from({ length: 150 }, (_, line) => `${CORE}+${line}/${CORE}_${CORE}`).join('\n');
  expect(new Scrubber([secret]).text(`${secret} ${JSON.stringify(secret)}`)).toBe(
    '[redacted:credential] "[redacted:credential]"',
  );
});
