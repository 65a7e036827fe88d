import type { KeyContext } from '@toolwarden/configuration';
import {
  digestOf,
  type DispatchRequest,
  type DispatchState,
  type DispatchSummary,
} from '@toolwarden/contracts';
import { redactSecrets } from '@toolwarden/detectors';
import { v5 as uuidFromName } from 'uuid';

const DISPATCH_IDS = '0b6d6f0e-3c57-4f0b-9a55-6e1f4c7d2a19';

export interface DispatchRow extends Omit<DispatchSummary, 'state' | 'created_at' | 'updated_at'> {
  position: string;
  workspace_id: string;
  request_digest: string;
  /** Null until something is sent. */
  state: DispatchState | null;
  may_run_again: boolean;
  sealed_result: Buffer | null;
  is_leased: boolean;
  created_at: Date;
  updated_at: Date;
}

export const IS_LEASED = 'coalesce(leased_until > clock_timestamp(), false)';
/** A run whose replica no longer renews its lease has an unknown end. */
export const STATE = `CASE WHEN state = 'running' AND NOT ${IS_LEASED} THEN 'unknown' ELSE state END`;
export const COLUMNS = `id, position, workspace_id, subject, operation_id, action, artifact, request_digest,
  ${STATE} AS state, ${IS_LEASED} AS is_leased,
  reason, may_run_again, decision_id, runs, sealed_result, settled_by, created_at, updated_at`;

export const dispatchIdOf = ({ workspace_id, subject }: KeyContext, operationId: string): string =>
  uuidFromName(JSON.stringify([workspace_id, subject, operationId]), DISPATCH_IDS);

/** A stored format. */
export function requestDigestOf(
  { workspace_id, subject }: KeyContext,
  request: Pick<DispatchRequest, 'action' | 'arguments' | 'artifact'>,
): string {
  return digestOf([workspace_id, subject, request.action, request.arguments, request.artifact ?? null]);
}

export const mayRun = ({ state, may_run_again }: DispatchRow, isIdempotent: boolean): boolean =>
  may_run_again || (state === 'unknown' && isIdempotent);

export const reasonOf = ({ state, reason }: DispatchRow): string =>
  reason || (state === 'running' ? 'it is being sent' : 'the gateway stopped while it was being sent');

export function summaryOf(row: DispatchRow): DispatchSummary {
  const { id, action, artifact, decision_id, runs, settled_by } = row;
  return {
    id,
    operation_id: redactSecrets(row.operation_id),
    subject: redactSecrets(row.subject),
    action,
    artifact,
    state: row.state ?? 'running',
    reason: reasonOf(row),
    decision_id,
    runs,
    settled_by,
    created_at: row.created_at.toISOString(),
    updated_at: row.updated_at.toISOString(),
  };
}
