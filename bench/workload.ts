import type { CallInput } from '@toolwarden/contracts';
import type { PolicyInput } from '@toolwarden/policy';

export interface Sample {
  call: CallInput;
  allowed: boolean;
}

/** Rule k allows the tool t<k> while amount < k + 100, and the default denies. */
export function workloadPolicy(ruleCount: number): PolicyInput {
  const rules = Array.from({ length: ruleCount }, (_unused, k) => ({
    label: `rule ${k}`,
    tool_name_glob: `t${k}`,
    args_match: { clauses: [{ path: '$.amount', op: 'lt' as const, value: k + 100 }] },
    verdict: 'allow' as const,
  }));
  return { name: 'workload', is_default: true, default_verdict: 'deny', rules };
}

/** Calls of about 300 bytes that rotate over all tools. Each tool is allowed once and denied once. */
export function workloadSamples(ruleCount: number): Sample[] {
  return Array.from({ length: 2 * ruleCount }, (_unused, index) => {
    const k = index % ruleCount;
    const allowed = (k + Math.floor(index / ruleCount)) % 2 === 0;
    const call = {
      tool_name: `t${k}`,
      arguments: {
        amount: allowed ? k + 99 : k + 100,
        currency: 'EUR',
        order_id: `order-${100_000 + index}`,
        note: 'The parcel arrived damaged, and the customer asked to have the delivery charge returned.',
      },
      request_id: `request-${100_000 + index}`,
      run_id: `run-${100_000 + (index % 200)}`,
      session_id: `session-${100_000 + (index % 50)}`,
      runner_id: 'runner-01',
    };
    return { call, allowed };
  });
}

export function percentile(values: number[], percent: number): number {
  return values.toSorted((left, right) => left - right)[Math.floor((values.length * percent) / 100)] ?? NaN;
}

export const median = (values: number[]): number => percentile(values, 50);
