import type { ChainedEvent } from '@toolwarden/contracts';
import { ControlDoor, FIREWALL } from '../doors/control-door';
import type { Cell, Output } from '../terminal/output';
import { verdictLabel } from '../terminal/tally';

type EventOptions = { limit: number; all?: boolean } & Record<string, unknown>;

export async function listEvents(output: Output, { limit, all, ...flags }: EventOptions): Promise<void> {
  const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  const filters = Object.fromEntries(
    Object.entries(flags).map(([name, value]) => [snakeCase(name), String(value)]),
  );
  for await (const page of ControlDoor.open().pages<ChainedEvent>(
    `${FIREWALL}/events`,
    filters,
    all ? Infinity : limit,
  )) {
    output.list(page, ['TIME', 'EVENT', 'WHO', 'WHAT', 'DECISION'], toRow);
  }
}

function toRow(event: ChainedEvent): Cell[] {
  if (event.type === 'change') return [event.at, event.action, event.actor.name, event.resource.name, null];
  if (event.type === 'approval') {
    const who = event.reviewer?.name ?? event.subject;
    return [event.at, `approval.${event.state}`, who, event.tool_name, event.decision_id];
  }
  if (event.type === 'guardrail') {
    const found = event.findings.map(({ action, detector }) => `${action} ${detector}`).join(', ');
    return [event.at, 'guardrail', event.subject, `${event.tool_name}: ${found}`, event.decision_id];
  }
  if (event.type === 'outcome') return [event.at, 'outcome', event.subject, event.outcome, event.decision_id];
  return [event.at, verdictLabel(event), event.subject, event.tool_name, event.decision_id];
}
