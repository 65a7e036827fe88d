import type { Json } from '@toolwarden/contracts';

/** Stops at the first difference. `spend` is told of the work, for callers that bound it. */
export function sameJson(
  left: Json | undefined,
  right: Json | undefined,
  spend?: (steps: number) => void,
): boolean {
  if (typeof left !== 'object' || typeof right !== 'object' || left === null || right === null)
    return left === right;
  if (Array.isArray(left) || Array.isArray(right)) {
    if (!Array.isArray(left) || !Array.isArray(right) || left.length !== right.length) return false;
    spend?.(left.length);
    return left.every((item, index) => sameJson(item, right[index], spend));
  }
  const names = Object.keys(left);
  spend?.(names.length);
  if (!names.every((name) => Object.hasOwn(right, name) && sameJson(left[name], right[name], spend)))
    return false;
  const { length } = Object.keys(right);
  spend?.(length);
  return length === names.length;
}
