import { DEFAULT_TERMS, digestOf, type Hold, type PolicyReference } from '@toolwarden/contracts';
import { redactSecrets, Sanitizer } from '@toolwarden/detectors';
import { compileConditions, type Condition } from './conditions/conditions';
import { redactingFactor } from './conditions/costs';
import { restricts } from './conditions/glob';
import { holdFor } from './hold';
import { compileDeclaration, type DeclaredTool } from './reading/read-call';
import { Sequence } from './run-state/sequence';
import type { Policy } from './schema/policy';
import type { Rule } from './schema/rule';
import { ToolIndex } from './tool-index';

export interface CompiledRule extends Pick<Rule, 'verdict' | 'stage' | 'sanitize'> {
  reference: { id: number; label: string };
  reason: string;
  hold: Hold | undefined;
  sanitizer: Sanitizer | undefined;
  redactingFactor: number;
  capCents: number;
  goesOn: boolean;
  /** It is about some tools, and not all. */
  namesTools: boolean;
  conditions: Condition[];
  /** Its conditions in words, the tool's name among them. */
  descriptions: string[];
}

export interface CompiledPolicy {
  reference: PolicyReference;
  defaultVerdict: Policy['default_verdict'];
  shadowMode: boolean;
  afterDenial: Policy['after_denial'];
  stateScope: Policy['state_scope'];
  tools: ToolIndex<DeclaredTool> | undefined;
  rules: ToolIndex<CompiledRule>;
  sequences: Sequence[];
  hasCaps: boolean;
  keepsState: boolean;
  /** Otherwise a tool's name matters only if it is a well-known one. */
  tellsToolsApart: boolean;
  /** Of the rules that hold calls. */
  holds: Hold[];
}

export const AFTER_DENIAL_HOLD: Hold = holdFor({ after_denial: 'hold' }, DEFAULT_TERMS);

export function inWalkOrder(rules: readonly Rule[]): Rule[] {
  return rules.toSorted((left, right) => left.priority - right.priority || left.id - right.id);
}

/** The policy's own words go into every decision and event, so any secret in them is redacted here. */
export function compile(policy: Policy, { id, revision }: { id: string; revision: string }): CompiledPolicy {
  const rules = new ToolIndex<CompiledRule>();
  const sequences = new Map<string, Sequence>();
  const hasCaps = policy.rules.some(({ verdict }) => verdict === 'cap_cost');
  const holds = policy.after_denial === 'hold' ? [AFTER_DENIAL_HOLD] : [];
  for (const rule of inWalkOrder(policy.rules)) {
    const sequence = rule.sequence && new Sequence(rule.sequence, rule.stage);
    if (sequence) sequences.set(sequence.key, sequence);
    const compiled = compileRule(rule, sequence);
    if (compiled.hold) holds.push(compiled.hold);
    rules.add(rule.tool_name_glob ?? '*', compiled);
  }
  const tools = policy.tools.length > 0 ? new ToolIndex<DeclaredTool>() : undefined;
  for (const declaration of policy.tools)
    tools?.add(declaration.tool_name_glob, compileDeclaration(declaration));
  return {
    reference: { id, name: redactSecrets(policy.name), revision },
    defaultVerdict: policy.default_verdict,
    shadowMode: policy.shadow_mode,
    afterDenial: policy.after_denial,
    stateScope: policy.state_scope,
    tools,
    rules,
    sequences: [...sequences.values()],
    hasCaps,
    keepsState: hasCaps || sequences.size > 0 || policy.after_denial !== 'none',
    tellsToolsApart:
      !!tools ||
      policy.after_denial !== 'none' ||
      policy.rules.some(({ tool_name_glob, sequence }) => restricts(tool_name_glob) || !!sequence),
    holds,
  };
}

function compileRule(rule: Rule, sequence: Sequence | undefined): CompiledRule {
  const conditions = compileConditions(rule, sequence);
  return {
    reference: { id: rule.id, label: redactSecrets(rule.label) },
    verdict: rule.verdict,
    stage: rule.stage,
    reason: redactSecrets(rule.reason ?? rule.label),
    hold: rule.verdict === 'pending_approval' ? holdOf(rule) : undefined,
    sanitize: rule.sanitize,
    sanitizer: rule.sanitize && new Sanitizer(rule.sanitize),
    redactingFactor: rule.sanitize ? redactingFactor(rule.sanitize) : 0,
    capCents: rule.cap_cost_cents ?? Infinity,
    goesOn: rule.continue ?? false,
    namesTools: restricts(rule.tool_name_glob),
    conditions,
    descriptions: [
      redactSecrets(`tool_name_glob ${JSON.stringify(rule.tool_name_glob ?? '*')}`),
      ...conditions.map(({ description }) => description),
    ],
  };
}

/** The id and the notes are left out of the digest, since a rule can be renumbered or annotated without changing. */
function holdOf({ id: _id, notes: _notes, approval = DEFAULT_TERMS, ...rule }: Rule): Hold {
  return holdFor({ ...rule, approval }, approval);
}

/** For a policy that is not saved: its content stands in for a revision. */
export function compileDraft(policy: Policy): CompiledPolicy {
  return compile(policy, { id: 'draft', revision: digestOf(policy) });
}
