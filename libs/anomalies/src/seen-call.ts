import { digestOf, isJsonObject, LIMITS } from '@toolwarden/contracts';
import { isMarked } from '@toolwarden/detectors';
import { z } from 'zod';
import type { Witness } from './findings/sign';
import { wordsOf } from './runs/likeness';

/** As much of a decision as the detectors need. It has no arguments, only hashes. */
export interface SeenCall extends Witness {
  at: number;
  tool: string;
  runner?: string | undefined;
  fate: 'ran' | 'denied' | 'held' | 'halted';
  misuse?: 'approval_replayed' | 'approval_scope' | undefined;
  /** Denied for what it asks, and not for a cap, a spent grant or a repeated operation. */
  isRefused?: true | undefined;
  cents: number;
  effects?: string[] | undefined;
  /** Of the arguments, target and destination. Empty if the call has none of them. */
  digest: string;
  /** Undefined where arguments are not recorded. */
  words?: number[] | undefined;
  isPause?: true | undefined;
  /** Approved by a person, or made with an exception key. */
  isSanctioned?: true | undefined;
  /** A request to a model has a rate and a cost, but is no step of its run. */
  isOfModel?: true | undefined;
}

const label = z.string().optional();

/** Loose where a newer `evaluation` may know more verdicts, reasons or effects. */
export const decisionFactsSchema = z.object({
  decision_id: z.string(),
  tool_name: z.string(),
  subject: z.string(),
  allowed: z.boolean(),
  verdict: z.string(),
  arguments_digest: z.string(),
  arguments: z.custom<Record<string, unknown>>(isJsonObject).optional(),
  reason_code: label,
  key_id: label,
  run_id: label,
  session_id: label,
  runner_id: label,
  target: label,
  destination: label,
  effects: z.array(z.string()).optional(),
  cost_cents: z.number().min(0).optional(),
  report_only: z.boolean().optional(),
  exception: z.unknown().optional(),
});
export type DecisionFacts = z.infer<typeof decisionFactsSchema>;

const NO_ARGUMENTS = digestOf({});
const REFUSALS: unknown[] = [undefined, 'rule', 'default_verdict', 'after_denial', 'approval_rejected'];
const DIGEST_LENGTH = 16;

export function seenCall(event: DecisionFacts, at: number): SeenCall {
  const { reason_code, arguments: recorded, arguments_digest, target, destination, effects } = event;
  const digest = target === undefined && destination === undefined ? arguments_digest : locatedDigest(event);
  const command = recorded?.command;
  return {
    id: event.decision_id,
    at,
    tool: event.tool_name,
    subject: event.subject,
    keyId: event.key_id,
    run: event.run_id ?? event.session_id,
    runner: event.runner_id,
    fate: fateOf(event),
    misuse: reason_code === 'approval_replayed' || reason_code === 'approval_scope' ? reason_code : undefined,
    isRefused: (event.verdict === 'deny' && REFUSALS.includes(reason_code)) || undefined,
    cents: Math.min(event.cost_cents ?? 0, LIMITS.amount),
    effects: effects?.length ? effects : undefined,
    digest: digest === NO_ARGUMENTS ? '' : digest.slice(-DIGEST_LENGTH),
    words: recorded && wordsOf([recorded, target, destination], digest),
    isPause: (typeof command === 'string' && /^sleep [\d.]+\w?$/.test(command)) || undefined,
    isSanctioned: event.exception || reason_code === 'approved' ? true : undefined,
  };
}

function locatedDigest({ decision_id, arguments_digest, target, destination }: DecisionFacts): string {
  // A place that was redacted cannot be told from another, so such a call equals none.
  const place = [target, destination].map((text) => (isMarked(text) ? decision_id : (text ?? null)));
  return digestOf([arguments_digest, ...place]);
}

function fateOf({ allowed, verdict, reason_code, report_only }: DecisionFacts): SeenCall['fate'] {
  if (reason_code === 'halted') return 'halted';
  if (allowed || report_only) return 'ran';
  return verdict === 'pending_approval' ? 'held' : 'denied';
}
