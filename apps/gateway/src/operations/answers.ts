import type {
  Decision,
  Dispatch,
  DispatchRequest,
  DispatchResult,
  DispatchState,
} from '@toolwarden/contracts';
import { type DispatchRow, mayRun, reasonOf } from './dispatch-row';

export function unsent({ operation_id, action, artifact }: DispatchRequest, decision: Decision): Dispatch {
  const { reason, reason_code, decision_id, approval } = decision;
  const isHeld = decision.verdict === 'pending_approval';
  const state = isHeld ? 'pending_approval' : 'denied';
  return {
    operation_id,
    action,
    state,
    reason,
    reason_code,
    decision_id,
    approval,
    artifact,
    result: null,
    retryable: isHeld,
    repeated: false,
  };
}

export function stored(
  row: DispatchRow,
  state: DispatchState,
  result: DispatchResult | null,
  isIdempotent: boolean,
): Dispatch {
  return {
    operation_id: row.operation_id,
    action: row.action,
    state,
    reason: reasonOf(row),
    // With it, an agent could report the outcome of a run that is not its own to report.
    decision_id: state === 'running' || state === 'unknown' ? undefined : row.decision_id,
    artifact: row.artifact ?? undefined,
    result,
    retryable: mayRun(row, isIdempotent),
    repeated: true,
  };
}
