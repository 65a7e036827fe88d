import type { Finding } from '@toolwarden/contracts';
import { columns } from '../terminal/output';

export const FINDING_HEADINGS = ['OPENED', 'STATE', 'SEVERITY', 'KIND', 'WHAT'];

export function findingCells({ at, state, snoozed, severity, kind, explanation }: Finding): string[] {
  return [at, snoozed ? `${state}, snoozed` : state, severity, kind, explanation];
}

export function findingLines(finding: Finding): string[] {
  const { kind, severity, state, snoozed, explanation, decision_ids } = finding;
  const listed = (values: string[]) => values.join(', ') || null;
  return columns([
    ['Finding', finding.finding_id],
    ['Kind', `${kind}, ${severity}`],
    ['State', snoozed ? `${state}, snoozed` : state],
    ['What', explanation],
    ['Tool', finding.tool_name],
    ['Opened', finding.at],
    ['Last seen', finding.last_seen_at],
    ['Resolved', finding.resolved_at],
    ['Subjects', listed(finding.subjects)],
    ['Keys', listed(finding.key_ids)],
    ['Runs', listed(finding.run_ids)],
    ...decision_ids.map((id, index) => [index === 0 ? 'Decisions' : '', id]),
  ]);
}
