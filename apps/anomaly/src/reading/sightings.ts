import {
  BASELINE_DAYS,
  DAY_MS,
  decisionFactsSchema,
  MINUTE_MS,
  type SeenCall,
  seenCall,
  type SeenOutcome,
} from '@toolwarden/anomalies';
import type { RecordMessage } from '@toolwarden/bus';
import { idSchema, isModelRequest, outcomeFields } from '@toolwarden/contracts';
import { z } from 'zod';

/** A decision or its outcome. `id` is the decision's event id in both. */
export type Sighting = { id: string; call: SeenCall } | { id: string; outcome: SeenOutcome };

const UUID_LENGTH = 36;

export const eventIdOf = (decisionId: string): string => decisionId.slice(0, UUID_LENGTH).toLowerCase();

const envelope = { workspace_id: z.string(), at: z.string() };
const sightingSchema = z.compile(
  z.discriminatedUnion('type', [
    decisionFactsSchema.extend({ ...envelope, type: z.literal('decision'), stage: z.string() }),
    z.object({ ...envelope, type: z.literal('outcome'), decision_id: z.string(), ...outcomeFields }),
  ]),
);

/** Without what tells nothing of a call. `audit` is the one to set unreadable lines aside. */
export function sightingsIn({ workspaceId, lines }: RecordMessage, streamedAt: number): Sighting[] {
  if (!idSchema.validate(workspaceId)) return [];
  return lines
    .map((line) => readSighting(workspaceId, line, streamedAt))
    .filter((each) => each !== undefined);
}

function readSighting(workspaceId: string, line: string, streamedAt: number): Sighting | undefined {
  const event = parsed(line);
  if (event?.workspace_id !== workspaceId) return undefined;
  const id = eventIdOf(event.decision_id);
  // One evaluator with a wrong clock must not move a baseline into the future, or date a workspace back.
  const at = Math.min(timeOf(event.at), Math.floor(streamedAt) + MINUTE_MS);
  if (!z.regexes.guid.test(id) || !(at > streamedAt - BASELINE_DAYS * DAY_MS)) return undefined;

  if (event.type === 'outcome') {
    const { outcome, error_kind, cost_cents } = event;
    return { id, outcome: { outcome, error_kind, cost_cents, at } };
  }
  if (isModelRequest(event)) return { id, call: { ...seenCall(event, at), isOfModel: true } };
  // A tool that is only advertised to a model has not been called.
  return event.stage === 'inbound' ? undefined : { id, call: seenCall(event, at) };
}

// On a busy stream, neighbours mostly share their millisecond.
let lastTime = { text: '', time: NaN };

function timeOf(text: string): number {
  if (text !== lastTime.text) lastTime = { text, time: Date.parse(text) };
  return lastTime.time;
}

function parsed(line: string) {
  try {
    const event: unknown = JSON.parse(line);
    return sightingSchema.validate(event) ? event : undefined;
  } catch {
    return undefined;
  }
}
