import type { Call, Stage } from '@toolwarden/contracts';
import { namesSecret, redactSecrets, redactValue } from '@toolwarden/detectors';
import type { Action, Allowance } from '@toolwarden/effects';
import type { Reader } from '../reading/readers';
import type { RunView } from '../run-state/run-view';
import type { Sequence } from '../run-state/sequence';
import type { Clause } from '../schema/clause';
import type { Rule } from '../schema/rule';
import { compileClause } from './clause';
import { compileCommandGlob } from './command';
import { ADDRESS_STEPS, CONDITION_STEPS, globStepsPerCharacter } from './costs';
import type { Truth } from './doubt';
import { type AddressLookup, compileEgress } from './egress';
import { compileGlob, restricts } from './glob';

/** All that conditions may look at, beside the action. */
export interface Scene {
  call: Call;
  subject: string | undefined;
  readers: Reader[];
  run: RunView;
  addressesOf: AddressLookup;
  /** Once it is spent, a condition's answer means nothing. */
  allowance: Allowance;
  offeredOn?: Stage | undefined;
  assume?: Assumption | undefined;
}

/** For a call that is known only in part: gives the answer to go by, in place of the one that was found. */
export type Assumption = (condition: Condition, found: Truth) => Truth;

export interface Condition {
  description: string;
  /** Otherwise it is the same for all actions of a call. */
  isOnAction: boolean;
  /** The clause or the field of the rule that it stands for. */
  basis: Clause | keyof Rule;
  /** Whether it depends on the call itself, and so is not yet known when a tool is only advertised. */
  awaitsCall(scene: Scene, action: Action): boolean;
  test(scene: Scene, action: Action): Truth;
}

const DESCRIPTION_LENGTH = 200;

/** Everything that a rule asks for except the tool's name, which the index answers. Costly ones come last. */
export function compileConditions(rule: Rule, sequence: Sequence | undefined): Condition[] {
  return [...callConditions(rule), ...actionConditions(rule, sequence)];
}

function callConditions(rule: Rule): Condition[] {
  const conditions: Condition[] = [];
  const add = (description: string, basis: Condition['basis'], test: Condition['test']) =>
    conditions.push({
      description: forRecord(description),
      isOnAction: false,
      basis,
      awaitsCall: () => basis === 'target_glob' || typeof basis === 'object',
      test,
    });
  const addGlob = (
    field: 'skill_name_glob' | 'subject_glob' | 'target_glob',
    nameOf: (scene: Scene) => string | undefined,
  ) => {
    const glob = rule[field];
    if (!restricts(glob)) return;
    const [matches, steps] = [compileGlob(glob), globStepsPerCharacter(glob)];
    add(`${field} ${JSON.stringify(glob)}`, field, (scene) => {
      const name = nameOf(scene);
      return name !== undefined && scene.allowance.pay(name.length * steps) && matches(name);
    });
  };

  const { stage } = rule;
  if (stage)
    conditions.push({
      description: `stage ${stage}`,
      isOnAction: false,
      basis: 'stage',
      awaitsCall: ({ offeredOn }) => !offeredOn && (stage === 'response' || stage === 'mcp'),
      test: ({ call, offeredOn = call.stage }) => offeredOn === stage,
    });
  addGlob('skill_name_glob', ({ call }) => call.skill_name);
  addGlob('subject_glob', ({ subject }) => subject);
  addGlob('target_glob', ({ call }) => call.target);
  for (const clause of rule.args_match?.clauses ?? []) {
    const test = compileClause(clause);
    add(describeClause(clause), clause, ({ call, allowance }) => test(call, allowance));
  }
  return conditions;
}

function actionConditions(rule: Rule, sequence: Sequence | undefined): Condition[] {
  const { command_glob, effects, egress, verdict } = rule;
  const conditions: Condition[] = [];
  const add = (field: keyof Rule, awaitsCall: Condition['awaitsCall'], test: Condition['test']) => {
    const description = forRecord(`${field} ${JSON.stringify(rule[field])}`);
    conditions.push({ description, isOnAction: true, basis: field, awaitsCall, test });
  };

  if (command_glob !== undefined) {
    const matches = compileCommandGlob(command_glob);
    const steps = globStepsPerCharacter(command_glob);
    const test: Condition['test'] = ({ allowance }, action) => {
      allowance.pay((1 + (action.aliases?.length ?? 0)) * (CONDITION_STEPS + action.text.length * steps));
      // A rule that only marks lends no allow, so a disguise hides nothing from it either.
      return rule.continue ? !!matches(action) : matches(action);
    };
    add('command_glob', ({ readers }) => readers.some(({ form }) => form === 'shell'), test);
  }
  if (effects) {
    const test: Condition['test'] = (_scene, action) =>
      action.effects.some((effect) => effects.includes(effect));
    add('effects', (scene, action) => scene.readers.length > 0 && !test(scene, action), test);
  }
  if (egress) {
    const isInScope = compileEgress(egress, verdict === 'allow' || verdict === 'audit');
    const entries = (egress.allow?.length ?? 0) + (egress.deny?.length ?? 0);
    add(
      'egress',
      () => true,
      ({ addressesOf, allowance }, { host }) => {
        if (host) allowance.pay(ADDRESS_STEPS + host.length + entries);
        return isInScope(host, addressesOf);
      },
    );
  }
  if (sequence)
    add(
      'sequence',
      () => true,
      ({ run }, action) => run.isCompletedBy(sequence, action),
    );
  return conditions;
}

export function describeClause(clause: Clause): string {
  const negation = 'not' in clause && clause.not ? 'not' : undefined;
  const isLiteral = clause.op === 'eq' || clause.op === 'in' || clause.op === 'contains';
  const value = redactValue(clause.value ?? true, isLiteral && namesSecret(clause.path));
  return [clause.match, clause.path, negation, clause.op, JSON.stringify(value)].filter(Boolean).join(' ');
}

const forRecord = (description: string) => shortened(redactSecrets(description));

export function shortened(text: string): string {
  return text.length <= DESCRIPTION_LENGTH ? text : `${text.slice(0, DESCRIPTION_LENGTH).toWellFormed()}…`;
}
