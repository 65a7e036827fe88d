import { isJsonObject, type Json, messageOf } from '@toolwarden/contracts';
import { DETECTOR_NAMES } from '@toolwarden/detectors';
import { RE2JS } from 're2js';
import { z } from 'zod';
import { parseRange } from '../conditions/addresses';
import { isLiteralPath } from '../conditions/file-paths';
import { compilePath } from '../json-path/compile-path';

/** By default a refinement waits for the rest to be valid, which would reveal errors one at a time. */
export const EVEN_IF_INVALID = { when: () => true };

const shared = {
  path: z.string().describe('RFC 9535 JSONPath over the arguments, without match() and search()'),
  match: z.enum(['any', 'every']).optional().describe('Required when the path can select several values'),
};

const not = z.boolean().optional().describe('Negates the test of each value');

function operator<const Op extends string, Value extends z.ZodType>(ops: [Op, ...Op[]], value: Value) {
  return z.strictObject({ ...shared, op: z.enum(ops), value, not });
}

function oneOrMore(isValid: (text: string) => boolean, message: string) {
  return z
    .union([z.string(), z.array(z.string()).min(1)], message)
    .refine((value) => [value].flat().every(isValid), message);
}

const comparable = z
  .unknown()
  .refine((value) => value !== undefined, 'is required')
  .refine(
    (value) => value !== null,
    'must not be null; test for that with op: exists, value: false',
  ) as z.ZodType<Json>;

export const regexSchema = z.string().superRefine((pattern, context) => {
  try {
    RE2JS.compile(pattern);
  } catch (error) {
    context.addIssue(`is not an RE2 expression: ${messageOf(error)}`);
  }
});

const variants = [
  operator(['eq', 'contains'], comparable),
  operator(['in'], z.array(comparable).min(1)),
  operator(['gt', 'gte', 'lt', 'lte'], z.number()),
  operator(['glob'], z.string()),
  operator(['regex'], regexSchema),
  operator(
    ['cidr_match'],
    oneOrMore(
      (text) => parseRange(text) !== undefined,
      'must be a range such as 10.0.0.0/8, or a list of them',
    ),
  ),
  operator(
    ['path_within'],
    oneOrMore(isLiteralPath, 'must be a POSIX directory without ~ or variables, or a list of them'),
  ),
  operator(['detects'], z.array(z.enum(DETECTOR_NAMES)).min(1)),
  z.strictObject({
    ...shared,
    op: z.enum(['exists']),
    value: z.boolean().optional(),
    not: z.literal(false, 'does not go with exists; write value: false').optional(),
  }),
] as const;

const NEEDS_MATCH = 'can select several values, so the clause must say match: any or match: every';
const OPERATORS = variants.flatMap((variant): string[] => variant.shape.op.options);

export const clauseSchema = z
  .discriminatedUnion('op', variants, {
    error: ({ input }) => (isJsonObject(input) ? `must be one of ${OPERATORS.join(', ')}` : undefined),
  })
  .superRefine((clause: unknown, context) => {
    if (!isJsonObject(clause) || typeof clause.path !== 'string') return;
    const message = pathProblem(clause.path, clause.match === undefined ? NEEDS_MATCH : undefined);
    if (message) context.addIssue({ code: 'custom', path: ['path'], message });
  }, EVEN_IF_INVALID);
export type Clause = z.infer<typeof clauseSchema>;

export function pathProblem(path: string, ifSeveral: string | undefined): string | undefined {
  try {
    return compilePath(path).singular ? undefined : ifSeveral;
  } catch (error) {
    const message = messageOf(error);
    return /no such function '(?:match|search)'/.test(message)
      ? 'may not use match() or search(); select the value and use op: regex'
      : `is not a JSONPath such as $.amount: ${message}`;
  }
}
