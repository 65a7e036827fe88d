import { LIMITS } from '@toolwarden/contracts';
import type { Envelope } from '../ingest/envelope';
import { eventIdIn } from './terms';

/** A stored format: what the roll-ups need of an event, so that they need not parse it again. Null for other types. */
export type Summary = DecisionSummary | OutcomeSummary | null;

export type DecisionSummary = [
  type: 'd',
  id: string,
  at: number,
  estimate: number,
  run_id: string | null,
  session_id: string | null,
  tool_name: string,
  stage: string,
  verdict: string,
  subject: string,
  key_id: string,
  model: string | null,
];

export type OutcomeSummary = [
  type: 'o',
  decisionEventId: string,
  at: number,
  cost: number | null,
  errors: number,
];

const ALLOWING = ['allow', 'audit', 'sanitize'];

export function summaryOf(event: Envelope, time: number): Summary {
  const { type, id, decision_id, tool_name, stage, verdict, subject, key_id } = event;
  // So that no sum of costs overflows.
  const cost_cents = event.cost_cents === undefined ? null : Math.min(event.cost_cents, LIMITS.amount);
  if (type === 'outcome' && decision_id)
    return ['o', eventIdIn(decision_id), time, cost_cents, event.outcome === 'error' ? 1 : 0];
  if (type !== 'decision' || !tool_name || !stage || !verdict || !subject || !key_id) return null;
  const { run_id = null, session_id = null, model = null } = event;
  const estimate = ALLOWING.includes(verdict) ? (cost_cents ?? 0) : 0;
  return ['d', id, time, estimate, run_id, session_id, tool_name, stage, verdict, subject, key_id, model];
}

export const summariesIn = (text: string): Summary[] => JSON.parse(text) as Summary[];
