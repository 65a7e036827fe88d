import {
  type Call,
  type Explanation,
  type Hold,
  isModelRequest,
  LIMITS,
  type Ruling,
  type Stage,
} from '@toolwarden/contracts';
import { redactSensitive } from '@toolwarden/detectors';
import { Allowance } from '@toolwarden/effects';
import type { CompiledPolicy, CompiledRule } from './compile';
import { type Assumption, shortened } from './conditions/conditions';
import type { AddressLookup } from './conditions/egress';
import { judgeModelRequest, readModelRequest } from './model-request';
import { readCall, type Reading } from './reading/read-call';
import { redact, type Redaction } from './redaction';
import { rulingOf, stricter, strictestTerms } from './ruling';
import { type RunChange, runChangeOf } from './run-state/run-change';
import type { RunState } from './run-state/run-state';
import { RunView } from './run-state/run-view';
import { type BindingSkill, overruling, QUARANTINE_HOLD } from './skill-mode';
import { afford, refuseIfUnread } from './too-much';
import { noExplanation, type Say, stops, Walk } from './walk';

export interface Circumstances {
  state?: RunState | undefined;
  now?: number;
  addressesOf?: AddressLookup;
  skill?: BindingSkill | undefined;
  /** For an `inbound` call: the stage on which the tool would be called, if that is known. */
  offeredOn?: Stage | undefined;
  /** For a request to a model: what it costs will not be known. */
  isUnpriced?: boolean | undefined;
  /** From an earlier judgement of this call by this policy, to spare reading it again. */
  reading?: Reading;
  assume?: Assumption;
}

export interface Judgement {
  ruling: Ruling;
  /** The reason without the command that decided, for where arguments may not go. */
  plainReason: string;
  explanation: Explanation;
  reading: Reading;
  /** Set when the verdict is `pending_approval`. */
  hold?: Hold | undefined;
  /** Set when arguments were redacted: takes the same out of any text. */
  redact?: Redaction['text'] | undefined;
  /** The `sanitize` rules that applied, whether or not they found anything. */
  sanitizing?: CompiledRule[];
  /** Set if the call has to do with run state. Otherwise any state would have given the same. */
  run?: RunChange | undefined;
  /** Of the skill that binds the call, even where the policy stopped it anyway. */
  skillMode?: Exclude<BindingSkill['mode'], 'allow'>;
  /** The work that the rules took, besides that of the reading. */
  steps?: number;
}

const SEQUENCE_STEPS = 10;
const NO_STATE: RunState = {};
const NO_ADDRESSES = () => undefined;
// Far more than is shown, so that a secret is not cut off before it is found.
const SEARCHED_LENGTH = 4_096;

/**
 * Pure: no I/O and no clock. `subject` is the caller's identity, which never comes from the call.
 * Throws a refusal for a call that contradicts itself or is too much to judge.
 */
export function decide(
  policy: CompiledPolicy | undefined,
  call: Call,
  subject: string | undefined,
  circumstances: Circumstances = {},
): Judgement {
  const isOfModel = isModelRequest(call);
  const reading =
    circumstances.reading ?? (isOfModel ? readModelRequest(call) : readCall(policy?.tools, call));
  if (!policy) {
    const [reason, explanation] = ['no policy applies to this call', noExplanation()];
    const ruling = rulingOf(
      { verdict: 'allow', code: 'no_policy', reason, explanation },
      policy,
      reading.actions,
    );
    return underSkill({ ruling, plainReason: reason, explanation, reading }, circumstances.skill);
  }
  if (isOfModel) return decideModelRequest(policy, reading, subject, circumstances);

  const allowance = new Allowance(LIMITS.judgingSteps);
  const sent = walkActions(policy, reading, subject, circumstances, allowance);
  let { actions } = reading;
  let { says } = sent;
  let lead = says.reduce(stricter);
  let deciding = lead.action;

  const sanitizing = [...sent.redactions.keys()];
  const redaction = sanitizing.length > 0 ? redact(policy, sanitizing, reading, allowance) : undefined;
  if (redaction) {
    // Both what was sent and what will run must pass, and only the latter may be quoted.
    const toRun = walkActions(policy, redaction.reading, subject, circumstances, allowance, sanitizing);
    const stopping = toRun.says.filter(stops);
    lead = [...stopping, lead, sent.redactions.get(redaction.rule) ?? lead].reduce(stricter);
    deciding = stopping.includes(lead) ? lead.action : undefined;
    [actions, says] = [actions.concat(redaction.reading.actions), says.concat(toRun.says)];
    sent.run.absorb(toRun.run);
  }

  if (lead.verdict !== 'deny') refuseIfUnread(policy, reading.call, actions);

  const ruling = rulingOf(lead, policy, actions);
  const [plainReason, { explanation }] = [ruling.reason, lead];
  if (deciding?.text && lead.verdict !== 'allow') {
    explanation.action = shortened(redactSensitive(deciding.text.slice(0, SEARCHED_LENGTH).toWellFormed()));
    ruling.reason = `${plainReason} (${deciding.kind}: ${explanation.action})`;
  }
  if (redaction && !policy.shadowMode) ruling.arguments = redaction.arguments;
  const hold = ruling.verdict === 'pending_approval' ? strictestTerms(lead, says) : undefined;
  const judgement = underSkill(
    {
      ruling,
      plainReason,
      explanation,
      reading,
      hold,
      redact: redaction?.text,
      sanitizing,
      run: undefined,
      steps: allowance.used,
    },
    circumstances.skill,
  );
  if (policy.keepsState && call.stage !== 'inbound')
    judgement.run = runChangeOf(sent.run, actions, says, judgement.ruling, judgement.hold);
  return judgement;
}

function decideModelRequest(
  policy: CompiledPolicy,
  reading: Reading,
  subject: string | undefined,
  { state = NO_STATE, now = 0, isUnpriced }: Circumstances,
): Judgement {
  const { call, actions, readers } = reading;
  const view = new RunView(policy, reading, subject, state, now);
  const scene = {
    call,
    subject,
    readers,
    run: view,
    addressesOf: NO_ADDRESSES,
    allowance: new Allowance(Infinity),
  };
  const say = judgeModelRequest(policy, scene, reading, isUnpriced);
  const ruling = rulingOf(say, policy, actions);
  const run = runChangeOf(view, actions, [say], ruling, undefined);
  return { ruling, plainReason: ruling.reason, explanation: say.explanation, reading, run };
}

function underSkill(judgement: Judgement, skill: BindingSkill | undefined): Judgement {
  if (skill && skill.mode !== 'allow') judgement.skillMode = skill.mode;
  const change = overruling(skill, judgement.ruling, judgement.reading.call.stage === 'inbound');
  if (!change) return judgement;
  const hold = change.verdict === 'pending_approval' ? QUARANTINE_HOLD : undefined;
  const explanation = { ...judgement.explanation, matched: [] };
  return {
    ...judgement,
    ruling: { ...judgement.ruling, ...change },
    plainReason: change.reason,
    explanation,
    hold,
  };
}

function walkActions(
  policy: CompiledPolicy,
  reading: Reading,
  subject: string | undefined,
  { state = NO_STATE, now = 0, addressesOf = NO_ADDRESSES, offeredOn, assume }: Circumstances,
  allowance: Allowance,
  applied?: CompiledRule[],
) {
  const { call, actions, readers } = reading;
  const rules = policy.rules.matching(call.tool_name);
  const sequenceSteps = policy.sequences.reduce((sum, { length }) => sum + SEQUENCE_STEPS + length, 0);
  afford(allowance, actions.length * sequenceSteps);

  const run = new RunView(policy, reading, subject, state, now);
  const walk = new Walk(
    policy,
    rules,
    { call, subject, readers, run, addressesOf, offeredOn, assume, allowance },
    actions.length > 1,
    applied,
  );
  const says: Say[] = actions.map((action) => {
    const say = walk.judge(action);
    run.noteMade(action);
    return say;
  });
  return { run, says, redactions: walk.redactions };
}
