import type { Call, Json } from '@toolwarden/contracts';
import type { Allowance } from '@toolwarden/effects';
import { compilePath } from '../json-path/compile-path';
import { MOST_STEPS } from '../json-path/walk';
import type { Clause } from '../schema/clause';
import { compileOperatorCost } from './costs';
import { Doubt, type Truth } from './doubt';
import { compileOperator } from './operators';

type SelectionTest = (values: Json[], call: Call) => Truth;

const EVALUATION_FAILED = new Doubt('the clause could not be evaluated on these arguments');

const PATH_STEP = 3;

const isPresent = (value: Json) => value !== null;

export function compileClause(clause: Clause): (call: Call, allowance: Allowance) => Truth {
  const path = compilePath(clause.path);
  const test = clause.op === 'exists' ? existence(clause) : quantified(clause);
  const costOf = compileOperatorCost(clause);
  return (call, allowance) => {
    try {
      const { values, doubt, steps } = path.select(call.arguments);
      allowance.pay(PATH_STEP * steps);
      if (doubt) return new Doubt(doubt);
      for (const value of values) if (!allowance.pay(costOf(value))) return EVALUATION_FAILED;
      return test(values, call);
    } catch {
      allowance.pay(MOST_STEPS);
      return EVALUATION_FAILED;
    }
  };
}

function existence(clause: Extract<Clause, { op: 'exists' }>): SelectionTest {
  if (clause.value === false) return (values) => !values.some(isPresent);
  if (clause.match === 'every') return (values) => values.length > 0 && values.every(isPresent);
  return (values) => values.some(isPresent);
}

function quantified(clause: Exclude<Clause, { op: 'exists' }>): SelectionTest {
  const test = compileOperator(clause);
  const wanted = clause.not !== true;
  const needsAll = clause.match === 'every';
  return (values, call) => {
    if (!values.some(isPresent)) return false;
    let holding = 0;
    // No early exit: one doubtful value makes the whole clause doubtful, wherever it stands.
    for (const value of values) {
      const answer = test(value, call);
      if (answer instanceof Doubt) return answer;
      if (answer === wanted) holding++;
    }
    return needsAll ? holding === values.length : holding > 0;
  };
}
