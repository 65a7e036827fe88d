import { SKILL_BANDS, type SkillBand, type SkillFinding } from '@toolwarden/contracts';
import fc from 'fast-check';
import { rank, scoreOf } from './score';

const finding = (severity: SkillBand, kind: string): SkillFinding => ({
  kind,
  severity,
  file: 'SKILL.md',
  line: 1,
  message: '',
});

test.each<[SkillBand[], number, string, string]>([
  [[], 0, 'low', 'allow'],
  [Array(30).fill('low'), 24, 'low', 'allow'],
  [['medium', 'low'], 32, 'medium', 'quarantine'],
  [['high', 'medium'], 63, 'high', 'quarantine'],
  [['high', 'high'], 91, 'critical', 'block'],
  [['critical'], 85, 'critical', 'block'],
  [['critical', 'critical', 'critical'], 100, 'critical', 'block'],
])('different kinds of %j score %i, %s: %s', (severities, score, band, mode) => {
  expect(scoreOf(severities.map((severity, kind) => finding(severity, `${kind}`)))).toEqual({
    score,
    band,
    mode,
  });
});

test('a kind counts once', () => {
  expect(scoreOf([finding('high', 'a'), finding('high', 'a')])).toEqual(scoreOf([finding('high', 'a')]));
});

test('one more finding never lowers the score, nor leaves the band below its severity', () => {
  const any = fc
    .tuple(fc.constantFrom(...SKILL_BANDS), fc.constantFrom(...'abcdef'))
    .map((pair) => finding(...pair));
  fc.assert(
    fc.property(fc.array(any), any, (findings, added) => {
      const { score, band } = scoreOf([added, ...findings]);
      return score >= scoreOf(findings).score && score <= 100 && rank(band) >= rank(added.severity);
    }),
    { seed: 7, numRuns: 2_000 },
  );
});
