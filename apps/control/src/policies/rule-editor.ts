import { Injectable } from '@nestjs/common';
import { LIMITS, type Page, Refusal } from '@toolwarden/contracts';
import {
  numbered,
  type Policy,
  type Rule,
  type RuleChange,
  type RuleQuery,
  type SavedRule,
  type StoredRule,
} from '@toolwarden/policy';
import type { Actor } from '../access/actor';
import type { Change } from '../changes/changes';
import { type PolicyRecord, savePolicy } from './policy-records';
import { PolicyStore, warningsOf } from './policy-store';

/** Edits one rule at a time. Each edit is a revision of the whole policy, and the other rules keep their ids. */
@Injectable()
export class RuleEditor {
  constructor(private readonly policies: PolicyStore) {}

  async list(workspaceId: string, { policy_id, limit, cursor }: RuleQuery): Promise<Page<StoredRule>> {
    const { rules, revision } = await this.policies.get(workspaceId, policy_id);
    const remaining = rules.filter(({ id }) => id > Number(cursor ?? 0));
    const items = remaining.slice(0, limit).map((rule) => ({ ...rule, policy_id, revision }));
    return { items, next_cursor: remaining.length > limit ? String(items.at(-1)?.id) : null };
  }

  add(actor: Actor, draft: RuleChange): Promise<SavedRule> {
    return this.put(actor, draft, 'rule.created', ({ document, lastRuleId }) => {
      if (document.rules.length < LIMITS.policyRules) return lastRuleId + 1;
      throw new Refusal('too_large', `a policy may have at most ${LIMITS.policyRules} rules`);
    });
  }

  replace(actor: Actor, id: string, draft: RuleChange): Promise<SavedRule> {
    return this.put(actor, draft, 'rule.updated', ({ document }) => findRule(document, id).id);
  }

  async remove(actor: Actor, policyId: string, id: string): Promise<void> {
    await this.policies.edit(actor, policyId, (change, current) => {
      const rule = findRule(current.document, id);
      return saveRules(
        change,
        current,
        'rule.deleted',
        rule,
        current.document.rules.filter((other) => other !== rule),
      );
    });
  }

  private async put(
    actor: Actor,
    draft: RuleChange,
    action: string,
    idIn: (current: PolicyRecord) => number,
  ): Promise<SavedRule> {
    const { policy_id, revision: _read, warnings: _shown, ...fields } = draft;
    const { rule, saved } = await this.policies.edit(actor, policy_id, async (change, current) => {
      const rule = numbered(fields, idIn(current));
      const others = current.document.rules.filter(({ id }) => id !== rule.id);
      if (others.some(({ label }) => label === rule.label))
        throw new Refusal('conflict', 'label: another rule has it');
      const rules = [...others, rule].sort((left, right) => left.id - right.id);
      return { rule, saved: await saveRules(change, current, action, rule, rules) };
    });
    return {
      ...rule,
      policy_id,
      revision: saved.summary.revision,
      warnings: await warningsOf(saved.document),
    };
  }
}

function findRule({ rules }: Policy, id: string): Rule {
  const rule = rules.find((candidate) => String(candidate.id) === id);
  if (!rule) throw new Refusal('not_found', 'no such rule');
  return rule;
}

function saveRules(
  change: Change,
  previous: PolicyRecord,
  action: string,
  edited: Rule,
  rules: Rule[],
): Promise<PolicyRecord> {
  const details = { rule_id: edited.id, rule_label: edited.label };
  return savePolicy(change, {
    action,
    document: { ...previous.document, rules },
    previous,
    lastRuleId: previous.lastRuleId,
    details,
  });
}
