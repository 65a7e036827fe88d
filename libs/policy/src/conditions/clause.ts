import type { Call, Json } from '@toolwarden/contracts';
import { compilePath } from '../json-path/compile-path';
import type { Clause } from '../schema/clause';
import { Doubt, type Truth } from './doubt';
import { compileOperator } from './operators';

type SelectionTest = (values: Json[], call: Call) => Truth;

const EVALUATION_FAILED = new Doubt('the clause could not be evaluated on these arguments');

const isPresent = (value: Json) => value !== null;

export function compileClause(clause: Clause): (call: Call) => Truth {
  const path = compilePath(clause.path);
  const test = clause.op === 'exists' ? existence(clause) : quantified(clause);
  return (call) => {
    try {
      const { values, doubt } = path.select(call.arguments);
      return doubt ? new Doubt(doubt) : test(values, call);
    } catch {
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
