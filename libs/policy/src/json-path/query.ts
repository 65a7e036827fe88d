import { isJsonObject, type Json } from '@toolwarden/contracts';
import { jsonpath } from 'json-p3';
import { kindOf } from '../conditions/doubt';
import { compileFilter } from './filter';
import { childrenOf, type Query, type Walk } from './walk';

const { FilterSelector, IndexSelector, NameSelector, SliceSelector } = jsonpath.selectors;

interface Selector {
  fits(value: Json): boolean;
  /** Undefined stands for nothing. */
  pick(value: Json, walk: Walk): (Json | undefined)[];
}

const isContainer = (value: Json) => typeof value === 'object';

/** `mindsShape` is off in a filter under `..`, which is shown values of every shape by design. */
export function compileQuery({ segments }: jsonpath.JSONPathQuery, mindsShape: boolean): Query {
  const steps = segments.map((segment) => compileSegment(segment, mindsShape));
  return (start, walk) => steps.reduce((values, step) => step(values, walk), [start]);
}

function compileSegment(
  segment: jsonpath.JSONPathSegment,
  mindsShape: boolean,
): (values: Json[], walk: Walk) => Json[] {
  const descends = segment.token.kind === jsonpath.TokenKind.DDOT;
  const selectors = segment.selectors.map((selector) => compileSelector(selector, mindsShape && !descends));
  const fits = descends ? isContainer : (value: Json) => selectors.some((selector) => selector.fits(value));

  const visit = (value: Json, walk: Walk, found: Json[]): void => {
    walk.spend(1);
    if (value === null || !isContainer(value)) return;
    for (const selector of selectors) {
      if (!selector.fits(value)) continue;
      const picked = selector.pick(value, walk);
      walk.spend(picked.length);
      for (const child of picked) if (child !== undefined) found.push(child);
    }
    if (descends) for (const child of childrenOf(value)) visit(child, walk, found);
  };

  return (values, walk) => {
    const found: Json[] = [];
    for (const value of values) {
      if (mindsShape && value !== null && !fits(value))
        walk.doubt ??= `the path cannot step into ${kindOf(value)}`;
      visit(value, walk, found);
    }
    return found;
  };
}

function compileSelector(selector: jsonpath.JSONPathSelector, mindsShape: boolean): Selector {
  if (selector instanceof NameSelector) {
    const { name } = selector;
    return {
      fits: isJsonObject,
      pick: (value) => (isJsonObject(value) && Object.hasOwn(value, name) ? [value[name]] : []),
    };
  }
  if (selector instanceof IndexSelector)
    return { fits: Array.isArray, pick: (list) => [childrenOf(list).at(selector.index)] };
  if (selector instanceof SliceSelector)
    return { fits: Array.isArray, pick: (list) => slice(childrenOf(list), selector) };
  if (selector instanceof FilterSelector) {
    const holds = compileFilter(selector.expression, (query) => compileQuery(query, mindsShape));
    return {
      fits: isContainer,
      pick: (value, walk) => childrenOf(value).filter((child) => holds(child, walk)),
    };
  }
  return { fits: isContainer, pick: childrenOf };
}

function slice(list: Json[], { start, stop, step = 1 }: jsonpath.selectors.SliceSelector): Json[] {
  if (step === 0) return [];
  // Going backwards, position n counts from the other end, where it is -n - 1.
  const mirrored = (position: number | undefined) => (position === undefined ? undefined : -position - 1);
  const range = step > 0 ? list.slice(start, stop) : list.toReversed().slice(mirrored(start), mirrored(stop));
  return range.filter((_item, index) => index % step === 0);
}
