import type { Json } from '@toolwarden/contracts';
import { JSONPathEnvironment } from 'json-p3';
import { LRUCache } from 'lru-cache';
import { compileQuery } from './query';
import { Walk } from './walk';

// json-p3 parses, and the parsed path is evaluated here: RFC 9535 passes in silence over a value
// of the wrong shape or type, where a policy must know of it, and the work has to be bounded.
const parser = new JSONPathEnvironment();
// These two backtrack, so an agent's text could stall an evaluator.
parser.functionRegister.delete('match');
parser.functionRegister.delete('search');

export interface Selection {
  /** As RFC 9535 selects them. */
  values: Json[];
  /** Why they may not be what the path's author meant. */
  doubt: string | undefined;
  steps: number;
}

export interface CompiledPath {
  singular: boolean;
  /** Throws when the path takes too many steps over `root`. */
  select(root: Json): Selection;
}

// Many rules look at the same few paths, and one shared copy stays in the processor's cache.
const compiled = new LRUCache<string, CompiledPath>({ max: 1_000, memoMethod: compileAnew });

/** Throws when `path` is not RFC 9535 JSONPath, or uses `match()` or `search()`. */
export const compilePath = (path: string): CompiledPath => compiled.memo(path);

function compileAnew(path: string): CompiledPath {
  const parsed = parser.compile(path);
  const query = compileQuery(parsed, true);
  return {
    singular: parsed.singularQuery(),
    select(root) {
      const walk = new Walk(root);
      return { values: query(root, walk), doubt: walk.doubt, steps: walk.steps };
    },
  };
}
