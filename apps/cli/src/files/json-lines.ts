import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { decodeText, type Json, parseJson, Refusal, refuseOversizedCall } from '@toolwarden/contracts';
import { Failure } from '../terminal/failure';
import { plural } from '../terminal/output';
import { openInput, placed, problemsOf, unreadable } from './input';

export type Numbered<Entry> = Entry & { line: number };

export interface BadLine {
  line: number;
  refusal: Refusal;
  messages: string[];
}

/** Blank lines, and comments that start with # or //, are passed over. */
export async function* readJsonLines<Entry>(
  file: string,
  toEntry: (value: Json) => Entry,
  source: Readable = openInput(file),
): AsyncGenerator<Numbered<Entry> | BadLine> {
  // Split as bytes and decoded line by line, so that a line that is not UTF-8 can be named.
  const input = source.setEncoding('latin1');
  let line = 0;
  try {
    for await (const bytes of createInterface({ input, crlfDelay: Infinity })) {
      const read = readLine(file, ++line, Buffer.from(bytes, 'latin1'), toEntry);
      if (read) yield read;
    }
  } catch (error) {
    throw unreadable(file, error);
  }
}

function readLine<Entry>(
  file: string,
  line: number,
  bytes: Buffer,
  toEntry: (value: Json) => Entry,
): Numbered<Entry> | BadLine | undefined {
  try {
    refuseOversizedCall(bytes.length);
    const text = decodeText(bytes);
    if (/^\s*(?:$|#|\/\/)/.test(text)) return undefined;
    return { line, ...toEntry(parseJson(text)) };
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    const messages = problemsOf(refusal).map((problem) => placed(file, { ...problem, line }));
    if (/JSON|^must be an object/.test(refusal.message))
      messages.push(`  line ${line} must hold one whole JSON object`);
    return { line, refusal, messages };
  }
}

const SHOWN_BAD_LINES = 20;

export async function allOrNothing<Entry extends object>(
  lines: AsyncIterable<Entry | BadLine>,
  undone: 'sent' | 'done',
): Promise<Entry[]> {
  const entries: Entry[] = [];
  const bad: BadLine[] = [];
  for await (const read of lines) {
    if ('refusal' in read) bad.push(read);
    else entries.push(read);
  }
  if (bad.length === 0) return entries;
  const shown = bad.slice(0, SHOWN_BAD_LINES).flatMap(({ messages }) => messages);
  throw new Failure([...shown, `${plural(bad.length, 'bad line')}, so nothing was ${undone}.`]);
}
