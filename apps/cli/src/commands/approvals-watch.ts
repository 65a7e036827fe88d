import type { Approval, ChainedEvent } from '@toolwarden/contracts';
import { ControlDoor, FIREWALL } from '../doors/control-door';
import { keepPolling } from '../doors/polling';
import type { Output } from '../terminal/output';
import { APPROVALS } from './approvals';

const EVENTS = `${FIREWALL}/events`;

/** Follows the record, which a member's token can read and which skips nothing after an outage. */
export async function watchApprovals(output: Output): Promise<void> {
  const control = ControlDoor.open();
  const show = (
    change: Pick<Approval, 'state' | 'subject' | 'tool_name' | 'target' | 'reason'> & {
      approval_id: string;
      at: string;
      reviewer?: string;
    },
  ) => {
    const { at, state, approval_id, subject, tool_name, target, reviewer, reason } = change;
    const words = [
      at,
      state.padEnd(8),
      approval_id,
      subject,
      tool_name,
      target,
      reviewer && `by ${reviewer}`,
    ];
    output.result(
      { at, approval_id, state, subject, tool_name, target, reviewer, reason },
      words.filter(Boolean).join('  '),
    );
  };

  // The place in the record comes first, so that nothing falls between the list and the first change.
  let cursor = (await control.all<ChainedEvent>(EVENTS, {}, 1))[0]?.seq ?? 0;
  const pending = (await control.all<Approval>(APPROVALS, { state: 'pending' })).reverse();
  for (const approval of pending) show({ ...approval, approval_id: approval.id, at: approval.created_at });
  const listed = new Set(pending.map(({ id }) => id));

  await keepPolling(async () => {
    const filters = { type: 'approval', order: 'oldest', cursor: String(cursor) };
    for (const event of await control.all<ChainedEvent>(EVENTS, filters)) {
      cursor = event.seq;
      if (event.type !== 'approval') continue;
      const wasListed = event.state === 'pending' && !event.reviewer && listed.has(event.approval_id);
      if (!wasListed) show({ ...event, reviewer: event.reviewer?.name });
    }
  });
}
