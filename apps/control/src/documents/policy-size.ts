import { isJsonObject, LIMITS, Refusal, refuseManyValues } from '@toolwarden/contracts';
import type { Policy } from '@toolwarden/policy';

/** Before the rules are checked one by one. */
export function refuseManyRules(document: unknown): void {
  if (isJsonObject(document) && Array.isArray(document.rules) && document.rules.length > LIMITS.policyRules)
    throw new Refusal('too_large', `a policy may have at most ${LIMITS.policyRules} rules`);
}

/** YAML's aliases, or adding rules one by one, can make a policy that no request could carry. */
export function refuseOversizedPolicy(policy: Policy): void {
  const text = JSON.stringify(policy);
  if (Buffer.byteLength(text) > LIMITS.policyBytes)
    throw new Refusal('too_large', `a policy may be at most ${LIMITS.policyBytes} bytes (16 MiB) as JSON`);
  refuseManyValues(text, LIMITS.documentValues, 'a policy');
}
