import { type DispatchSettlement, type DispatchSummary, idSchema } from '@toolwarden/contracts';
import { ControlDoor, FIREWALL } from '../doors/control-door';
import { Failure } from '../terminal/failure';
import { note, type Output } from '../terminal/output';

const OPERATIONS = `${FIREWALL}/operations`;

export async function listOperations(
  output: Output,
  { state, limit }: { state?: string; limit: number },
): Promise<void> {
  const found = await ControlDoor.open().all<DispatchSummary>(OPERATIONS, state ? { state } : {}, limit + 1);
  output.list(
    found.slice(0, limit),
    ['ID', 'STATE', 'UPDATED', 'SUBJECT', 'ACTION', 'OPERATION ID', 'REASON'],
    (each) => [
      each.id,
      each.state,
      each.updated_at,
      each.subject,
      each.action,
      each.operation_id,
      each.reason,
    ],
  );
  if (found.length > limit) note(`There are more than ${limit}; raise --limit to see them.`);
}

export async function settleOperation(
  output: Output,
  id: string,
  state: DispatchSettlement['state'],
  { reason }: { reason?: string },
): Promise<void> {
  // An operation_id is the agent's choice, and two subjects may share one.
  if (!idSchema.safeParse(id).success)
    throw new Failure(
      'Give the ID in the first column of "toolwarden operations list", not the operation id.',
    );
  const control = ControlDoor.open();
  const meaning = state === 'failed' ? 'had no effect, so that it may run again' : 'had its effect';
  await control.confirmChange(`Record that the operation ${id} ${meaning}?`);
  const settled = await control.send<DispatchSummary>('POST', `${OPERATIONS}/${id}/settle`, {
    state,
    reason,
  });
  output.result(settled, `${settled.action} ${settled.operation_id} is settled as ${settled.state}.`);
}
