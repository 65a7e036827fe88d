import { digestOf, type PolicyReference } from '@toolwarden/contracts';
import { redactSecrets } from '@toolwarden/detectors';
import { compileConditions, type Condition } from './conditions/conditions';
import type { Policy } from './schema/policy';
import type { Rule } from './schema/rule';
import { ToolIndex } from './tool-index';

export interface CompiledRule {
  reference: { id: number; label: string };
  verdict: Rule['verdict'];
  reason: string;
  conditions: Condition[];
  /** Its conditions in words, the tool's name among them. */
  descriptions: string[];
}

export interface CompiledPolicy {
  reference: PolicyReference;
  defaultVerdict: Policy['default_verdict'];
  shadowMode: boolean;
  rules: ToolIndex<CompiledRule>;
}

export function inWalkOrder(rules: readonly Rule[]): Rule[] {
  return rules.toSorted((left, right) => left.priority - right.priority || left.id - right.id);
}

/** The policy's own words go into every decision and event, so any secret in them is redacted here. */
export function compile(policy: Policy, { id, revision }: { id: string; revision: string }): CompiledPolicy {
  const rules = new ToolIndex<CompiledRule>();
  for (const rule of inWalkOrder(policy.rules)) {
    const glob = rule.tool_name_glob ?? '*';
    const conditions = compileConditions(rule);
    rules.add(glob, {
      reference: { id: rule.id, label: redactSecrets(rule.label) },
      verdict: rule.verdict,
      reason: redactSecrets(rule.reason ?? rule.label),
      conditions,
      descriptions: [
        redactSecrets(`tool_name_glob ${JSON.stringify(glob)}`),
        ...conditions.map(({ description }) => description),
      ],
    });
  }
  return {
    reference: { id, name: redactSecrets(policy.name), revision },
    defaultVerdict: policy.default_verdict,
    shadowMode: policy.shadow_mode,
    rules,
  };
}

/** For a policy that is not saved: its content stands in for a revision. */
export function compileDraft(policy: Policy): CompiledPolicy {
  return compile(policy, { id: 'draft', revision: digestOf(policy) });
}
