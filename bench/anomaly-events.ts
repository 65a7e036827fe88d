import { type DecisionEvent, digestOf, type OutcomeEvent } from '@toolwarden/contracts';
import { v4 as randomUuid, v7 as timeOrderedUuid } from 'uuid';

export const TOOLS = 10_000;
export const RUNS = 100_000;
export const LOOPS = 100;
const RUNS_AT_ONCE = 1_000;
const [STEPS, LOOP_STEPS] = [3, 8];
export const EVENTS = 2 * (RUNS * STEPS + LOOPS * (LOOP_STEPS - STEPS));

/** Runs of three calls, a thousand at a time, over three hours up to `end`. A few loop instead. */
export function* traffic(workspace_id: string, end: number): Generator<[DecisionEvent, OutcomeEvent]> {
  const msPerCall = (3 * 3_600_000) / (EVENTS / 2);
  let time = end - 3 * 3_600_000;
  for (let first = 0; first < RUNS; first += RUNS_AT_ONCE) {
    for (let step = 0; step < LOOP_STEPS; step++) {
      for (let run = first; run < first + RUNS_AT_ONCE; run++) {
        const loops = run % (RUNS / LOOPS) === 0;
        if (step >= STEPS && !loops) continue;
        const tool = (run + (loops ? 0 : step)) % TOOLS;
        yield callAndOutcome(
          workspace_id,
          Math.floor((time += msPerCall)),
          run,
          tool,
          loops || run % 20 === step,
        );
      }
    }
  }
}

function callAndOutcome(
  workspace_id: string,
  time: number,
  run: number,
  tool: number,
  fails: boolean,
): [DecisionEvent, OutcomeEvent] {
  const id = timeOrderedUuid({ msecs: time });
  const args = { query: `SELECT total FROM orders WHERE customer = ${run}`, limit: 10, region: 'eu-west' };
  const shared = {
    version: 1,
    workspace_id,
    at: new Date(time).toISOString(),
    decision_id: `${id}-${'0'.repeat(20)}`,
    key_id: workspace_id,
    subject: 'runner',
  } as const;
  const decision: DecisionEvent = {
    ...shared,
    id,
    type: 'decision',
    tool_name: `service${tool}.call`,
    stage: 'mcp',
    run_id: `run-${run}`,
    cost_cents: 1,
    arguments: args,
    arguments_digest: digestOf(args),
    allowed: true,
    verdict: 'allow',
    reason_code: 'no_policy',
    reason: 'no policy applies to this call',
    policy: null,
    rule: null,
    effects: [],
    risk: { score: 0, factors: [] },
    explanation: { matched: [], doubts: [], passed_over: [], passed_over_count: 0 },
    gap: true,
    workspace_revision: workspace_id,
  };
  return [decision, { ...shared, id: randomUuid(), type: 'outcome', outcome: fails ? 'error' : 'ok' }];
}
