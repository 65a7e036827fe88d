import { z } from 'zod';
import { Refusal } from './errors';
import { boundedText, nameSchema } from './fields';
import { isJsonObject, type JsonObject, parseJson } from './json';
import { LIMITS } from './limits';
import { invalidRequest, validate } from './problems';

export const STAGES = ['inbound', 'response', 'mcp', 'egress'] as const;
export const stageSchema = z.enum(STAGES);
export type Stage = z.infer<typeof stageSchema>;

const locationSchema = boundedText(LIMITS.locationLength);

export const callSchema = z.strictObject({
  tool_name: nameSchema,
  // Not a record schema: that would copy the object and drop a `__proto__` key from the copy.
  arguments: z
    .unknown()
    .refine((value) => typeof value === 'string' || isJsonObject(value), 'must be an object or its JSON text')
    .optional()
    .meta({ type: ['object', 'string'], description: 'An object, or its JSON text; `{}` by default' }),
  stage: stageSchema
    .default('mcp')
    .describe(
      "`inbound`: offered to a model. `response`: in a model's reply. `mcp`: about to run. `egress`: about to connect",
    ),
  skill_name: nameSchema.optional().describe('The skill that owns the tool wins over a stated one'),
  target: locationSchema.optional().describe('What the call acts on, for `target_glob`'),
  artifact: nameSchema
    .optional()
    .describe('A digest of what the call delivers, such as `sha256:…`. An approval is bound to it'),
  destination: locationSchema.optional().describe('A URL, host or address; required on `egress`'),
  cwd: locationSchema.optional().describe('The working directory, which effects count as inside'),
  model: nameSchema.optional().describe('Only recorded'),
  cost_cents: z.number().min(0).optional().describe('An estimate, for caps and cost baselines'),
  request_id: nameSchema.optional().describe("The caller's label for this call; no label need be unique"),
  run_id: nameSchema.optional().describe('Calls of one run share spend, sequences and refusals'),
  session_id: nameSchema.optional().describe('Stands for the run if there is no `run_id`'),
  runner_id: nameSchema.optional().describe('Tells apart the runners that share a subject'),
  approval_id: nameSchema.optional().describe('The grant to spend, if the policy asks for one'),
  attempt_id: nameSchema.optional().describe('Random for one execution; reused only when no answer came'),
  operation_id: nameSchema.optional().describe('Names the effect across retries'),
  dry_run: z.boolean().optional().describe('Decide, but record, hold and spend nothing'),
  report_only: z
    .boolean()
    .optional()
    .describe('The caller will run the tool whatever the verdict: record that, but hold and spend nothing'),
});

export type CallInput = z.input<typeof callSchema>;
export type Call = Omit<z.output<typeof callSchema>, 'arguments'> & { arguments: JsonObject };

const label = z.string().optional();

/** A call as the record and reviewers are told of it, after redaction. */
export const toldCallFields = {
  tool_name: z.string(),
  stage: stageSchema,
  skill_name: label,
  target: label,
  artifact: label,
  artifact_verified: z.boolean().optional(),
  destination: label,
  cwd: label,
  request_id: label,
  run_id: label,
  session_id: label,
  runner_id: label,
};

const compiledCallSchema = z.compile(callSchema);

export function toCall(input: unknown): Call {
  const call = validate(compiledCallSchema, input);
  if (call.stage === 'egress' && call.destination === undefined) {
    throw invalidRequest([{ field: 'destination', message: 'is required on the egress stage' }]);
  }
  return Object.assign(call, { arguments: toArguments(call.arguments ?? {}, 'arguments') });
}

export function toArguments(given: unknown, field: string): JsonObject {
  const parsed = typeof given === 'string' ? parseJson(given, [field]) : given;
  if (isJsonObject(parsed)) return parsed;
  const message = `must be ${typeof given === 'string' ? 'the JSON text of ' : ''}an object`;
  throw invalidRequest([{ field, message }]);
}

/** A halt of a run goes by either id. */
export const runsOf = ({ run_id, session_id }: Pick<Call, 'run_id' | 'session_id'>): string[] =>
  [run_id, session_id].filter((id) => id !== undefined);

export function refuseOversizedCall(byteLength: number): void {
  if (byteLength > LIMITS.callBytes) {
    throw new Refusal('too_large', `a call may be at most ${LIMITS.callBytes} bytes (4 MiB)`);
  }
}
