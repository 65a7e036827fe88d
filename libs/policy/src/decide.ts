import type { Call, Explanation, Hold, Ruling, Verdict } from '@toolwarden/contracts';
import type { CompiledPolicy, CompiledRule } from './compile';
import type { Condition } from './conditions/conditions';
import { Doubt } from './conditions/doubt';
import { stopsCalls } from './schema/rule';

export interface Judgement {
  ruling: Ruling;
  explanation: Explanation;
  /** Set when the verdict is `pending_approval`. */
  hold?: Hold | undefined;
}

const EXPLAINED_ENTRIES = 10;

/** Pure: no I/O and no clock. `subject` is the caller's identity, which never comes from the call. */
export function decide(
  policy: CompiledPolicy | undefined,
  call: Call,
  subject: string | undefined,
): Judgement {
  const explanation: Explanation = { matched: [], doubts: [], passed_over: [], passed_over_count: 0 };
  if (!policy) return { ruling: ruling('allow', 'no_policy', 'no policy applies to this call'), explanation };

  for (const rule of policy.rules.matching(call.tool_name)) {
    const unmet = firstUnmet(rule, call, subject, explanation);
    if (!unmet) {
      explanation.matched = rule.descriptions;
      const given = inMode(rulingBy(rule, call, policy), policy);
      return { ruling: given, explanation, hold: given.allowed ? undefined : rule.hold };
    }
    if (explanation.passed_over_count++ < EXPLAINED_ENTRIES) {
      explanation.passed_over.push({ rule: rule.reference.label, condition: unmet.description });
    }
  }
  const reason = `no rule matched, and the default is ${policy.defaultVerdict}`;
  return {
    ruling: inMode(ruling(policy.defaultVerdict, 'default_verdict', reason, policy), policy),
    explanation,
  };
}

function firstUnmet(
  rule: CompiledRule,
  call: Call,
  subject: string | undefined,
  { doubts }: Explanation,
): Condition | undefined {
  for (const condition of rule.conditions) {
    // An advertised tool is refused only if no call to it could pass, so the unknown goes its way.
    const truth =
      call.stage === 'inbound' && condition.awaitsCall
        ? rule.verdict !== 'deny'
        : condition.test(call, subject);
    if (truth instanceof Doubt) {
      if (doubts.length === EXPLAINED_ENTRIES) doubts.shift();
      doubts.push({ rule: rule.reference.label, condition: condition.description, cause: truth.cause });
    }
    const holds = truth instanceof Doubt ? stopsCalls(rule) : truth;
    if (!holds) return condition;
  }
  return undefined;
}

function rulingBy(rule: CompiledRule, call: Call, policy: CompiledPolicy): Ruling {
  if (!rule.hold) return ruling(rule.verdict, 'rule', rule.reason, policy, rule);
  // An offered tool is not a call yet. Its calls are held when they come.
  if (call.stage === 'inbound' && !rule.isPinnedToInbound)
    return ruling('audit', 'rule', rule.reason, policy, rule);
  return ruling(
    'pending_approval',
    policy.shadowMode ? 'rule' : 'approval_required',
    rule.reason,
    policy,
    rule,
  );
}

function ruling(
  verdict: Verdict,
  reasonCode: Ruling['reason_code'],
  reason: string,
  policy?: CompiledPolicy,
  rule?: CompiledRule,
): Ruling {
  return {
    allowed: verdict === 'allow' || verdict === 'audit',
    verdict,
    reason_code: reasonCode,
    reason,
    policy: policy?.reference ?? null,
    rule: rule?.reference ?? null,
    effects: [],
    risk: { score: 0, factors: [] },
  };
}

function inMode(enforced: Ruling, { shadowMode }: CompiledPolicy): Ruling {
  if (!shadowMode || enforced.allowed) return enforced;
  const { verdict, reason } = enforced;
  return {
    ...enforced,
    allowed: true,
    verdict: 'audit',
    shadow_verdict: verdict,
    reason: `[shadow] would ${verdict}: ${reason}`,
  };
}
