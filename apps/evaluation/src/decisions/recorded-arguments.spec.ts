import fc from 'fast-check';
import { SECRETS } from '../../../../test/support/made-up-secrets';
import { recordedArguments as record } from './recorded-arguments';

const recordedArguments = (value: any) => record(value, Buffer.byteLength(JSON.stringify(value)));

test('a short field survives beside a huge one', () => {
  const { value, truncated } = recordedArguments({ content: 'word '.repeat(100_000), path: '/srv/a.txt' });
  expect({ truncated, path: value.path }).toEqual({ truncated: true, path: '/srv/a.txt' });
  expect(value.content).toMatch(/^word .*…$/);
});

test('a secret that lies across the cut leaves no part behind', () => {
  for (let offset = 3_040; offset < 3_075; offset++) {
    const { value } = recordedArguments({
      content: `${'.'.repeat(offset)}${SECRETS.github_token} ${'.'.repeat(5_000)}`,
    });
    expect(value.content).not.toContain('ghp_');
  }
});

test('nor does one across the end of what is scanned, when redaction brings that end into view', () => {
  const longKey = SECRETS.private_key.replace('\n', `\n${'A'.repeat(15_000)}`);
  for (let offset = 1_180; offset < 1_260; offset++) {
    const content = `${longKey}${'.'.repeat(offset)} ${SECRETS.github_token} 4111 1111 1111 1111 ${'. '.repeat(40_000)}`;
    expect(recordedArguments({ content }).value.content).not.toMatch(/ghp_|4111/);
  }
});

test('whatever the arguments, at most 4 KiB of well-formed text is kept', () => {
  const text = fc
    .tuple(fc.string({ unit: 'grapheme' }), fc.nat(400))
    .map(([part, times]) => part.repeat(times));
  const property = fc.property(
    fc.dictionary(text, fc.oneof(text, fc.array(text), fc.dictionary(text, text))),
    (original) => {
      const written = JSON.stringify(recordedArguments(original).value);
      expect(Buffer.byteLength(written)).toBeLessThanOrEqual(4_096);
      expect(written).not.toMatch(/(?<!\\)\\ud[89ab]/);
    },
  );
  fc.assert(property, { seed: 31, numRuns: 60 });
});
