import {
  type Call,
  callSchema,
  nameSchema,
  type Outcome,
  outcomeReportSchema,
  timeSchema,
  toCall,
  validate,
} from '@toolwarden/contracts';
import { z } from 'zod';
import { allOrNothing, type BadLine, type Numbered, readJsonLines } from './json-lines';

/** A call as files hold it, with what the live doors learn in other ways. */
export const callLineSchema = callSchema.extend({
  subject: nameSchema.optional(),
  at: timeSchema.optional(),
  outcome: z
    .preprocess((value) => (typeof value === 'string' ? { outcome: value } : value), outcomeReportSchema)
    .optional(),
});

export interface CallEntry {
  call: Call;
  subject: string | undefined;
  at: number | undefined;
  outcome: Omit<Outcome, 'decision_id'> | undefined;
}

export function toCallEntry({ subject, outcome, at, ...call }: z.infer<typeof callLineSchema>): CallEntry {
  return { call: toCall(call), subject, outcome, at: at === undefined ? undefined : Date.parse(at) };
}

export type CallLine = Numbered<CallEntry>;

export function readCallLines(file: string): AsyncGenerator<CallLine | BadLine> {
  return readJsonLines(file, (value) => toCallEntry(validate(callLineSchema, value)));
}

/** For commands with effects: a file with a bad line is refused whole. */
export const readAllCalls = (file: string): Promise<CallLine[]> => allOrNothing(readCallLines(file), 'sent');
