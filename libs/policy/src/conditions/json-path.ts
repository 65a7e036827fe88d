import { isJsonObject, type Json, LIMITS } from '@toolwarden/contracts';
import { jsonpath, JSONPathEnvironment, JSONPathNode } from 'json-p3';
import { kindOf } from './doubt';

const { IndexSelector, NameSelector, SliceSelector } = jsonpath.selectors;

const environment = new JSONPathEnvironment({ maxRecursionDepth: 2 * LIMITS.nestingDepth });
// These two backtrack, so an agent's text could stall an evaluator.
environment.functionRegister.delete('match');
environment.functionRegister.delete('search');

// More values than a call can hold: only a path that revisits them, as `$..*..*` does, gets here.
const MAX_SELECTED = LIMITS.callBytes / 2;

export interface Selection {
  values: Json[];
  /** What the path met that it cannot step into. RFC 9535 passes over such values in silence. */
  wrongShape?: string;
}

export interface CompiledPath {
  singular: boolean;
  select(root: Json): Selection;
}

/** Throws when `path` is not RFC 9535 JSONPath, or uses `match()` or `search()`. */
export function compilePath(path: string): CompiledPath {
  const query = environment.compile(path);
  const singular = query.singularQuery();
  const names = query.segments.flatMap(({ selectors: [only] }) =>
    only instanceof NameSelector ? only.name : [],
  );
  if (singular && names.length === query.segments.length) {
    return { singular, select: (root) => selectByNames(names, root) };
  }
  const steps = query.segments.map((segment) => ({ segment, fits: shapeTest(segment) }));
  return { singular, select: (root) => selectBySteps(steps, root) };
}

/** Most paths are like `$.order.amount`, and need none of the general machinery. */
function selectByNames(names: string[], root: Json): Selection {
  let value: Json | undefined = root;
  for (const name of names) {
    if (value === null || value === undefined) return { values: [] };
    if (!isJsonObject(value)) return { values: [], wrongShape: kindOf(value) };
    value = Object.hasOwn(value, name) ? value[name] : undefined;
  }
  return { values: value === undefined ? [] : [value] };
}

interface Step {
  segment: jsonpath.JSONPathSegment;
  fits: (value: unknown) => boolean;
}

function selectBySteps(steps: Step[], root: Json): Selection {
  let nodes = [new JSONPathNode(root, [], root)];
  let wrongShape: string | undefined;
  for (const { segment, fits } of steps) {
    const misfit = nodes.find(({ value }) => value !== null && !fits(value));
    if (misfit) wrongShape ??= kindOf(misfit.value);

    const next: JSONPathNode[] = [];
    for (const node of segment.lazyResolve(nodes)) {
      if (next.push(node) > MAX_SELECTED) throw new RangeError('the path selects too many values');
    }
    nodes = next;
  }
  return { values: nodes.map(({ value }) => value as Json), wrongShape };
}

function shapeTest(segment: jsonpath.JSONPathSegment): Step['fits'] {
  const { selectors } = segment;
  if (segment.token.kind !== jsonpath.TokenKind.DDOT) {
    if (selectors.every((selector) => selector instanceof NameSelector)) return isJsonObject;
    if (
      selectors.every((selector) => selector instanceof IndexSelector || selector instanceof SliceSelector)
    ) {
      return Array.isArray;
    }
  }
  return (value) => typeof value === 'object';
}
