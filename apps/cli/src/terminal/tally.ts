import type { Decision } from '@toolwarden/contracts';
import { columns } from './output';

/** Counts decisions by verdict, and within each by rule. */
export class Tally {
  private readonly counts = new Map<string, Map<string, number>>();
  total = 0;

  add(decision: Decision): void {
    const verdict = verdictLabel(decision);
    const rule = decision.rule?.label ?? `(${decision.reason_code.replaceAll('_', ' ')})`;
    const byRule = this.counts.get(verdict) ?? new Map<string, number>();
    this.counts.set(verdict, byRule.set(rule, (byRule.get(rule) ?? 0) + 1));
    this.total++;
  }

  lines(): string[] {
    const width = this.total.toLocaleString('en').length;
    const figure = (count: number) => count.toLocaleString('en').padStart(width);
    const rows = [...this.counts]
      .sort(([left], [right]) => left.localeCompare(right))
      .flatMap(([verdict, byRule]) => [
        [verdict, figure([...byRule.values()].reduce((sum, count) => sum + count))],
        ...[...byRule]
          .sort(([, left], [, right]) => right - left)
          .map(([rule, count]) => [`  ${rule}`, figure(count)]),
      ]);
    return columns(rows);
  }
}

export function verdictLabel({
  verdict,
  shadow_verdict,
}: Pick<Decision, 'verdict' | 'shadow_verdict'>): string {
  return shadow_verdict ? `${verdict} (would ${shadow_verdict})` : verdict;
}

export const describeRisk = ({ risk }: Pick<Decision, 'risk'>): string =>
  `${risk.factors.join(', ')} (risk ${risk.score})`;

export function decisionLine(toolName: string, decision: Decision): string {
  return `${decision.verdict.padEnd(16)}  ${toolName.padEnd(28)}  ${decision.reason}`;
}
