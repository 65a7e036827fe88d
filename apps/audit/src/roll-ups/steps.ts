import { isModelRequest } from '@toolwarden/contracts';
import type { EntityManager } from 'typeorm';
import { type BlockQuery, readBlocks, seqsFrom } from '../storage/blocks';
import type { Stretch } from '../storage/spans';
import { type DecisionSummary, type OutcomeSummary, summariesIn } from '../storage/summaries';
import { lookUpByWeek } from '../storage/term-index';
import type { Field } from '../storage/terms';
import { WEEK_MS, weekOf } from '../storage/weeks';

/** What one entry adds to the roll-ups of a decision. */
export interface Step {
  seq: number;
  at: number;
  /** Undefined for an outcome. */
  kind: 'calls' | 'offers' | 'model_requests' | undefined;
  errors: number;
  cents: number;
  decision: Decided;
}

type Decided = ReturnType<typeof decided>;
type Placed<Summary> = [seq: number, summary: Summary];

/** How far back the other of a decision and its outcome is looked for. */
const WEEKS_APART = { id: 5, decision_id: 1 };

function decided([
  ,
  id,
  ,
  estimate,
  run_id,
  session_id,
  tool_name,
  stage,
  verdict,
  subject,
  key_id,
  model,
]: DecisionSummary) {
  return { id, estimate, run_id, session_id, tool_name, stage, verdict, subject, key_id, model };
}

/**
 * In the order of the chain. An outcome names no run, and may be stored before its decision, so it
 * counts when the later of the two is reached.
 */
export async function readSteps(
  manager: EntityManager,
  workspaceId: string,
  stretch: Stretch,
): Promise<Step[]> {
  const { week, first, last } = stretch;
  const steps: Step[] = [];
  const outcomes: Placed<OutcomeSummary>[] = [];
  const seqs = seqsFrom(first, last - first + 1);
  await forEachSummary(manager, { workspaceId, week, seqs }, (seq, summary) => {
    if (summary[0] === 'o') outcomes.push([seq, summary]);
    else steps.push(decisionStep(seq, summary));
  });

  const earlier = async (field: Field & keyof typeof WEEKS_APART, values: string[]) => {
    const found: Placed<DecisionSummary | OutcomeSummary>[] = [];
    if (values.length === 0) return found;
    const weeks: [string, string] = [weekOf(Date.parse(week) - WEEKS_APART[field] * WEEK_MS), week];
    const lookup = { workspaceId, terms: { field, values }, weeks, seqs: { first: 1, last: first - 1 } };
    for (const [week, seqs] of await lookUpByWeek(manager, lookup))
      await forEachSummary(manager, { workspaceId, week, seqs }, (seq, summary) =>
        found.push([seq, summary]),
      );
    return found;
  };
  const inRuns = steps.filter(({ decision }) => (decision.run_id ?? decision.session_id) !== null);
  for (const [seq, summary] of await earlier(
    'decision_id',
    inRuns.map(({ decision }) => decision.id),
  ))
    if (summary[0] === 'o') outcomes.push([seq, summary]);
  if (outcomes.length === 0) return steps;

  const decisions = new Map(steps.map((step) => [step.decision.id, step]));
  const unmatched = outcomes.flatMap(([seq, [, id]]) => (seq >= first && !decisions.has(id) ? id : []));
  for (const [seq, summary] of await earlier('id', unmatched))
    if (summary[0] === 'd' && !decisions.has(summary[1]))
      decisions.set(summary[1], decisionStep(seq, summary));
  for (const [own, [, id, at, cost, errors]] of outcomes) {
    const { decision, seq = 0 } = decisions.get(id) ?? {};
    if (!decision || Math.max(own, seq) < first) continue;
    const cents = cost === null ? 0 : cost - decision.estimate;
    steps.push({ seq: Math.max(own, seq), at, kind: undefined, errors, cents, decision });
  }
  return steps.sort((left, right) => left.seq - right.seq);
}

function decisionStep(seq: number, summary: DecisionSummary): Step {
  const decision = decided(summary);
  const kind = isModelRequest(decision)
    ? 'model_requests'
    : decision.stage === 'inbound'
      ? 'offers'
      : 'calls';
  return { seq, at: summary[2], kind, errors: 0, cents: decision.estimate, decision };
}

async function forEachSummary(
  manager: EntityManager,
  query: BlockQuery,
  take: (seq: number, summary: DecisionSummary | OutcomeSummary) => void,
): Promise<void> {
  for await (const { blocks, reached } of readBlocks(manager, 'summaries', query)) {
    // Both rise, so one pass through each finds what is wanted.
    let next = 0;
    for (const block of blocks)
      summariesIn(block.text).forEach((summary, place) => {
        const seq = block.first + place;
        while ((reached[next] ?? Infinity) < seq) next++;
        if (summary && reached[next] === seq) take(seq, summary);
      });
  }
}
