import {
  SKILL_BANDS,
  type SkillBand,
  type SkillFinding,
  type SkillMode,
  type SkillScan,
} from '@toolwarden/contracts';

const BANDS: Record<SkillBand, { from: number; to: number; points: number; mode: SkillMode }> = {
  low: { from: 0, to: 24, points: 2, mode: 'allow' },
  medium: { from: 25, to: 49, points: 5, mode: 'quarantine' },
  high: { from: 50, to: 74, points: 8, mode: 'quarantine' },
  critical: { from: 75, to: 100, points: 10, mode: 'block' },
};

export const rank = (severity: SkillBand): number => SKILL_BANDS.indexOf(severity);

/**
 * The worst finding sets the band, and two kinds of high finding make it critical. Each kind then counts once,
 * inside the band: a long honest skill has many small findings, and they must not add up to a large one.
 */
export function scoreOf(findings: readonly SkillFinding[]): Pick<SkillScan, 'score' | 'band' | 'mode'> {
  const worstOfKind = new Map<string, SkillBand>();
  for (const { kind, severity } of findings)
    if (rank(severity) >= rank(worstOfKind.get(kind) ?? 'low')) worstOfKind.set(kind, severity);
  const severities = [...worstOfKind.values()].sort((a, b) => rank(b) - rank(a));
  const band = severities[1] === 'high' ? 'critical' : (severities[0] ?? 'low');
  const { from, to, mode } = BANDS[band];
  const score = severities.reduce((sum, severity) => sum + BANDS[severity].points, from);
  return { score: Math.min(score, to), band, mode };
}
