import type { Call } from '@toolwarden/contracts';
import { namesSecret, redactSecrets, redactValue } from '@toolwarden/detectors';
import type { Clause } from '../schema/clause';
import type { Rule } from '../schema/rule';
import { compileClause } from './clause';
import type { Truth } from './doubt';
import { compileGlob, restricts } from './glob';

export interface Condition {
  description: string;
  /** Depends on the call itself, so it is not yet known when a tool is only advertised. */
  awaitsCall: boolean;
  test(call: Call, subject: string | undefined): Truth;
}

const DESCRIPTION_LENGTH = 200;

/** Everything that a rule asks for except the tool's name, which the index answers. */
export function compileConditions(rule: Rule): Condition[] {
  const conditions: Condition[] = [];
  const add = (description: string, awaitsCall: boolean, test: Condition['test']) =>
    conditions.push({ description: forRecord(description), awaitsCall, test });
  const addGlob = (
    field: 'skill_name_glob' | 'subject_glob' | 'target_glob',
    nameOf: (call: Call, subject: string | undefined) => string | undefined,
  ) => {
    const glob = rule[field];
    if (!restricts(glob)) return;
    const matches = compileGlob(glob);
    add(`${field} ${JSON.stringify(glob)}`, field === 'target_glob', (call, subject) => {
      const name = nameOf(call, subject);
      return name !== undefined && matches(name);
    });
  };

  const { stage } = rule;
  if (stage) add(`stage ${stage}`, stage === 'response' || stage === 'mcp', (call) => call.stage === stage);
  addGlob('skill_name_glob', (call) => call.skill_name);
  addGlob('subject_glob', (_call, subject) => subject);
  addGlob('target_glob', (call) => call.target);
  for (const clause of rule.args_match?.clauses ?? [])
    add(describeClause(clause), true, compileClause(clause));
  return conditions;
}

export function describeClause(clause: Clause): string {
  const negation = 'not' in clause && clause.not ? 'not' : undefined;
  const isLiteral = clause.op === 'eq' || clause.op === 'in' || clause.op === 'contains';
  const value = redactValue(clause.value ?? true, isLiteral && namesSecret(clause.path));
  return [clause.match, clause.path, negation, clause.op, JSON.stringify(value)].filter(Boolean).join(' ');
}

function forRecord(description: string): string {
  const redacted = redactSecrets(description);
  if (redacted.length <= DESCRIPTION_LENGTH) return redacted;
  return `${redacted.slice(0, DESCRIPTION_LENGTH).toWellFormed()}…`;
}
