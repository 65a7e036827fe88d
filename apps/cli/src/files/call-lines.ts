import { createInterface } from 'node:readline';
import {
  type Call,
  callSchema,
  decodeText,
  nameSchema,
  type Outcome,
  outcomeReportSchema,
  parseJson,
  Refusal,
  refuseOversizedCall,
  timeSchema,
  toCall,
  validate,
} from '@toolwarden/contracts';
import { z } from 'zod';
import { Failure } from '../terminal/failure';
import { plural } from '../terminal/output';
import { openInput, placed, problemsOf, unreadable } from './input';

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
  outcome: Omit<Outcome, 'decision_id'> | undefined;
}

export function toCallEntry({
  subject,
  outcome,
  at: _at,
  ...call
}: z.infer<typeof callLineSchema>): CallEntry {
  return { call: toCall(call), subject, outcome };
}

export type CallLine = CallEntry & { line: number };
export interface BadLine {
  line: number;
  refusal: Refusal;
  messages: string[];
}

/** JSON Lines. Blank lines, and comments that start with # or //, are passed over. */
export async function* readCallLines(file: string): AsyncGenerator<CallLine | BadLine> {
  // Split as bytes and decoded line by line, so that a line that is not UTF-8 can be named.
  const input = openInput(file).setEncoding('latin1');
  let line = 0;
  try {
    for await (const bytes of createInterface({ input, crlfDelay: Infinity })) {
      const read = readLine(file, ++line, Buffer.from(bytes, 'latin1'));
      if (read) yield read;
    }
  } catch (error) {
    throw unreadable(file, error);
  }
}

function readLine(file: string, line: number, bytes: Buffer): CallLine | BadLine | undefined {
  try {
    refuseOversizedCall(bytes.length);
    const text = decodeText(bytes);
    if (/^\s*(?:$|#|\/\/)/.test(text)) return undefined;
    return { line, ...toCallEntry(validate(callLineSchema, parseJson(text))) };
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    const messages = problemsOf(refusal).map((problem) => placed(file, { ...problem, line }));
    if (/JSON|^must be an object/.test(refusal.message))
      messages.push(`  line ${line} must hold one whole call, as a JSON object`);
    return { line, refusal, messages };
  }
}

const SHOWN_BAD_LINES = 20;

/** For commands with effects: a file with a bad line is refused whole. */
export async function readAllCalls(file: string): Promise<CallLine[]> {
  const calls: CallLine[] = [];
  const bad: BadLine[] = [];
  for await (const read of readCallLines(file)) {
    if ('call' in read) calls.push(read);
    else bad.push(read);
  }
  if (bad.length === 0) return calls;
  const shown = bad.slice(0, SHOWN_BAD_LINES).flatMap(({ messages }) => messages);
  throw new Failure([...shown, `${plural(bad.length, 'bad line')}, so nothing was sent.`]);
}
