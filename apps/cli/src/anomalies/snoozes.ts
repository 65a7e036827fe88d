import type { Snooze } from '@toolwarden/contracts';
import { ControlDoor } from '../doors/control-door';
import type { Output } from '../terminal/output';
import { ANOMALIES } from './feed';

const SNOOZES = `${ANOMALIES}/snooze`;

const describe = (kind?: string | null, tool?: string | null) =>
  `${kind ?? 'every kind of finding'} for ${tool ? `"${tool}"` : 'every tool'}`;

export async function snooze(
  output: Output,
  finding_id: string | undefined,
  { for: seconds, kind, tool, reason }: { for: number; kind?: string; tool?: string; reason?: string },
): Promise<void> {
  const control = ControlDoor.open();
  await control.confirmChange(`Snooze ${finding_id ? `findings like ${finding_id}` : describe(kind, tool)}?`);
  const made = await control.send<Snooze>('POST', SNOOZES, {
    finding_id,
    kind,
    tool_name: tool,
    seconds,
    reason,
  });
  output.result(made, [
    `Snoozed ${describe(made.kind, made.tool_name)} until ${made.until}.`,
    `To end it: toolwarden anomalies unsnooze ${made.id}`,
  ]);
}

export async function listSnoozes(output: Output): Promise<void> {
  output.list(
    await ControlDoor.open().all<Snooze>(SNOOZES),
    ['ID', 'KIND', 'TOOL', 'UNTIL', 'BY', 'REASON'],
    (each) => [
      each.id,
      each.kind ?? 'any',
      each.tool_name ?? 'any',
      each.until,
      each.created_by,
      each.reason,
    ],
  );
}

export async function unsnooze(output: Output, id: string): Promise<void> {
  const control = ControlDoor.open();
  await control.confirmChange(`End the snooze ${id}?`);
  await control.send('DELETE', `${SNOOZES}/${encodeURIComponent(id)}`);
  output.result({ id, ended: true }, 'Ended.');
}
