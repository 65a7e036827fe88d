import {
  type Call,
  type Explanation,
  type Hold,
  type JsonObject,
  LIMITS,
  Refusal,
  type Ruling,
} from '@toolwarden/contracts';
import { redactSensitive, sanitizeWith } from '@toolwarden/detectors';
import type { Action } from '@toolwarden/effects';
import type { CompiledPolicy } from './compile';
import { shortened } from './conditions/conditions';
import type { AddressLookup } from './conditions/egress';
import { readCall, type Reading } from './reading/read-call';
import { riskOf } from './risk';
import { type RunChange, runChangeOf } from './run-state/run-change';
import type { RunState } from './run-state/run-state';
import { RunView } from './run-state/run-view';
import { noExplanation, type Say, stops, strictnessOf, Walk } from './walk';

export interface Circumstances {
  state?: RunState | undefined;
  now?: number;
  addressesOf?: AddressLookup;
  /** From an earlier judgement of this call by this policy, to spare reading it again. */
  reading?: Reading;
}

export interface Judgement {
  ruling: Ruling;
  /** The reason without the command that decided, for where arguments may not go. */
  plainReason: string;
  explanation: Explanation;
  reading: Reading;
  /** Set when the verdict is `pending_approval`. */
  hold?: Hold | undefined;
  /** Set if the call has to do with run state. Otherwise any state would have given the same. */
  run?: RunChange | undefined;
}

const NO_STATE: RunState = {};
const REDACTED_LENGTH = 4_096;

/**
 * Pure: no I/O and no clock. `subject` is the caller's identity, which never comes from the call.
 * Throws a refusal for a call that contradicts itself or is too much to judge.
 */
export function decide(
  policy: CompiledPolicy | undefined,
  stated: Call,
  subject: string | undefined,
  circumstances: Circumstances = {},
): Judgement {
  const reading = circumstances.reading ?? readCall(policy?.tools, stated);
  if (!policy) {
    const reason = 'no policy applies to this call';
    const say: Say = { verdict: 'allow', code: 'no_policy', reason, explanation: noExplanation() };
    return {
      ruling: rulingOf(say, policy, reading),
      plainReason: reason,
      explanation: say.explanation,
      reading,
    };
  }

  const { run, says, redactions } = walkActions(policy, reading, reading.actions, subject, circumstances);
  let lead = says.reduce(stricter);
  const { value, firstToFind } = sanitizeWith(
    [...redactions.keys()].flatMap(({ sanitizer }) => sanitizer ?? []),
    stated.arguments,
  );
  const redacted = firstToFind < 0 ? undefined : (value as JsonObject);
  if (redacted) {
    lead = stricter(lead, [...redactions.values()][firstToFind] ?? lead);
    // A redaction can take a quote with it, and so change what a command does.
    const { actions } = readCall(policy.tools, { ...stated, arguments: redacted, target: undefined });
    const again =
      reading.readers.length > 0 ? walkActions(policy, reading, actions, subject, circumstances).says : [];
    says.push(...again.filter(stops));
    lead = says.reduce(stricter, lead);
  }

  const ruling = rulingOf(lead, policy, reading);
  const { explanation } = lead;
  const plainReason = ruling.reason;
  if (lead.action?.text && lead.verdict !== 'allow') {
    const text = sanitizeWith(
      policy.sanitizers,
      lead.action.text.slice(0, REDACTED_LENGTH).toWellFormed(),
    ).value;
    explanation.action = shortened(redactSensitive(text as string));
    ruling.reason = `${plainReason} (${lead.action.kind}: ${explanation.action})`;
  }
  if (redacted && !policy.shadowMode) ruling.arguments = redacted;
  const hold = ruling.verdict === 'pending_approval' ? strictestTerms(lead, says) : undefined;
  return {
    ruling,
    plainReason,
    explanation,
    reading,
    hold,
    run: policy.keepsState ? runChangeOf(run, reading, says, ruling, hold) : undefined,
  };
}

/** Among equals, a rule says more than the default, and the first says enough. */
function stricter(lead: Say, other: Say): Say {
  const rise = strictnessOf(other) - strictnessOf(lead);
  return rise > 0 || (rise === 0 && lead.code === 'default_verdict' && other.code !== lead.code)
    ? other
    : lead;
}

function walkActions(
  policy: CompiledPolicy,
  { call, readers }: Reading,
  actions: Action[],
  subject: string | undefined,
  { state = NO_STATE, now = 0, addressesOf = () => undefined }: Circumstances,
) {
  const rules = policy.rules.matching(call.tool_name);
  const steps = policy.sequences.reduce((sum, { length }) => sum + length, rules.length);
  if (actions.length > 1 && actions.length * steps > LIMITS.walkSteps)
    throw new Refusal(
      'too_large',
      `${actions.length} actions are too many to judge by this policy; split the call`,
    );

  const run = new RunView(policy, call, subject, state, now);
  const walk = new Walk(policy, rules, { call, subject, readers, run, addressesOf }, actions.length > 1);
  const says = actions.map((action) => {
    const say = walk.judge(action);
    run.noteMade(action);
    return say;
  });
  return { run, says, redactions: walk.redactions };
}

/** One approval covers all the call's actions, so it must satisfy each rule that holds one. */
function strictestTerms(lead: Say, says: Say[]): Hold | undefined {
  return says.reduce((strictest, { hold }) => {
    if (!strictest || !hold || hold === strictest) return strictest;
    const [ours, theirs] = [strictest.terms, hold.terms];
    const terms = {
      reviewers: Math.max(ours.reviewers, theirs.reviewers),
      wait_seconds: Math.min(ours.wait_seconds, theirs.wait_seconds),
      ttl_seconds: Math.min(ours.ttl_seconds, theirs.ttl_seconds),
      retries: Math.min(ours.retries, theirs.retries),
    };
    return { ...strictest, terms };
  }, lead.hold);
}

function rulingOf(say: Say, policy: CompiledPolicy | undefined, { actions }: Reading): Ruling {
  const { effects, risk } = riskOf(actions);
  const ruling: Ruling = {
    allowed: !stops(say),
    verdict: say.verdict,
    reason_code: say.code,
    reason: say.reason,
    policy: policy?.reference ?? null,
    rule: say.rule?.reference ?? null,
    effects,
    risk,
  };
  if (policy?.shadowMode && strictnessOf(say) > strictnessOf({ verdict: 'audit' })) {
    const reason = `[shadow] would ${say.verdict}: ${say.reason}`;
    return { ...ruling, allowed: true, verdict: 'audit', shadow_verdict: say.verdict, reason };
  }
  if (say.hold && say.code === 'rule') ruling.reason_code = 'approval_required';
  return ruling;
}
