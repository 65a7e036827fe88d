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
