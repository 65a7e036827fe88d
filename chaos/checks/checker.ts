import type { ChainEntry, History } from '../history';
import { TOOLS, verdictIn } from '../traffic/editions';
import { allowed, answered, groupBy } from './answered';
import { shortfalls } from './coverage';
import { olderRevisions } from './revisions';

/** Each gives what contradicts it. They read nothing but the history. */
const CHECKS = {
  'no grant is allowed twice': grantsAllowedTwice,
  'every allow is in the chain': unrecordedAllows,
  'nothing is in the chain twice': recordedTwice,
  'every verdict follows from the policy': strayVerdicts,
  'an edit binds the next call': olderRevisions,
  'a halt or a revoked key binds the next call': allowedAfterStops,
  'the chain verifies': chainFaults,
  'the fleet recovers by itself': ({ recovery }) => ('obstacle' in recovery ? [recovery.obstacle] : []),
  'a fault causes only retryable errors': ({ surprises }) => surprises,
  'the run put all this to the test': shortfalls,
} satisfies Record<string, (history: History) => string[]>;

export type Claim = keyof typeof CHECKS;

export interface Violation {
  claim: Claim;
  evidence: string[];
}

export function check(history: History): Violation[] {
  return (Object.keys(CHECKS) as Claim[])
    .map((claim) => ({ claim, evidence: CHECKS[claim](history) }))
    .filter(({ evidence }) => evidence.length > 0);
}

const entriesIn = ({ chain }: History): ChainEntry[] => ('entries' in chain ? chain.entries : []);
const decisionsIn = (history: History) => entriesIn(history).flatMap(({ decision }) => decision ?? []);

/** An allow that is on record counts even if its answer was lost. One attempt may hear its own again. */
function grantsAllowedTwice(history: History): string[] {
  const heard = allowed(history.sends).map(({ answer, attemptId, presented }) => ({
    decisionId: answer.decisionId,
    approvalId: answer.approvalId ?? presented,
    attemptId,
  }));
  const recorded = decisionsIn(history)
    .filter((decision) => decision.allowed)
    .map((decision) => ({ ...decision, attemptId: undefined }));
  return [...groupBy([...heard, ...recorded], ({ approvalId }) => approvalId)].flatMap(([id, allows]) => {
    const decisions = groupBy(allows, ({ decisionId }) => decisionId).size;
    const times = Math.max(decisions, groupBy(allows, ({ attemptId }) => attemptId).size);
    return times > 1 ? `the grant ${id} was allowed ${times} times` : [];
  });
}

function unrecordedAllows(history: History): string[] {
  if ('obstacle' in history.chain) return [];
  const recorded = groupBy(decisionsIn(history), (decision) =>
    decision.allowed ? decision.decisionId : undefined,
  );
  return [...groupBy(allowed(history.sends), ({ answer }) => answer.decisionId).keys()]
    .filter((id) => !recorded.has(id))
    .map((id) => `the allow ${id} is not in the chain`);
}

function recordedTwice(history: History): string[] {
  return [...groupBy(entriesIn(history), ({ id, decision }) => decision?.decisionId ?? id)]
    .filter(([, copies]) => copies.length > 1)
    .map(([id, copies]) => `${id} is in the chain ${copies.length} times`);
}

/** So an outage is neither an allow nor a denial. */
function strayVerdicts({ sends }: History): string[] {
  return answered(sends).flatMap(({ tool, answer }) => {
    const { edition, approvalId, reasonCode } = answer;
    const followsRule = edition !== undefined && answer.allowed === (verdictIn(edition, tool) === 'allow');
    const isRight = tool === TOOLS.held ? approvalId !== undefined : followsRule;
    return isRight || (reasonCode === 'halted' && !answer.allowed)
      ? []
      : `${answer.decisionId} ${answer.allowed ? 'allowed' : 'refused'} ${tool} for the reason ${reasonCode}, in edition ${edition}`;
  });
}

function allowedAfterStops({ sends, stops }: History): string[] {
  const allows = groupBy(allowed(sends), ({ subject }) => subject);
  return stops.flatMap(({ how, subject, acknowledgedAt }) =>
    (allows.get(subject) ?? [])
      .filter(({ begunAt }) => begunAt > acknowledgedAt)
      .map(({ answer }) => `${answer.decisionId} allowed ${subject} after it was ${how}`),
  );
}

function chainFaults({ chain }: History): string[] {
  if ('obstacle' in chain) return [`it could not be read: ${chain.obstacle}`];
  const { ok, fault, verified_through } = chain.verification;
  if (!ok) return [fault?.message ?? 'it does not verify'];
  const { length } = chain.entries;
  return verified_through === length ? [] : [`${verified_through} of its ${length} entries are signed for`];
}
