import { isUtf8 } from 'node:buffer';
import { isOneLineObject } from '@toolwarden/chain';
import { fieldName } from '@toolwarden/contracts';
import { z } from 'zod';
import { summaryOf } from '../storage/summaries';
import { type Marks, marksOf } from '../storage/terms';
import { type Envelope, envelopeSchema } from './envelope';

/** Thousands wait at once, so each keeps little on the heap, where the collector would copy it again and again. */
export interface IncomingEvent extends Pick<
  Envelope,
  'id' | 'workspace_id' | 'type' | 'traceparent' | 'decision_id'
> {
  time: number;
  body: Buffer;
  marks: Marks;
  summary: string;
}

export interface Unreadable {
  workspaceId: string;
  line: Buffer;
  /** It never quotes the line. */
  cause: string;
}

const compiledEnvelopeSchema = z.compile(envelopeSchema);

export function readEvent(workspaceId: string, line: Buffer): IncomingEvent | Unreadable {
  const envelope = isUtf8(line) ? readEnvelope(line.toString()) : 'it is not UTF-8';
  if (typeof envelope === 'string') return { workspaceId, line, cause: envelope };
  if (envelope.workspace_id !== workspaceId)
    return { workspaceId, line, cause: 'it names another workspace' };
  const { id, type, traceparent, decision_id } = envelope;
  const time = Date.parse(envelope.at);
  const [marks, summary] = [marksOf(envelope), JSON.stringify(summaryOf(envelope, time))];
  return { id, workspace_id: workspaceId, type, traceparent, decision_id, time, body: line, marks, summary };
}

/** Or why there is none. */
export function readEnvelope(line: string): Envelope | string {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    return 'it is not JSON';
  }
  if (!isOneLineObject(line)) return 'it is not a bare JSON object';
  if (compiledEnvelopeSchema.validate(value)) return value;
  const issues = envelopeSchema.safeParse(value).error?.issues ?? [];
  return `it has no usable ${issues.map(({ path }) => fieldName(path)).join(', ')}`;
}

export const isReadable = (read: IncomingEvent | Unreadable): read is IncomingEvent => 'body' in read;

/** An outcome's id is fixed by its decision, whose own id starts with its time. */
export function earliestCopyOf({ type, time, decision_id = '' }: IncomingEvent): number {
  const decidedAt =
    type === 'outcome' ? parseInt(decision_id.slice(0, 8) + decision_id.slice(9, 13), 16) : NaN;
  return Math.min(time, decidedAt > 0 ? decidedAt : Infinity);
}

export function byWorkspace(events: IncomingEvent[]): Map<string, IncomingEvent[]> {
  const groups = new Map<string, IncomingEvent[]>();
  for (const event of events)
    if (!groups.get(event.workspace_id)?.push(event)) groups.set(event.workspace_id, [event]);
  return groups;
}
