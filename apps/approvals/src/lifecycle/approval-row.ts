import { haltedSinceCreation } from '@toolwarden/configuration';
import type { ApprovalState, ApprovalStatus, ApprovalTerms, HeldCall, Review } from '@toolwarden/contracts';
import type { EntityManager } from 'typeorm';

export interface ApprovalRow {
  id: string;
  position: string;
  workspace_id: string;
  subject: string;
  runs: Record<string, string>;
  call_digest: string;
  state: ApprovalState;
  reason: string | null;
  held: HeldCall;
  terms: ApprovalTerms;
  rule_digest: string;
  reviews: Review[];
  created_at: Date;
  expires_at: Date;
  /** By the database's clock, which alone decides on expiry. */
  read_at: Date;
  is_due: boolean;
  is_halted: boolean;
}

// Conditions on a row that the query calls `approval`.
export const IS_OPEN = `approval.state IN ('pending', 'approved')`;
export const IS_HALTED = haltedSinceCreation('approval');
/** The instant of expiry itself counts as expired. */
export const isDueAt = (time: string): string => `approval.expires_at <= ${time}`;
export const IS_LIVE = `NOT ${isDueAt('clock_timestamp()')} AND NOT ${IS_HALTED}`;

export const COLUMNS = `
  id, position, workspace_id, subject, runs, call_digest, state, reason, held, terms, rule_digest, reviews,
  created_at, expires_at, clock_timestamp() AS read_at,
  ${isDueAt('clock_timestamp()')} AS is_due, ${IS_HALTED} AS is_halted`;

export const SELECT_APPROVALS = `SELECT ${COLUMNS} FROM approvals approval`;

/** Gives the rows that it changed. */
export function updateApprovals(
  manager: EntityManager,
  assignments: string,
  condition: string,
  values: unknown[],
): Promise<ApprovalRow[]> {
  const update = `UPDATE approvals approval SET ${assignments} WHERE ${condition} RETURNING ${COLUMNS}`;
  return manager.query(`WITH changed AS (${update}) SELECT * FROM changed`, values);
}

export const isOpen = ({ state }: ApprovalRow): boolean => state === 'pending' || state === 'approved';

export const revocationOf = ({ reviews }: ApprovalRow): Review | undefined =>
  reviews.find(({ decision }) => decision === 'revoke');

export const remainingMs = ({ expires_at, read_at }: ApprovalRow): number =>
  expires_at.getTime() - read_at.getTime();

export const approversOf = (reviews: Review[]): string[] =>
  reviews.filter(({ decision }) => decision === 'approve').map(({ reviewer }) => reviewer.name);

export function statusOf({ id, state, reason, expires_at }: ApprovalRow): ApprovalStatus {
  return { id, state, reason, expires_at: expires_at.toISOString() };
}

// Where the two sealed parts of a held call belong.
export const callPlace = (id: string): string => `the call of approval ${id}`;
export const argumentsPlace = (id: string): string => `the arguments of approval ${id}`;
