import type { AnomalyStatus, Finding, FindingEvent } from '@toolwarden/contracts';
import { ControlDoor, FIREWALL } from '../doors/control-door';
import { keepPolling } from '../doors/polling';
import { note, type Output } from '../terminal/output';
import { FINDING_HEADINGS, findingCells, findingLines } from './finding-text';

export const ANOMALIES = `${FIREWALL}/anomalies`;
const STATUS = `${ANOMALIES}/status`;

interface ListOptions {
  state?: string;
  kind?: string;
  severity?: string;
  tool?: string;
  limit: number;
}

export async function listFindings(output: Output, { limit, tool, ...filters }: ListOptions): Promise<void> {
  const control = ControlDoor.open();
  const found = await control.all<Finding>(
    ANOMALIES,
    { ...filters, ...(tool && { tool_name: tool }) },
    limit + 1,
  );
  output.list(found.slice(0, limit), ['ID', ...FINDING_HEADINGS], (each) => [
    each.finding_id,
    ...findingCells(each),
  ]);
  if (found.length > limit) note(`There are more than ${limit}; raise --limit to see them.`);

  const { learning_rates, learning_paths } = await control.get<AnomalyStatus>(STATUS);
  if (learning_rates)
    note('Still learning rates: that takes a week of calls, or "toolwarden anomalies import".');
  if (learning_paths) note('Still learning the paths between tools, so none is reported as new.');
}

export async function showFinding(output: Output, id: string): Promise<void> {
  const finding = await ControlDoor.open().get<Finding>(`${ANOMALIES}/${encodeURIComponent(id)}`);
  output.result(finding, findingLines(finding));
}

export async function watchFindings(output: Output, options: { after?: string }): Promise<void> {
  const control = ControlDoor.open();
  const show = (finding: Finding, sequence?: string) =>
    output.result({ ...finding, sequence }, [finding.finding_id, ...findingCells(finding)].join('  '));

  // The place among the events comes first, so that nothing falls between the list and the first change.
  let after = options.after ?? (await control.get<AnomalyStatus>(STATUS)).last_sequence;
  const open = options.after === undefined ? await control.all<Finding>(ANOMALIES, { state: 'open' }) : [];
  for (const finding of open.reverse()) if (!finding.snoozed) show(finding);
  const listed = new Set(open.filter(({ snoozed }) => !snoozed).map(({ finding_id }) => finding_id));

  await keepPolling(async () => {
    for await (const events of control.pages<FindingEvent>(`${ANOMALIES}/events`, { after })) {
      for (const { data, sequence } of events) {
        if (data.state !== 'opened' || !listed.has(data.finding_id)) show(data, sequence);
        after = sequence;
      }
    }
  });
}
