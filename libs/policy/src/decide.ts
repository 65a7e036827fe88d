import type { Call, Explanation, Ruling, Verdict } from '@toolwarden/contracts';
import type { CompiledPolicy, CompiledRule } from './compile';
import type { Condition } from './conditions/conditions';
import { Doubt } from './conditions/doubt';

export interface Judgement {
  ruling: Ruling;
  explanation: Explanation;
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
      return { ruling: inMode(ruling(rule.verdict, 'rule', rule.reason, policy, rule), policy), explanation };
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
  const stopsCalls = rule.verdict === 'deny';
  for (const condition of rule.conditions) {
    // An advertised tool is refused only if no call to it could pass, so the unknown goes its way.
    const truth =
      call.stage === 'inbound' && condition.awaitsCall ? !stopsCalls : condition.test(call, subject);
    if (truth instanceof Doubt) {
      if (doubts.length === EXPLAINED_ENTRIES) doubts.shift();
      doubts.push({ rule: rule.reference.label, condition: condition.description, cause: truth.cause });
    }
    const holds = truth instanceof Doubt ? stopsCalls : truth;
    if (!holds) return condition;
  }
  return undefined;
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
