import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { Sealer } from './sealer';

const [older, newer] = [randomBytes(32), randomBytes(32)];

test('a sealed value opens whole, and not after any bit of it changed or in another place', () => {
  const sealer = new Sealer([older], 'THE_KEY');
  const property = fc.property(fc.array(fc.string({ unit: 'binary' })), fc.nat(), (value, bit) => {
    const sealed = sealer.seal('here', value);
    expect(sealer.open('here', sealed)).toEqual(value);
    expect(() => sealer.open('there', sealed)).toThrow();
    const at = (bit >> 3) % sealed.length;
    sealed[at] = (sealed[at] as number) ^ (1 << (bit % 8));
    expect(() => sealer.open('here', sealed)).toThrow();
  });
  fc.assert(property, { seed: 51, numRuns: 300 });
});

test('a new key seals while the old one still opens, and a missing key is named', () => {
  const rotated = new Sealer([newer, older], 'THE_KEY');
  const before = new Sealer([older], 'THE_KEY').seal('here', { n: 1 });
  expect(rotated.open('here', before)).toEqual({ n: 1 });
  expect(new Sealer([newer], 'THE_KEY').open('here', rotated.seal('here', { n: 2 }))).toEqual({ n: 2 });
  expect(() => new Sealer([newer], 'THE_KEY').open('here', before)).toThrow('not in THE_KEY');
});

test('what was sealed in format 1 still opens', () => {
  const sealed = Buffer.from(
    'AUuwb47LgvpaZFutDJBTggQUjfWKD5TEI2cWOyrtsZz/aSsy8WhrMsWdwljmtyUpNA==',
    'base64',
  );
  expect(new Sealer([Buffer.alloc(32, 7)], 'THE_KEY').open('here', sealed)).toEqual({ text: 'café' });
});
