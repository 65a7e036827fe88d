import type { ActiveHalt } from '@toolwarden/configuration';
import { redactSecrets } from '@toolwarden/detectors';
import type { CompiledPolicy, Judgement } from '@toolwarden/policy';

/** No rule is asked, so neither an allow nor shadow mode softens it. */
export function halted({ id, scope, reason }: ActiveHalt, policy: CompiledPolicy | undefined): Judgement {
  return {
    ruling: {
      allowed: false,
      verdict: 'deny',
      reason_code: 'halted',
      reason: `this ${scope} is halted${reason ? `: ${redactSecrets(reason)}` : ''}`,
      policy: policy?.reference ?? null,
      rule: null,
      effects: [],
      risk: { score: 0, factors: [] },
      halt_id: id,
    },
    explanation: { matched: [], doubts: [], passed_over: [], passed_over_count: 0 },
  };
}
