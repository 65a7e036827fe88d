import type { z } from 'zod';
import { type Problem, Refusal } from './errors';
import { LIMITS } from './limits';

export type FieldPath = readonly PropertyKey[];

export interface Fault {
  path: FieldPath;
  message: string;
  /** The name of the field is at fault, not its value. */
  onName?: boolean;
}

export type Checked<Value> = { ok: true; value: Value } | { ok: false; faults: Fault[] };

const PROBLEMS_IN_MESSAGE = 20;
const SHOWN_NAME_LENGTH = 256;

export function fieldName(path: FieldPath): string {
  const steps = path.map((step) => {
    if (typeof step === 'number') return `[${step}]`;
    const name = String(step).slice(0, SHOWN_NAME_LENGTH);
    return /^[\p{L}\p{N}_$-]+$/u.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`;
  });
  return steps.join('').replace(/^\./, '');
}

export function describeProblem({ field, message }: Problem): string {
  return field ? `${field}: ${message}` : message;
}

export function invalidRequest(problems: Problem[]): Refusal {
  const shown = problems.slice(0, PROBLEMS_IN_MESSAGE).map(describeProblem);
  if (problems.length > shown.length) shown.push(`and ${problems.length - shown.length} more`);
  return new Refusal('invalid_request', shown.join('; '), {
    problems: problems.slice(0, LIMITS.reportedProblems),
  });
}

export function check<Schema extends z.ZodType>(schema: Schema, input: unknown): Checked<z.output<Schema>> {
  const result = schema.safeParse(input, { error: plainMessage });
  return result.success
    ? { ok: true, value: result.data }
    : { ok: false, faults: result.error.issues.flatMap(faultsOf) };
}

export function validate<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const checked = check(schema, input);
  if (checked.ok) return checked.value;
  throw invalidRequest(checked.faults.map(({ path, message }) => ({ field: fieldName(path), message })));
}

function faultsOf(issue: z.core.$ZodIssue): Fault[] {
  if (issue.code !== 'unrecognized_keys') return [{ path: issue.path, message: issue.message }];
  return issue.keys
    .slice(0, LIMITS.reportedProblems)
    .map((key) => ({ path: [...issue.path, key], message: 'unknown field', onName: true }));
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

// These never quote the input, which may hold a secret.
function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is required';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be ${issue.values.length > 1 ? 'one of ' : ''}${issue.values.map(String).join(', ')}`;
    case 'too_small':
      return issue.origin === 'number' ? `must be at least ${issue.minimum}` : 'must not be empty';
    case 'too_big':
      if (issue.origin === 'array') return `must have at most ${issue.maximum} entries`;
      return `must be at most ${issue.maximum}${issue.origin === 'string' ? ' characters long' : ''}`;
    default:
      return undefined;
  }
}
