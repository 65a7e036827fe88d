import type { Json, JsonObject } from '@toolwarden/contracts';
import { type Fate, FLAWS, type ProposedCall, type Umpire } from '../model-api';
import { asObject, asText, objectsIn } from '../shapes';

/** A message's calls, in one shape. The older `function_call` is one with `isLegacy`. */
export interface ChatCall {
  entry: JsonObject;
  isLegacy?: boolean;
  flaw?: string | undefined;
}

export interface Sorted {
  /** With their redactions. */
  released: ChatCall[];
  notices: string[];
  isChanged: boolean;
}

export function callsIn(message: JsonObject | undefined): ChatCall[] {
  const calls: ChatCall[] = objectsIn(message, 'tool_calls').map((entry) => ({ entry }));
  const legacy = message?.function_call;
  return legacy ? [...calls, { entry: { function: legacy }, isLegacy: true }] : calls;
}

export function withoutCalls(message: Json | undefined): JsonObject {
  const { tool_calls: _calls, function_call: _legacy, ...rest } = asObject(message) ?? {};
  return rest;
}

export function asFields(calls: ChatCall[]): JsonObject {
  const tool_calls = calls.filter(({ isLegacy }) => !isLegacy).map(({ entry }) => entry);
  const function_call = calls.find(({ isLegacy }) => isLegacy)?.entry.function;
  return { ...(tool_calls.length > 0 && { tool_calls }), ...(function_call && { function_call }) };
}

export async function sortOut(calls: ChatCall[], finish: Json | undefined, umpire: Umpire): Promise<Sorted> {
  const sorted: Sorted = { released: [], notices: [], isChanged: false };
  for (const call of calls) {
    const isCutOff = finish === 'length' && call === calls.at(-1);
    const fate = await umpire.judge(proposedBy(isCutOff ? { ...call, flaw: FLAWS.cutOff } : call));
    sorted.isChanged ||= !!(fate.notice ?? fate.redacted);
    if (fate.notice) sorted.notices.push(fate.notice);
    else sorted.released.push({ ...call, entry: withRedaction(call.entry, fate) });
  }
  return sorted;
}

export function finishWithout(finish: Json | undefined): Json {
  return finish === 'tool_calls' || finish === 'function_call' ? 'stop' : (finish ?? null);
}

function proposedBy({ entry, flaw }: ChatCall): ProposedCall {
  const type = entry.type ?? 'function';
  const id = asText(entry.id);
  const body = asObject(entry[asText(type)]);
  const call = { id, tool_name: asText(body?.name) || asText(type), arguments: '{}', flaw };
  if (type !== 'function' && type !== 'custom') return { ...call, flaw: FLAWS.unknown };
  if (entry.function && entry.custom) return { ...call, flaw: FLAWS.ambiguous };
  if (!asText(body?.name)) return { ...call, flaw: FLAWS.unnamed };

  const given = (type === 'custom' ? body?.input : body?.arguments) ?? '';
  if (typeof given !== 'string') return { ...call, flaw: FLAWS.unreadable };
  // Some providers send no text at all for a tool without parameters.
  return { ...call, arguments: type === 'custom' ? JSON.stringify({ input: given }) : given || '{}' };
}

function withRedaction(entry: JsonObject, { redacted }: Fate): JsonObject {
  if (!redacted) return entry;
  return entry.type === 'custom'
    ? { ...entry, custom: { ...asObject(entry.custom), input: asText(redacted.input) } }
    : { ...entry, function: { ...asObject(entry.function), arguments: JSON.stringify(redacted) } };
}
