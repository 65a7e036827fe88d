// Denials for which no rule is asked, so that neither an allow nor shadow mode softens them.
import type { ActiveHalt } from '@toolwarden/configuration';
import type { Call, Ruling } from '@toolwarden/contracts';
import { redactSecrets } from '@toolwarden/detectors';
import { type CompiledPolicy, type Judgement, noExplanation } from '@toolwarden/policy';

export function halted(
  { id, scope, reason: given }: ActiveHalt,
  policy: CompiledPolicy | undefined,
  call: Call,
): Judgement {
  const reason = `this ${scope} is halted${given ? `: ${redactSecrets(given)}` : ''}`;
  return denial({ reason_code: 'halted', reason, halt_id: id }, policy, call);
}

export function withheld(reason: string, policy: CompiledPolicy | undefined, call: Call): Judgement {
  return denial({ reason_code: 'tool_withheld', reason }, policy, call);
}

function denial(
  cause: Pick<Ruling, 'reason_code' | 'reason' | 'halt_id'>,
  policy: CompiledPolicy | undefined,
  call: Call,
): Judgement {
  return {
    ruling: {
      allowed: false,
      verdict: 'deny',
      ...cause,
      policy: policy?.reference ?? null,
      rule: null,
      effects: [],
      risk: { score: 0, factors: [] },
    },
    plainReason: cause.reason,
    explanation: noExplanation(),
    reading: { call, actions: [], readers: [] },
  };
}
