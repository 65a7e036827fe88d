// What conditions and redactions cost, in the steps of an `Allowance`.
import type { Json } from '@toolwarden/contracts';
import type { Clause } from '../schema/clause';
import type { Rule } from '../schema/rule';
import { compileRegex } from './regex';

export const CONDITION_STEPS = 3;
export const ADDRESS_STEPS = 150;
const VALUE_STEPS = 12;
const SEARCH_STEPS_PER_CHARACTER = 1 / 8;
// Each may be an address to redact, or an escape to decode.
const REDACTING_SIGNS = /[%+@]/g;
const REDACTING_SIGN_STEPS = 80;

/** Only a part between two stars is searched for. */
export const globStepsPerCharacter = (glob: string): number =>
  glob.indexOf('*') === glob.lastIndexOf('*') ? 0 : SEARCH_STEPS_PER_CHARACTER;

const regexStepsPerCharacter = (pattern: string): number => 0.25 + compileRegex(pattern).programSize() / 50;

/** Of the texts, keys and other values in a value. */
function sizeOf(value: Json, ofText = (text: string) => text.length): number {
  if (typeof value === 'string') return VALUE_STEPS + ofText(value);
  if (typeof value !== 'object' || value === null) return VALUE_STEPS;
  let size = VALUE_STEPS;
  if (Array.isArray(value)) for (const item of value) size += sizeOf(item, ofText);
  else for (const name in value) size += sizeOf(name, ofText) + sizeOf(value[name] ?? null, ofText);
  return size;
}

/** For each value that the clause's path selects. */
export function compileOperatorCost(clause: Clause): (value: Json) => number {
  const perCharacter =
    (steps: number, besides = 1) =>
    (value: Json) =>
      besides + (typeof value === 'string' ? value.length * steps : 0);
  switch (clause.op) {
    case 'eq':
    case 'in': {
      const options = clause.op === 'in' ? clause.value.length : 1;
      return (value) => (typeof value === 'object' ? options * sizeOf(value) : 1);
    }
    case 'contains':
      return (value) => sizeOf(value, (text) => text.length * SEARCH_STEPS_PER_CHARACTER);
    case 'glob':
      return perCharacter(globStepsPerCharacter(clause.value));
    case 'regex':
      return perCharacter(regexStepsPerCharacter(clause.value), VALUE_STEPS);
    case 'cidr_match':
      return perCharacter(0, ADDRESS_STEPS + CONDITION_STEPS * [clause.value].flat().length);
    case 'path_within':
      return perCharacter(1, 3 * VALUE_STEPS * (1 + [clause.value].flat().length));
    case 'detects':
      return (value) => sizeOf(value, (text) => text.length * 0.75);
    default:
      return () => 1;
  }
}

/** Of one `sanitize` rule, as a multiple of `redactingSize`. */
export function redactingFactor({ presets = [], custom = [] }: NonNullable<Rule['sanitize']>): number {
  return custom.reduce(
    (sum, pattern) => sum + regexStepsPerCharacter(pattern),
    presets.length > 0 ? 0.75 : 0,
  );
}

export const redactingSize = (value: Json): number =>
  sizeOf(value, (text) => text.length + (text.match(REDACTING_SIGNS)?.length ?? 0) * REDACTING_SIGN_STEPS);
