import { toCall } from '@toolwarden/contracts';
import { compileDraft, decide, policySchema, toPolicy } from '@toolwarden/policy';
import { median, workloadPolicy, workloadSamples } from './workload';

const DECISIONS_PER_ROUND = 200_000;
const ROUNDS = 7;

/** The median time of one `decide`, in microseconds. Every answer is checked. */
export function measureDecide(ruleCount: number): number {
  const policy = compileDraft(toPolicy(policySchema.parse(workloadPolicy(ruleCount))));
  const samples = workloadSamples(ruleCount).map(({ call, allowed }) => ({ call: toCall(call), allowed }));
  const passes = Math.ceil(DECISIONS_PER_ROUND / samples.length);

  const rounds = Array.from({ length: ROUNDS }, () => {
    const startedAt = performance.now();
    for (let pass = 0; pass < passes; pass++) {
      for (const { call, allowed } of samples) {
        if (decide(policy, call, 'runner').ruling.allowed !== allowed)
          throw new Error(`wrong answer for ${call.tool_name}`);
      }
    }
    return ((performance.now() - startedAt) * 1000) / (passes * samples.length);
  });
  return median(rounds);
}
