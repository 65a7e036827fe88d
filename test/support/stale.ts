import { randomUUID } from 'node:crypto';
import { stream } from './anomalies';
import type { Workspace } from './workspace';

/** Records a copy of a decision as made from the last known policy, so that no database need be stopped. */
export async function recordAsStale(workspace: Workspace, { seq: _seq, hash: _hash, ...decision }: any) {
  const id = randomUUID();
  await stream(workspace, [{ ...decision, id, decision_id: id, stale: true }]);
  const [event] = await workspace.awaitEvents(1, `decision_id=${id}`);
  return event;
}
