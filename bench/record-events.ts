import { Signer } from '@toolwarden/chain';
import { type DecisionEvent, digestOf, type OutcomeEvent, type Verdict } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import type { StackInfo } from '@toolwarden/harness';
import { v4 as randomUuid, v7 as timeOrderedUuid } from 'uuid';
import { Heads } from '../apps/audit/src/checkpoints/heads';
import { ChainWriter } from '../apps/audit/src/ingest/chain-writer';
import { type IncomingEvent, isReadable, readEvent } from '../apps/audit/src/ingest/incoming-event';
import { Partitions } from '../apps/audit/src/storage/partitions';

export const TOOLS = 200;
/** What a new stack has on record: its workspace, its admin, a key and a sign-in link. */
export const CHANGES = 4;
const CALLS_IN_RUN = 10;
const CALLS_AT_A_TIME = 1_000;
const START = Date.now() - 3_600_000;

export const timeOf = (call: number): string => new Date(START + call).toISOString();
export const amountOf = (call: number): number => (call * 7_919) % 1_000;
export const traceOf = (call: number): string => digestOf(call).slice(-32);

export function decisionIdOf(call: number): string {
  const random = Buffer.from(traceOf(call), 'hex');
  return `${timeOrderedUuid({ msecs: START + call, random })}-${'0'.repeat(20)}`;
}

/** The first calls alone are of the rare kinds, which a search from the newest reaches last. */
function callAndOutcome({ workspace_id, runner }: StackInfo, call: number): [DecisionEvent, OutcomeEvent] {
  const [isRare, run, decision_id] = [call < 3, Math.floor(call / CALLS_IN_RUN), decisionIdOf(call)];
  const verdict: Verdict = isRare ? 'audit' : call % 23 === 0 ? 'deny' : 'allow';
  const given = { amount: amountOf(call), order_id: `order-${call}`, note: 'The parcel arrived damaged.' };
  const subject = isRare ? 'rare' : `agent-${run % 7}`;
  const shared = {
    version: 1,
    workspace_id,
    at: timeOf(call),
    decision_id,
    key_id: runner.id,
    subject,
  } as const;
  const decision: DecisionEvent = {
    ...shared,
    id: decision_id.slice(0, 36),
    type: 'decision',
    tool_name: isRare ? 'rare' : `t${call % TOOLS}`,
    stage: isRare ? 'response' : 'mcp',
    request_id: `request-${call}`,
    run_id: `run-${run}`,
    session_id: `session-${Math.floor(run / 10)}`,
    runner_id: isRare ? 'rare' : `runner-${run % 50}`,
    trace_id: traceOf(call),
    cost_cents: 1,
    arguments: given,
    arguments_digest: digestOf(given),
    allowed: verdict !== 'deny',
    verdict,
    reason_code: isRare ? 'default_verdict' : 'rule',
    reason: 'by a rule of the workload',
    policy: { id: workspace_id, name: 'workload', revision: workspace_id },
    rule: { id: 1, label: isRare ? 'rare' : `rule ${call % TOOLS}` },
    effects: [],
    risk: { score: 0, factors: [] },
    explanation: { matched: [], doubts: [], passed_over: [], passed_over_count: 0 },
    gap: false,
    workspace_revision: workspace_id,
  };
  return [decision, { ...shared, id: randomUuid(), type: 'outcome', outcome: 'ok', cost_cents: 2 }];
}

/** Stores calls and their outcomes by the service's own writer. By the stream, `anomaly` would set the pace. */
export async function storeCalls(info: StackInfo, first: number, end: number): Promise<void> {
  process.env.DATABASE_URL = info.stores.DATABASE_URL;
  const database = await Database.connect('bench', { timeoutMs: 60_000, onIdleError: () => undefined });
  const signer = new Signer(info.stores.TOOLWARDEN_AUDIT_KEY);
  const writer = new ChainWriter(database, new Heads(signer), new Partitions(database), signer);
  try {
    for (let start = first; start < end; start += CALLS_AT_A_TIME) {
      const events: IncomingEvent[] = Array.from({ length: Math.min(CALLS_AT_A_TIME, end - start) })
        .flatMap((_unused, offset) => callAndOutcome(info, start + offset))
        .map((event) => readEvent(info.workspace_id, Buffer.from(JSON.stringify(event))))
        .filter(isReadable);
      await writer.append(events);
    }
  } finally {
    await database.close();
  }
}
