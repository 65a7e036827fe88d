import type { IncomingEvent } from '../ingest/incoming-event';
import type { BlockRow } from './blocks';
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

export function summaryOf(event: IncomingEvent): Summary {
  const {
    type,
    id,
    time,
    decision_id,
    cost_cents = null,
    tool_name,
    stage,
    verdict,
    subject,
    key_id,
  } = event;
  if (type === 'outcome' && decision_id)
    return ['o', eventIdIn(decision_id), time, cost_cents, event.outcome === 'error' ? 1 : 0];
  if (type !== 'decision' || !tool_name || !stage || !verdict || !subject || !key_id) return null;
  const { run_id = null, session_id = null, model = null } = event;
  const estimate = ALLOWING.includes(verdict) ? (cost_cents ?? 0) : 0;
  return ['d', id, time, estimate, run_id, session_id, tool_name, stage, verdict, subject, key_id, model];
}

export const summariesIn = ({ text }: BlockRow): Summary[] => JSON.parse(text) as Summary[];
