import { RE2JS } from 're2js';

let last: { pattern: string; expression: RE2JS } | undefined;

/** A clause asks twice in a row, for its test and for its cost, and compiling is slow. */
export function compileRegex(pattern: string): RE2JS {
  if (last?.pattern !== pattern) last = { pattern, expression: RE2JS.compile(pattern) };
  return last.expression;
}
