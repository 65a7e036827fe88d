import { approvalTermsSchema, digestOf, type Hold, type PolicyReference } from '@toolwarden/contracts';
import { redactSecrets } from '@toolwarden/detectors';
import { compileConditions, type Condition } from './conditions/conditions';
import type { Policy } from './schema/policy';
import type { Rule } from './schema/rule';
import { ToolIndex } from './tool-index';

export interface CompiledRule {
  reference: { id: number; label: string };
  verdict: Rule['verdict'];
  reason: string;
  hold: Hold | undefined;
  isPinnedToInbound: boolean;
  conditions: Condition[];
  /** Its conditions in words, the tool's name among them. */
  descriptions: string[];
}

export interface CompiledPolicy {
  reference: PolicyReference;
  defaultVerdict: Policy['default_verdict'];
  shadowMode: boolean;
  rules: ToolIndex<CompiledRule>;
  /** Of the rules that hold calls. */
  holdDigests: Set<string>;
}

export function inWalkOrder(rules: readonly Rule[]): Rule[] {
  return rules.toSorted((left, right) => left.priority - right.priority || left.id - right.id);
}

/** The policy's own words go into every decision and event, so any secret in them is redacted here. */
export function compile(policy: Policy, { id, revision }: { id: string; revision: string }): CompiledPolicy {
  const rules = new ToolIndex<CompiledRule>();
  const holdDigests = new Set<string>();
  for (const rule of inWalkOrder(policy.rules)) {
    const glob = rule.tool_name_glob ?? '*';
    const conditions = compileConditions(rule);
    const hold = rule.verdict === 'pending_approval' ? holdOf(rule) : undefined;
    if (hold) holdDigests.add(hold.rule_digest);
    rules.add(glob, {
      reference: { id: rule.id, label: redactSecrets(rule.label) },
      verdict: rule.verdict,
      reason: redactSecrets(rule.reason ?? rule.label),
      hold,
      isPinnedToInbound: rule.stage === 'inbound',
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
    holdDigests,
  };
}

/** The id is left out of the digest, since adding an earlier rule renumbers this one without changing it. */
function holdOf({ id: _id, approval = approvalTermsSchema.parse({}), ...rule }: Rule): Hold {
  return { terms: approval, rule_digest: digestOf({ ...rule, approval }) };
}

/** For a policy that is not saved: its content stands in for a revision. */
export function compileDraft(policy: Policy): CompiledPolicy {
  return compile(policy, { id: 'draft', revision: digestOf(policy) });
}
