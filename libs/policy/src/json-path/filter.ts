import type { Json } from '@toolwarden/contracts';
import { jsonpath } from 'json-p3';
import { kindOf } from '../conditions/doubt';
import { sameJson } from '../conditions/same-json';
import { childrenOf, type Query, type Walk } from './walk';

const { FilterQuery, FunctionExtension, InfixExpression, LogicalExpression, PrefixExpression, RootQuery } =
  jsonpath.expressions;

type Expression = jsonpath.expressions.FilterExpression;
type CompileQuery = (query: jsonpath.JSONPathQuery) => Query;
type Test = (current: Json, walk: Walk) => boolean;
/** Undefined stands for nothing. */
type Operand = Json | undefined;

export function compileFilter(expression: Expression, compileQuery: CompileQuery): Test {
  const test = (inner: Expression) => compileFilter(inner, compileQuery);
  if (expression instanceof LogicalExpression) return test(expression.expression);
  if (expression instanceof PrefixExpression) {
    const negated = test(expression.right);
    return (current, walk) => !negated(current, walk);
  }
  if (!(expression instanceof InfixExpression)) {
    const select = compileNodes(expression, compileQuery);
    return (current, walk) => select(current, walk).length > 0;
  }

  const { operator } = expression;
  if (expression.logical) {
    const [left, right] = [test(expression.left), test(expression.right)];
    return operator === '&&'
      ? (current, walk) => left(current, walk) && right(current, walk)
      : (current, walk) => left(current, walk) || right(current, walk);
  }
  const [left, right] = [
    compileOperand(expression.left, compileQuery),
    compileOperand(expression.right, compileQuery),
  ];
  return (current, walk) => compare(left(current, walk), operator, right(current, walk), walk);
}

function compileNodes(expression: Expression | undefined, compileQuery: CompileQuery): Query {
  if (!(expression instanceof FilterQuery)) throw new SyntaxError('a query belongs here');
  const query = compileQuery(expression.path);
  return expression instanceof RootQuery ? (_current, walk) => query(walk.root, walk) : query;
}

function compileOperand(
  expression: Expression | undefined,
  compileQuery: CompileQuery,
): (current: Json, walk: Walk) => Operand {
  if (expression instanceof FunctionExtension && expression.name === 'length') {
    const measured = compileOperand(expression.args[0], compileQuery);
    return (current, walk) => lengthOf(measured(current, walk), walk);
  }
  if (expression instanceof FunctionExtension || expression instanceof FilterQuery) {
    const isCall = expression instanceof FunctionExtension;
    const select = compileNodes(isCall ? expression.args[0] : expression, compileQuery);
    if (isCall && expression.name === 'count') return (current, walk) => select(current, walk).length;
    return (current, walk) => {
      const values = select(current, walk);
      return values.length === 1 ? values[0] : undefined;
    };
  }
  if (!(expression instanceof jsonpath.expressions.FilterExpressionLiteral))
    throw new SyntaxError('a value belongs here');
  const literal = (expression as { value?: Json }).value ?? null;
  return () => literal;
}

function lengthOf(value: Operand, walk: Walk): Operand {
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'number' || typeof value === 'boolean') {
    walk.doubt ??= `a filter takes the length of ${kindOf(value)}`;
    return undefined;
  }
  const { length } = typeof value === 'string' ? [...value] : childrenOf(value);
  walk.spend(length);
  return length;
}

function compare(left: Operand, operator: string, right: Operand, walk: Walk): boolean {
  const areBothSet = left !== undefined && left !== null && right !== undefined && right !== null;
  if (areBothSet && kindOf(left) !== kindOf(right))
    walk.doubt ??= `a filter compares ${kindOf(left)} with ${kindOf(right)}`;

  const isEqual = sameJson(left, right, (steps) => walk.spend(steps));
  if (operator === '==' || operator === '!=') return isEqual === (operator === '==');
  if (isEqual) return operator.endsWith('=');
  if (!areBothSet || typeof left !== typeof right || (typeof left !== 'number' && typeof left !== 'string'))
    return false;
  return left < right === operator.startsWith('<');
}
