import {
  type Call,
  type Effect,
  invalidRequest,
  isBoundedText,
  type JsonObject,
  LIMITS,
} from '@toolwarden/contracts';
import { type Action, Allowance, hostsOf } from '@toolwarden/effects';
import { compilePath, type CompiledPath } from '../json-path/compile-path';
import type { ToolDeclaration } from '../schema/tool-declaration';
import type { ToolIndex } from '../tool-index';
import { type Reader, readerOf } from './readers';
import { WELL_KNOWN_TOOLS } from './well-known-tools';

export interface DeclaredTool {
  reader: Reader | undefined;
  effects: Effect[];
  target: CompiledPath | undefined;
  cents: number;
}

/** What a call does, as far as its text tells. */
export interface Reading {
  /** With the target and the cost that the declarations give it. */
  call: Call;
  /** As it came, if any declaration is about it. */
  stated?: Call | undefined;
  /** Never empty. */
  actions: Action[];
  readers: Reader[];
  /** The work that reading it took. */
  steps?: number;
}

export function compileDeclaration(declaration: ToolDeclaration): DeclaredTool {
  const { reads_as, path, effects = [], target_path, cost_cents = 0 } = declaration;
  const target = target_path === undefined ? undefined : compilePath(target_path);
  return { reader: reads_as && readerOf(reads_as, path), effects, target, cents: cost_cents };
}

/** Throws a refusal for a call that contradicts itself. */
export function readCall(tools: ToolIndex<DeclaredTool> | undefined, stated: Call): Reading {
  // Every call comes through here, and `flatMap` would take longer than all the rest.
  const declared = tools?.matching(stated.tool_name) ?? [];
  const own = declared.map(({ reader }) => reader).filter((reader) => reader !== undefined);
  const readers = own.length > 0 ? own : (WELL_KNOWN_TOOLS.get(stated.tool_name) ?? []);
  const isOffer = stated.stage === 'inbound';
  const call = declared.length === 0 || isOffer ? stated : asDeclared(stated, declared);

  const allowance = new Allowance(LIMITS.readingSteps);
  let actions: Action[] = [];
  if (!isOffer) for (const reader of readers) actions = actions.concat(reader.read(call, allowance));
  for (const host of isOffer ? [] : statedHosts(call))
    if (!actions.some((action) => action.host === host))
      actions.push({ kind: 'call', text: '', effects: [], host });
  if (actions.length === 0) actions.push({ kind: 'call', text: '', effects: [] });

  const effects = new Set<Effect>();
  for (const declaration of declared) for (const effect of declaration.effects) effects.add(effect);
  if (effects.size > 0)
    for (const action of actions) action.effects = [...new Set([...action.effects, ...effects])];
  return {
    call,
    stated: call === stated ? undefined : stated,
    actions,
    readers,
    steps: Math.min(allowance.used, LIMITS.readingSteps),
  };
}

/** After a redaction: the actions of `toRun`, in a call whose arguments, for clauses and the target, are `toMatch`. */
export function rereadCall(
  tools: ToolIndex<DeclaredTool> | undefined,
  { call }: Reading,
  toRun: JsonObject,
  toMatch: JsonObject,
): Reading {
  const declared = tools?.matching(call.tool_name) ?? [];
  const stated = { ...call, target: declared.some(({ target }) => target) ? undefined : call.target };
  return {
    ...readCall(tools, { ...stated, arguments: toRun }),
    call: asDeclared({ ...stated, arguments: toMatch }, declared),
  };
}

function asDeclared(call: Call, declared: DeclaredTool[]): Call {
  const least = declared.reduce((most, { cents }) => Math.max(most, cents), 0);
  const path = declared.find(({ target }) => target)?.target;
  return {
    ...call,
    cost_cents: least > (call.cost_cents ?? 0) ? least : call.cost_cents,
    target: path ? targetAt(path, call) : call.target,
  };
}

function targetAt(path: CompiledPath, call: Call): string | undefined {
  const { values, doubt } = path.select(call.arguments);
  const [value = null] = values;
  const text = typeof value === 'number' ? String(value) : value;
  const target = isBoundedText(text, LIMITS.locationLength) ? text : undefined;
  // Taking it for no target would walk past every rule on one.
  if (doubt || (value !== null && target === undefined))
    throw invalidRequest([
      { field: 'arguments', message: 'must have text where the policy reads the target' },
    ]);
  if (call.target !== undefined && call.target !== target)
    throw invalidRequest([{ field: 'target', message: 'differs from the target in the arguments' }]);
  return target;
}

function statedHosts({ destination, stage }: Call): (string | null)[] {
  if (destination === undefined) return [];
  const hosts = hostsOf(destination);
  if (hosts.length > 0) return hosts;
  if (stage !== 'egress') return [null];
  throw invalidRequest([{ field: 'destination', message: 'must be a URL, host or address' }]);
}
