import { type Call, digestOfText, runsOf } from '@toolwarden/contracts';
import type { EntityManager } from 'typeorm';
import type { ApprovalRow } from './approval-row';

// A run id and a session id for each of 1,000 runs.
const MOST_IDS = 2_000;

export const runDigestsOf = (call: Call): string[] => runsOf(call).map(digestOfText);

/** The SQL for a value of `runs`: each digest in the parameter, with the present time. */
export const runsFrom = (parameter: string): string =>
  `(SELECT coalesce(jsonb_object_agg(digest, clock_timestamp()), '{}') FROM unnest(${parameter}::text[]) AS digest)`;

/** From now on, a halt of the call's run revokes the approval. */
export async function joinRuns(manager: EntityManager, { id, runs }: ApprovalRow, call: Call): Promise<void> {
  const newcomers = runDigestsOf(call).filter((digest) => !(digest in runs));
  if (call.dry_run || newcomers.length === 0 || Object.keys(runs).length >= MOST_IDS) return;
  // The stored times come last, so that they win.
  await manager.query(`UPDATE approvals SET runs = ${runsFrom('$2')} || runs WHERE id = $1`, [id, newcomers]);
}
