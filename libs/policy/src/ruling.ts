import type { Hold, Ruling } from '@toolwarden/contracts';
import type { Action } from '@toolwarden/effects';
import type { CompiledPolicy } from './compile';
import { riskOf } from './risk';
import { type Say, stops, strictnessOf } from './walk';

/** Among equals, a rule says more than the default, and the first says enough. */
export function stricter(lead: Say, other: Say): Say {
  const rise = strictnessOf(other) - strictnessOf(lead);
  return rise > 0 || (rise === 0 && lead.code === 'default_verdict' && other.code !== lead.code)
    ? other
    : lead;
}

/** One approval covers all the call's actions, so it must satisfy each rule that holds one. */
export function strictestTerms(lead: Say, says: Say[]): Hold | undefined {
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

export function rulingOf(say: Say, policy: CompiledPolicy | undefined, actions: Action[]): Ruling {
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
  if (policy?.shadowMode && (stops(say) || say.verdict === 'sanitize')) {
    const reason = `[shadow] would ${say.verdict}: ${say.reason}`;
    return { ...ruling, allowed: true, verdict: 'audit', shadow_verdict: say.verdict, reason };
  }
  if (say.hold && say.code === 'rule') ruling.reason_code = 'approval_required';
  return ruling;
}
