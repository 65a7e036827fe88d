import { parse } from 'node:path';
import { Readable } from 'node:stream';
import {
  amountSchema,
  check,
  decodeText,
  isJsonObject,
  type Json,
  nameSchema,
  timeSchema,
  timeZoneSchema,
  validate,
} from '@toolwarden/contracts';
import type { StatedCall } from '@toolwarden/policy';
import { z } from 'zod';
import { callLineSchema, toCallEntry } from '../files/call-lines';
import { readCountTable, type TableOptions } from '../files/count-table/count-table';
import { inputName, readDocument } from '../files/input';
import { allOrNothing, readJsonLines } from '../files/json-lines';
import { Failure } from '../terminal/failure';
import { note } from '../terminal/output';

export type FileOptions = Partial<Omit<TableOptions, 'fallbackTool'>>;

export interface Count {
  at: number;
  tool_name: string;
  count: number;
  cost_cents: number;
}
export type UsageLine = (Count | StatedCall) & { line: number };

const countLineSchema = z.strictObject({
  at: timeSchema,
  tool_name: nameSchema,
  count: amountSchema,
  cost_cents: amountSchema.nullish(),
});

const JSON_OPENING = /^(?:\s*(?:#|\/\/)[^\n]*\n)*\s*([{[]|```)/;

/** JSON Lines of counts or calls, or a CSV of counts. A file with a bad line is refused whole. */
export async function readUsageFile(
  file: string,
  options: FileOptions & { timeZone: string },
): Promise<UsageLine[]> {
  const zone = check(timeZoneSchema, options.timeZone);
  if (!zone.ok) throw new Failure(`--time-zone ${zone.faults[0]?.message}.`);

  const read = await readDocument(file, (bytes) => {
    const text = decodeText(bytes);
    const opening = JSON_OPENING.exec(text.slice(0, 10_000))?.[1];
    if (opening === '{') return bytes;
    if (opening)
      throw new Failure(
        `${inputName(file)}: must have one JSON object on each line, with no list or fence around them`,
      );
    const fallbackTool = file === '-' ? undefined : parse(file).name;
    return readCountTable(text, { tool: undefined, ...options, fallbackTool });
  });
  if (!(read instanceof Uint8Array)) {
    note(...read.notes);
    return read.rows;
  }
  const lines = await allOrNothing(
    readJsonLines(file, toUsageLine, Readable.from([read], { objectMode: false })),
    'done',
  );
  // As in the live service, these are no calls.
  return lines.filter((line) => !('call' in line && (line.call.stage === 'inbound' || line.call.dry_run)));
}

function toUsageLine(value: Json): Count | StatedCall {
  if (!isJsonObject(value) || !('count' in value)) return toCallEntry(validate(callLineSchema, value));
  const { at, cost_cents, ...count } = validate(countLineSchema, value);
  return { ...count, at: Date.parse(at), cost_cents: cost_cents ?? 0 };
}
