import type { ActiveHalt } from '@toolwarden/configuration';
import type { Call } from '@toolwarden/contracts';
import { redactSecrets } from '@toolwarden/detectors';
import { type CompiledPolicy, type Judgement, noExplanation } from '@toolwarden/policy';

/** No rule is asked, so neither an allow nor shadow mode softens it. */
export function halted(
  { id, scope, reason }: ActiveHalt,
  policy: CompiledPolicy | undefined,
  call: Call,
): Judgement {
  const plainReason = `this ${scope} is halted${reason ? `: ${redactSecrets(reason)}` : ''}`;
  return {
    ruling: {
      allowed: false,
      verdict: 'deny',
      reason_code: 'halted',
      reason: plainReason,
      policy: policy?.reference ?? null,
      rule: null,
      effects: [],
      risk: { score: 0, factors: [] },
      halt_id: id,
    },
    plainReason,
    explanation: noExplanation(),
    reading: { call, actions: [], readers: [] },
  };
}
