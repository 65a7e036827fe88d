import { Injectable } from '@nestjs/common';
import { type Admission, digestOf, type Operation, type Outcome } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import type { EntityManager } from 'typeorm';
import { Raced } from './raced';

export interface OperationRow extends Operation {
  call_digest: string;
  approval_id: string | null;
  retries: number;
}

const COLUMNS = 'operation_id AS id, state, runs, decision_id, result, call_digest, approval_id, retries';

// Of those who read the same number of runs, only the first adds one.
const START = `
  INSERT INTO operations AS operation
    (digest, workspace_id, subject, operation_id, call_digest, state, runs, decision_id, approval_id, retries, updated_at)
  VALUES ($1, $2, $3, $4, $5, 'running', $6, $7, $8, $9, clock_timestamp())
  ON CONFLICT (digest) DO UPDATE SET
    (state, runs, decision_id, result, approval_id, retries, updated_at) =
    ('running', excluded.runs, excluded.decision_id, NULL, excluded.approval_id, excluded.retries, excluded.updated_at)
    WHERE operation.runs = excluded.runs - 1
  RETURNING ${COLUMNS}`;

const FINISH = `
  UPDATE operations SET state = $2, result = $3, updated_at = clock_timestamp()
  WHERE decision_id = $1 AND state = 'running'`;

export const mayRunAgain = ({ result }: Operation): boolean => result?.error_kind === 'transient';

/** Taking up a run that never ended is no retry: it is the one run that was approved. */
export const isResumed = ({ resumes }: Admission, { state }: Operation): boolean =>
  !!resumes && state === 'running';

export function describeOperation({ id, state, runs, decision_id, result }: OperationRow): Operation {
  return { id, state, runs, decision_id, result };
}

const digestOfOperation = ({ workspace_id, subject, call }: Admission) =>
  digestOf([workspace_id, subject, call.operation_id]);

/** Each subject's operations, from the first time that they are allowed. */
@Injectable()
export class Operations {
  constructor(private readonly database: Database) {}

  async find(admission: Admission): Promise<OperationRow | undefined> {
    if (admission.call.operation_id === undefined) return undefined;
    const find = `SELECT ${COLUMNS} FROM operations WHERE digest = $1`;
    return (
      await this.database.prepared<OperationRow>('find operation', find, [digestOfOperation(admission)])
    )[0];
  }

  async start(
    manager: EntityManager,
    admission: Admission,
    earlier: OperationRow | undefined,
    approvalId: string | undefined,
  ): Promise<Operation | undefined> {
    const { workspace_id, subject, call, call_digest, decision } = admission;
    if (call.operation_id === undefined) return undefined;
    const isOnSameGrant = earlier !== undefined && earlier.approval_id === approvalId;
    const [started] = await manager.query<OperationRow[]>(START, [
      digestOfOperation(admission),
      workspace_id,
      subject,
      call.operation_id,
      call_digest,
      (earlier?.runs ?? 0) + 1,
      decision.decision_id,
      approvalId,
      isOnSameGrant ? earlier.retries + Number(!isResumed(admission, earlier)) : 0,
    ]);
    if (!started) throw new Raced();
    return describeOperation(started);
  }

  async finish(manager: EntityManager, { decision_id, ...result }: Outcome): Promise<void> {
    const state = result.outcome === 'ok' ? 'succeeded' : 'failed';
    await manager.query(FINISH, [decision_id, state, JSON.stringify(result)]);
  }
}
