import { Controller, Param } from '@nestjs/common';
import { type Page, pageSchema } from '@toolwarden/contracts';
import {
  type RuleChange,
  ruleChangeSchema,
  rulePolicySchema,
  type RuleQuery,
  ruleQuerySchema,
  type SavedRule,
  savedRuleSchema,
  type StoredRule,
  storedRuleSchema,
} from '@toolwarden/policy';
import { Route, ValidQuery } from '@toolwarden/service';
import { Acting, type Actor } from '../access/actor';
import { DocumentBody, LARGE_BODY } from '../documents/document-body';
import { RuleEditor } from './rule-editor';

const ALL = '/api/workspace/firewall/rules';
const ONE = `${ALL}/:id`;
const SAVE = {
  caller: 'developer',
  conditional: true,
  body: ruleChangeSchema,
  ...LARGE_BODY,
  response: savedRuleSchema,
} as const;

@Controller()
export class RulesController {
  constructor(private readonly rules: RuleEditor) {}

  @Route({
    method: 'GET',
    path: ALL,
    caller: 'viewer',
    summary: "List a policy's rules",
    query: ruleQuerySchema,
    response: pageSchema(storedRuleSchema),
  })
  list(@Acting() actor: Actor, @ValidQuery() query: RuleQuery): Promise<Page<StoredRule>> {
    return this.rules.list(actor.workspaceId, query);
  }

  @Route({ ...SAVE, method: 'POST', path: ALL, summary: 'Add a rule to a policy', status: 201 })
  add(@Acting() actor: Actor, @DocumentBody() rule: RuleChange): Promise<SavedRule> {
    return this.rules.add(actor, rule);
  }

  @Route({ ...SAVE, method: 'PUT', path: ONE, summary: 'Replace a rule' })
  replace(
    @Acting() actor: Actor,
    @Param('id') id: string,
    @DocumentBody() rule: RuleChange,
  ): Promise<SavedRule> {
    return this.rules.replace(actor, id, rule);
  }

  @Route({
    method: 'DELETE',
    path: ONE,
    caller: 'developer',
    summary: 'Delete a rule',
    conditional: true,
    status: 204,
    query: rulePolicySchema,
  })
  remove(
    @Acting() actor: Actor,
    @Param('id') id: string,
    @ValidQuery() query: { policy_id: string },
  ): Promise<void> {
    return this.rules.remove(actor, query.policy_id, id);
  }
}
